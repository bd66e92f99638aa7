### The keys of the grid language, as the form shows them. A label is short; its help is a sentence or two.

grid-name = Rácsjátékok

## The five parts of a game

grid-key-board = Tábla
grid-key-board-help = A mezők, és ami kezdéskor rajtuk áll.
grid-key-areas = Területek
grid-key-areas-help = Elnevezett mezők, például egy cél. A szabályok a nevükkel hivatkozhatnak rájuk.
grid-entry-area = Terület
grid-add-area = Új terület
grid-area-undivided = Mindkét félnek ugyanaz
grid-area-divided = Játékosonként külön
grid-key-pieces = Bábuk
grid-key-pieces-help = A bábuk fajtái, és hogy melyik hogyan lép, hogyan rakható le.
grid-entry-piece = Bábu
grid-add-piece = Új bábu
grid-key-turn = Kör
grid-key-turn-help = Mit tesz a játékos egy körben: a részlépései, sorrendben.
grid-entry-step = Részlépés
grid-add-step = Új részlépés
grid-key-endings = Befejezések
grid-key-endings-help = Hogyan érhet véget a játszma. Mindegyik egy játékos bizonyos bábuit nézi, és egyetlen feltételt vizsgál.
grid-entry-ending = Befejezés
grid-add-ending = Új befejezés

## The board

grid-key-start = Kezdőállás
grid-key-start-help = A sorok rajza, felülről lefelé. A bábut a betűje jelöli, az üres mezőt `.`, a falat `x`, a hiányzó mezőt `-`.
grid-key-size = Méret
grid-key-size-help = Az üres tábla oszlopainak és sorainak száma.
grid-key-grid = Mezők
grid-key-grid-help = A négyzetnek nyolc szomszédja van, a hatszögnek hat.
grid-choice-grid-square = Négyzetek
grid-choice-grid-hex = Hatszögek
grid-key-wrap = Összeérő szélek
grid-key-wrap-help = Ha egy bábu ilyen szélen hagyja el a táblát, a szemköztin jön vissza.
grid-choice-wrap-none = Nincsenek
grid-choice-wrap-sides = Bal és jobb
grid-choice-wrap-both = Mind a négy
grid-key-first = Kezdő játékos
grid-key-first-help = Ki kezdi a játszmát.
grid-choice-first-white = Világos
grid-choice-first-black = Sötét
grid-key-opening-step = A játszma első részlépése
grid-key-opening-step-help = Hányadik részlépéssel kezdődik a játszma legelső köre.
grid-key-area-white = Világos mezői
grid-key-area-white-help = A terület világoshoz tartozó része, például `c1 d1`.
grid-key-area-black = Sötét mezői
grid-key-area-black-help = A terület sötéthez tartozó része, például `c5 d5`.

## A piece

grid-key-white = Világos betűje
grid-key-white-help = Világosnak van ilyen bábuja. Ez a betű jelöli a rajzokon és az állásokban.
grid-key-black = Sötét betűje
grid-key-black-help = Sötétnek van ilyen bábuja. Ez a betű jelöli a rajzokon és az állásokban.
grid-key-shared = Közös bábu betűje
grid-key-shared-help = A bábu senkié; bármelyik játékos léphet vele, vagy lerakhatja.
grid-key-moves = Lépések
grid-key-moves-help = Hogyan léphet. Ha két lépésmód ugyanarra a mezőre visz, az első számít.
grid-entry-way = Lépésmód
grid-add-way = Új lépésmód
grid-key-placed = Lerakás
grid-key-placed-help = Hová rakható le, ha nem bármelyik üres mezőre. Kell hozzá a körben egy részlépés, amely lerakja.
grid-key-supply = Készlet
grid-key-supply-help = Csak addig rakható le, amíg ennél kevesebb ilyen betűjű bábu van a táblán.
grid-key-promotes = Átváltozás
grid-key-promotes-help = Másik bábu lesz belőle, ha bizonyos mezőkre lép.
grid-key-promotes-on = Hol
grid-key-promotes-on-help = Hol változik át.
grid-key-promotes-to = Mivé
grid-key-promotes-to-help = Milyen bábu lesz belőle.

## A way to move or to place

