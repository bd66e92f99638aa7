### The rules of a grid game in words, and how it stands. They address the player as "te".
###
### The parts are in `names.ftl`. $areas and $place answer "hol?", and $action is a noun, like "egy kő lerakása".

## The first paragraph: the endings.

grid-rule-ending =
    { $result ->
        [lose] Veszítesz
        [draw] A játszma döntetlen
       *[win] Nyersz
    }, ha { $condition }.
grid-rule-ending-for =
    Ha te vagy { $player }, { $result ->
        [lose] veszítesz
        [draw] a játszma döntetlen
       *[win] nyersz
    }, amint { $condition }.
grid-rule-only-on = Csak azok számítanak, amelyek { $areas } állnak.
grid-rule-links = Ehhez a szomszédság csak { $directions } számít.

# The first two are singular and have no article, since a number, "néhány" or "az összes" comes before them.
grid-your-pieces = saját { $piece }
grid-the-pieces = közös { $piece }
grid-one-of-your-pieces = egy saját { $piece }

grid-area-board = a táblán

grid-when-one = { $piece } { $place } áll
grid-when-at-least = legalább { $count } { $pieces } áll { $place }
grid-when-none = egyetlen { $pieces } sem marad { $place }
grid-when-at-most =
    legfeljebb { $count ->
        [one] egy
       *[other] { $count }
    } { $pieces } marad { $place }
grid-when-line = { $count } { $pieces } áll egymás mellett, egy vonalban
grid-when-shape = néhány { $pieces } { $shape } alkot
grid-when-joins = néhány { $pieces } olyan összefüggő láncot alkot, amelynek van tagja { $areas } is
grid-when-one-group = az összes { $pieces } egyetlen összefüggő csoportot alkot
grid-when-most = már egyik fél sem tud lépni, és neked több { $pieces } marad a táblán, mint az ellenfelednek

# Both are the object of "alkot".
grid-shape-block = { $width } mező széles és { $height } mező magas tömböt
grid-shape-picture = „{ $picture }” mintájú alakzatot

## The second: a turn.

grid-rule-turn = Egy kör ebből áll: { $actions }.
grid-then = { $earlier }, utána { $next }
grid-and-then = { $earlier }, majd { $last }
grid-rule-first = { CAPITAL($player) } kezd.
grid-rule-opening = { CAPITAL($player) } kezd, de a legelső kör csak ennyiből áll: { $actions }.
grid-rule-stuck =
    Ha { $action } következne, de erre nincs lehetőséged, { $result ->
        [win] nyersz
        [draw] a játszma döntetlen
       *[lose] veszítesz
    }.
grid-rule-pass = Ha { $action } következne, de erre nincs lehetőséged, passzolsz.
grid-rule-skip = Ha { $action } következne, de erre nincs lehetőséged, ez a részlépés kimarad.
grid-rule-no-moves =
    { $counts ->
        [true] Ha egyik fél sem tud lépni, és a bábuk száma sem dönt, a játszma döntetlen.
       *[false] Ha egyik fél sem tud lépni, a játszma döntetlen.
    }

## A paragraph for each piece. First how it is placed.

grid-rule-placed = { CAPITAL($piece) } üres mezőre rakható le.
grid-rule-falls = Közvetlenül alatta nem lehet üres mező.
grid-rule-next-to = Kell, hogy legyen mellette { $contents }.
grid-rule-seen = A mezőhöz üres mezők egyenes vonalának kell vezetnie onnan, ahol ebben a körben az előző részlépésed véget ért.
grid-rule-supply =
    { $shared ->
        [true] Csak addig rakható le, amíg { $supply } darabnál kevesebb van belőle a táblán.
       *[false] Csak addig rakhatsz le ilyet, amíg neked { $supply } darabnál kevesebb van belőle a táblán.
    }

## Then each way to move. $distance has the verb, and comes last, since it may end in a clause.

grid-rule-move =
    { $further ->
        [true] Úgy is mozoghat, hogy
       *[false] { CAPITAL($piece) }
    } { $directions } { $distance }.
grid-distance-cells =
    { $count ->
        [one] egy mezőt lép
       *[other] pontosan { $count } mezőt lép
    }
grid-distance-any = tetszőleges számú mezőt lép
grid-distance-farthest = addig csúszik, ameddig csak tud
grid-distance-pieces-on-line = pontosan annyi mezőt lép, ahány bábu azon a vonalon összesen áll

grid-rule-leap =
    { $further ->
        [true] Ugorhat is, bármi áll is az útjában:
       *[false] { CAPITAL($piece) } ugrik, bármi áll is az útjában:
    } { $leaps }.
grid-leap =
    { $long ->
        [one] egy
       *[other] { $long }
    } mezőt { $short ->
        [0] egyenesen
        [one] az egyik irányba és egyet arra merőlegesen
       *[other] az egyik irányba és { $short } mezőt arra merőlegesen
    }

grid-rule-over =
    { $must ->
        [true] Útközben csak olyan mezőn haladhat át, amelyen { $contents } áll.
       *[false] Útközben olyan mezőn is áthaladhat, amelyen { $contents } áll.
    }
grid-rule-over-nothing = Útközben egyetlen mezőn sem haladhat át.
grid-rule-lands-on =
    { $must ->
        [true] Így csak olyan mezőre léphet, amelyen { $contents } áll, és azt leüti.
       *[false] Így olyan mezőre is léphet, amelyen { $contents } áll; ilyenkor leüti azt.
    }
