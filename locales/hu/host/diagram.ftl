### The words in diagrams and worksheets.

## In and under a diagram.

diagram-level = { $level }. szint
diagram-to-move = { CAPITAL($player) } lép.
diagram-sentence = { $words }.
diagram-in-hand = Kézben: { $supplies }.
diagram-supply = { $count } { $name }
diagram-unlimited-supply = { $name } korlátlanul

## The top of a worksheet.

worksheet-how-to-play = { CAPITAL(A_AZ($variant)) } { $variant } szabályai: { $rules }
worksheet-key-to-levels = A bábura írt szám a szintjét mutatja: { $site } alatt { $under } van. Két ütközőjel (⊣ ⊢) átvágott kapcsolatot jelöl.
worksheet-key-to-floors = Ahol a szintek külön ábrán látszanak, a szürke négyzetek az eggyel lejjebb lévő bábukat jelölik.
worksheet-key-to-gaps = A sötét mezők nem részei a táblának.
worksheet-name = Név:
worksheet-key-to-notation = Az első lépést írd le, a tábla szélén álló betűkkel és számokkal. Például:
worksheet-example = „{ $turn }” azt jelenti, hogy { $steps }.
worksheet-step-moves = { A_AZ($piece) } { $piece } { A_AZ($from) } { $from } mezőről { A_AZ($to) } { $to } mezőre lép
worksheet-step-places = egy új { $piece } kerül { A_AZ($to) } { $to } mezőre

## Above each puzzle.

worksheet-heading = { $number }. { $title }
worksheet-claim =
    { GIVEN($phase) ->
        [yes] { CAPITAL($player) } { $turns } körben nyer ({ $phase }).
       *[no] { CAPITAL($player) } { $turns } körben nyer.
    }
worksheet-question =
    { GIVEN($phase) ->
        [yes] Nyerhet-e { $player } { $turns } körben ({ $phase })? Ez nincs bizonyítva.
       *[no] Nyerhet-e { $player } { $turns } körben? Ez nincs bizonyítva.
    }
worksheet-defence = Keresd meg az egyetlen lépést, amellyel { $turns } körön belül nem kapsz ki!
worksheet-defence-question = Van-e olyan lépés, amely nem veszít { $turns } körön belül? Ez nincs bizonyítva.
worksheet-your-answer = Válasz:

## The page of answers.

worksheet-answers = Megfejtések
worksheet-about-answers = Minden jó kezdőlépést felsorolunk. Az ábra az elsőt mutatja.
worksheet-solutions =
    { $count ->
        [one] Megfejtés: { $turns }
       *[other] Mind { A_AZ($count) } { $count } lépés jó: { $turns }
    }
worksheet-first-reply = Ha { $first } után { $player } válasza { $reply }, akkor { $turn } következik.
worksheet-later-reply = Ha { $reply }, akkor { $turn }.
worksheet-last-reply = Ezután az ellenfélnek csak olyan lépése marad, amellyel azonnal kikap (például { $reply }).
worksheet-failure = Minden más lépés veszít. Például { $mistake } után { $player } így nyer: { $line }
worksheet-not-proven =
    { GIVEN($turns) ->
        [yes] Nincs bizonyítva: { $turns }
       *[no] Nincs bizonyítva
    }

## Why a file was not made.

diagram-unknown-format = { $path } kiterjesztése csak .svg, .png vagy .pdf lehet
diagram-needs-pdf = a feladatlap többoldalas, ezért a kiterjesztése csak .pdf lehet
diagram-too-large = a kép túl nagy
diagram-empty-page = az egyik oldal üres
diagram-picture-not-made = nem sikerült elkészíteni a képet: { $reason }
diagram-pdf-not-made = nem sikerült elkészíteni a PDF-et: { $reason }
worksheet-no-sound-puzzle = a gyűjteményben nincs hibátlan feladvány, így nincs mit nyomtatni

## Charts

chart-percent = { $percent }%