grid-key-directions = Irányok
grid-key-directions-help = Merre léphet. Az előre világosnak felfelé van, sötétnek lefelé.
grid-key-distance = Távolság
grid-key-distance-help = Milyen messzire lép az adott irányban.
grid-distance-exactly = Pontosan
grid-key-over = Min haladhat át
grid-key-over-help = Mi lehet az útjába eső mezőkön.
grid-key-leap = Ugrások
grid-key-leap-help = Ennyi mezőt ugrik az egyik irányba, és ennyit arra merőlegesen, bármi áll is az útjában. A sakkban a huszáré 2 és 1.
grid-entry-leap = Ugrás
grid-add-leap = Új ugrás
grid-key-onto = Mire léphet
grid-key-onto-help = Mi lehet azon a mezőn, ahol megáll. Az ott álló bábut leüti.
grid-key-pushes = Tolás
grid-key-pushes-help = Nem üti le azt a bábut, amelyre rálép, hanem továbbtolja a következő mezőre; annak üresnek kell lennie.
grid-key-from = Csak innen
grid-key-from-help = Honnan kell indulnia a lépésnek.
grid-key-again = Sorozatütés
grid-key-again-help = Ütés után ugyanannak a bábunak tovább kell ütnie, ameddig csak tud.
grid-key-next-to = Mi mellé
grid-key-next-to-help = Minek kell lennie legalább az egyik szomszédos mezőn.
grid-key-falls = Leesik
grid-key-falls-help = Az alatta lévő mező nem lehet üres.
grid-key-seen-from-last = Az előző lépésből látszik
grid-key-seen-from-last-help = A mezőhöz üres mezők egyenes vonala vezet onnan, ahol a kör előző részlépése véget ért.
grid-key-to = Csak ide
grid-key-to-help = Hová kell érkeznie. A többi mezőt kizárja, de a csúszó bábut nem állítja meg hamarabb.
grid-key-not-to = Ide soha
grid-key-not-to-help = Hová nem érkezhet. Ezeket a mezőket kizárja, de a csúszó bábut nem állítja meg hamarabb.
grid-key-captures = Leüti
grid-key-captures-help = Mely ellenséges bábuk kerülnek le a tábláról, amikor megérkezik. Ha rálépéssel üssön, engedd inkább, hogy ellenséges bábun is megálljon.
grid-key-flips = Átfordítja
grid-key-flips-help = Mely ellenséges bábukból lesz ugyanilyen bábu, amikor megérkezik.
grid-key-around = Ezekben az irányokban
grid-key-around-help = Mely irányokban számít a szomszédság, a közrefogás és a rálátás.
grid-key-must-take = Csak ha üt vagy fordít
grid-key-must-take-help = Csak akkor szabályos, ha leüt vagy átfordít valamit.
grid-key-compulsory = Kötelező
grid-key-compulsory-help = Ha egy részlépésben van szabályos kötelező lehetőség, akkor csak ilyet szabad választani.
grid-choice-distance-any = Akárhány mező
grid-choice-distance-farthest = Ameddig csak tud
grid-choice-distance-pieces-on-line = Ahány bábu áll a vonalán
grid-choice-directions-all = Bármerre
grid-choice-directions-straight = Egyenesen
grid-choice-directions-diagonal = Átlósan
grid-choice-directions-forward = Előre
grid-choice-directions-backward = Hátra
grid-choice-directions-sideways = Oldalra
grid-choice-directions-forward-diagonal = Átlósan előre
grid-choice-directions-backward-diagonal = Átlósan hátra
grid-choice-contents-empty = Üres mező
grid-choice-contents-own = Saját bábu
grid-choice-contents-enemy = Ellenséges bábu
grid-choice-contents-shared = Közös bábu
grid-choice-victims-adjacent = A szomszédos ellenségeket
grid-choice-victims-bracketed = Amiket közrefog
grid-choice-victims-jumped = Amiket átugrik

## A step of the turn

grid-key-move = Mozgatás
grid-key-move-help = A játékos e bábuk egyikével léphet.
grid-key-place = Lerakás
grid-key-place-help = A játékos e bábuk egyikét rakhatja le.
grid-key-if-stuck = Ha nem lehet
grid-key-if-stuck-help = Mi történik, ha ez a részlépés következne, de nem tehető meg szabályosan.
grid-choice-stuck-lose = A játékos veszít
grid-choice-stuck-win = A játékos nyer
grid-choice-stuck-draw = Döntetlen
grid-choice-stuck-skip = Kimarad
grid-key-reason = A befejezés neve
grid-key-reason-help = Így nevezi a játszmaleírás és a Labor azt a befejezést, amikor ez a részlépés nem tehető meg.

## An ending

grid-choice-links-all = Bármerre
grid-choice-links-straight = Egyenesen
grid-choice-links-diagonal = Átlósan
grid-key-result = Eredmény
grid-key-result-help = Mit jelent annak a játékosnak, akire teljesül.
grid-choice-result-win = Győzelem
grid-choice-result-lose = Vereség
grid-choice-result-draw = Döntetlen
grid-key-player = Kire érvényes
grid-key-player-help = Melyik játékosra teljesülhet.
grid-choice-player-both = Mindkét félre
grid-choice-player-white = Világosra
grid-choice-player-black = Sötétre
grid-key-piece = Csak ezek a bábuk
grid-key-piece-help = Mely bábufajták számítanak, ha nem a játékos összes bábuja. A közösek csak akkor, ha itt szerepelnek.
grid-key-on = Hol állnak
grid-key-on-help = Csak az itt álló bábuk számítanak.
grid-key-links = Irányok
grid-key-links-help = Mely irányokban futhat a vonal, illetve kapcsolódnak össze a szomszédok.
grid-key-at-least = Legalább
grid-key-at-least-help = Legalább ennyi van belőlük. Ha a befejezésnek nincs más feltétele, egy is elég.
grid-key-at-most = Legfeljebb
grid-key-at-most-help = Legfeljebb ennyi van belőlük.
grid-key-line = Egy vonalban
grid-key-line-help = Ennyi áll belőlük egymás mellett, egy vonalban.
grid-key-shape = Alakzatban
grid-key-shape-help = Lefedik ezt a rajzot, például `oo/oo`: az `o` bábut jelent, a `.` bármit, a sorokat pedig `/` választja el.
grid-key-joins = Összekötik
grid-key-joins-help = Egy összefüggő csoportjuknak e területek mindegyikén van bábuja.
grid-key-one-group = Mind egy csoportban
grid-key-one-group-help = Van belőlük legalább egy, és mind összefüggnek.
grid-key-most = Többség a végén
grid-key-most-help = Egyik fél sem tud lépni, és a játékosnak több van belőlük, mint az ellenfelének.