grid-rule-pushes =
    { $must ->
        [true] Így csak olyan mezőre léphet,
       *[false] Így olyan mezőre is léphet,
    } amelyen { $contents } áll; azt továbbtolja a következő mezőre, amelynek üresnek kell lennie.
grid-rule-from = Így csak akkor léphet, ha { $areas } áll.
grid-rule-again = Ilyen ütés után ugyanannak a bábunak tovább kell ütnie, ameddig csak tud.

## What moves and placings have in common.

grid-rule-to =
    { $way ->
        [placing] Csak { $areas } helyezhető el.
       *[move] Az ilyen lépés csak { $areas } érhet véget.
    }
grid-rule-not-to =
    { $way ->
        [placing] Nem helyezhető el
       *[move] Az ilyen lépés nem érhet véget
    } { $areas }.
grid-rule-captures =
    { $victims ->
        [bracketed] Ezután leüti az ellenséges bábuk minden olyan megszakítatlan sorát, amelyet egy másik bábuddal közrefog.
        [jumped] Az átugrott ellenséges bábukat leüti.
       *[adjacent] Ezután leüti a vele szomszédos ellenséges bábukat.
    }
grid-rule-flips =
    { $victims ->
        [bracketed] Ezután átfordítja az ellenséges bábuk minden olyan megszakítatlan sorát, amelyet egy másik bábuddal közrefog: ezek ugyanolyanok lesznek, mint ő.
        [jumped] Az átugrott ellenséges bábukat átfordítja: ezek ugyanolyanok lesznek, mint ő.
       *[adjacent] Ezután átfordítja a vele szomszédos ellenséges bábukat: ezek ugyanolyanok lesznek, mint ő.
    }
grid-rule-around = Ez csak { $directions } érvényes.
grid-rule-must-take =
    { $way ->
        [placing] Csak oda rakható le, ahol
       *[move] Így csak akkor léphet, ha
    } legalább egy bábut { $flips ->
        [true] átfordít
       *[false] leüt
    }.
grid-rule-compulsory =
    { $way ->
        [placing] Ha le tudsz rakni ilyet, kötelező leraknod.
       *[move] Ha tudsz így lépni, kötelező így lépned.
    }

## The rest of a piece's paragraph

grid-rule-promotion = Ha { $piece } lépése { $areas } ér véget, a bábu átváltozik: { $promoted } lesz belőle.
grid-rule-still = { CAPITAL($piece) } önállóan nem lép.
grid-rule-shared = Ez a bábu egyik játékosé sem.
grid-rule-one-owner = { CAPITAL($piece-definite) } csak { $player } bábui között szerepel.

## The last paragraph: the board.

grid-rule-rectangle = A tábla { $width } mező széles és { $height } mező magas.
grid-rule-squares = A tábla { $count } mezőből áll.
grid-rule-hexagons = A tábla { $count } hatszögből áll.
grid-rule-army = { CAPITAL($player) } bábui a kezdéskor: { $pieces }.
grid-so-many = { $count } { $piece }
grid-rule-wrap-sides = A tábla bal és jobb széle összeér.
grid-rule-wrap-both = A tábla bal és jobb széle összeér, ahogy a felső és az alsó is.
grid-rule-walls = Ahol { $wall } van, oda semmi sem kerülhet, és ott minden vonal megszakad.
grid-rule-homes = { CAPITAL($white) } kezdősora az 1. sor, { $black } kezdősora pedig { A_AZ($height) } { $height }. sor.
grid-rule-area = { CAPITAL(A_AZ($area)) } „{ $area }” terület: { $cells }.
grid-rule-divided-area = { CAPITAL($white) } „{ $area }” területe: { $whites }; { $black } területe: { $blacks }.
grid-no-cells = nincs mezője

## The parts of a turn

grid-prompt = { CAPITAL($player) } lép: { $action }
grid-action-chain = az ütés folytatása
grid-action-pass = passz
grid-phase-step = { CAPITAL(A_AZ($number)) } { $number }. részlépéstől
grid-phase-chain = { CAPITAL(A_AZ($number)) } { $number }. részlépés közben
grid-pass = Passz

## Endings. Each is a clause that follows "Világos nyert:" or "Döntetlen:", and in the first group also "az ellenfélnél".

grid-ending-one =
    { $on_goal ->
        [true] { $piece } célba ért
       *[false] { $piece } a táblán van
    }
grid-ending-at-least =
    { $on_goal ->
        [true] { $count } { $piece } célba ért
       *[false] { $count } { $piece } van a táblán
    }
grid-ending-at-most =
    { $count ->
        [0] nem maradt { $piece }
       *[other] túl kevés { $piece } maradt
    } { $on_goal ->
        [true] a területen
       *[false] a táblán
    }
grid-ending-line = { $count } { $piece } áll egy vonalban
grid-ending-shape = néhány { $piece } { $shape } alkot
grid-ending-joins = néhány { $piece } láncot alkot a célok között
grid-ending-one-group = az összes { $piece } egy csoportban áll
grid-ending-most =
    { $on_goal ->
        [true] több { $piece } maradt a területen
       *[false] több { $piece } maradt a táblán
    }
grid-ending-opponent-has = az ellenfélnél { $what }

grid-ending-stuck =
    { $loses ->
        [true] { $action } következne, de az ellenfélnek nincs rá lehetősége
       *[false] { $action } következne, de már nincs rá lehetőség
    }
grid-ending-some-step-stuck = a soron következő részlépést nem lehetett megtenni
grid-ending-no-moves = egyik fél sem tud lépni
