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
worksheet-key-to-levels = A bábura írt szám a szintjét mutatja: { $site } alatt { $under } van. A kereszt átvágást jelöl.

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

## The page of answers.

worksheet-answers = Megfejtések
worksheet-about-answers = Minden nyerő lépést a legszívósabb védekezés követ.
worksheet-answer =
    { GIVEN($title) ->
        [yes] { $number }. { $title }: { $solution }. { $note }
       *[no] { $number }. { $solution }. { $note }
    }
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
