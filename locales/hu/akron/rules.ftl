### Akron's balls, its rules in words, and how a game stands. The rules need suffixes throughout, so they say "golyó".

## The pieces, where a variant does not name them. After a number a noun stays singular, and so does its plural here.

akron-ball = golyó
    .plural = golyó
    .gender = neuter
akron-white-ball = világos golyó
    .plural = világos golyó
    .gender = neuter
akron-black-ball = sötét golyó
    .plural = sötét golyó
    .gender = neuter
akron-blocked-hole = lezárt lyuk
    .plural = lezárt lyuk
    .gender = neuter

## The rules' first paragraph: the goal.

akron-rule-edges = { CAPITAL($black) } célja, hogy egymással érintkező golyók láncával összekösse az 1. és { A_AZ($last_rank) } { $last_rank }. sort; { $white } ugyanígy az „a” és { A_AZ($last_file) } „{ $last_file }” oszlopot köti össze.
akron-rule-touching = Két golyó akkor érintkezik, ha egy szinten egymás mellett van (nem átlósan), vagy ha az egyik a másikon nyugszik.
akron-rule-touching-flat = Két golyó akkor érintkezik, ha egymás mellett van (nem átlósan); egymásra nem rakhatók.
akron-rule-at-once = A kész lánc azonnal nyer, akkor is, ha az ellenfél lépése szabadítja fel.
akron-rule-at-once-flat = A kész lánc azonnal nyer.
akron-rule-after-reply = Akkor nyersz, ha a láncod az ellenfél válaszlépése után is megvan.

## The second: a turn.

akron-rule-turn =
    A körödben vagy lerakod { $supply ->
        [0] az egyik golyódat
        [one] az egyetlen golyódat
       *[other] { A_AZ($supply) } { $supply } golyód egyikét
    } a földszint egy üres lyukába, vagy áthelyezed egy golyódat { $flat ->
        [true] egy lyukba
       *[false] egy lyukba vagy négy golyó tetejére
    } úgy, hogy ott érintkezzen a csoportja egy másik golyójával.
akron-rule-unlimited = Egyik játékos golyói sem fogynak el.
akron-rule-own-supply = { CAPITAL($player) } { $supply } golyóval játszik.
akron-rule-own-unlimited = { CAPITAL($player) } korlátlan számú golyóval játszik.
akron-rule-levels = Csak { $levels } szint használható, a földszintet is beleértve.
akron-rule-drops = Amelyik golyón kettő is nyugszik, az nem mozdítható. Ha csak egy nyugszik rajta, az legurul a helyére; az áthelyezett golyó nem kerülhet leguruló golyóra, és az azzal való érintkezés sem számít.
akron-rule-blocked = Ha van a táblán { $blocked }, a helyére nem kerülhet golyó, és rajta sem nyugodhat.
akron-rule-no-moves = Ha nincs szabályos lépésed, veszítesz.

## A paragraph for each option that is on.

akron-rule-cuts = Ami felül van, az az erősebb: ha egy kapcsolaton két golyó is nyugszik, átvágják, az a golyó pedig, amelynek pontosan fölötte van egy másik, semmihez sem kapcsolódik.
akron-rule-swap = { CAPITAL($white) } az első golyóra cserével is válaszolhat: ekkor a golyó színt vált, és az a1 sarokból induló átlóra tükrözött helyre kerül, ahogy minden { $blocked } is.
akron-rule-swap-keeps-supplies = A készletek nem cserélnek gazdát.

## A turn

akron-prompt = { CAPITAL($player) } lép: lerak vagy áthelyez egy golyót
akron-due = lerak vagy áthelyez egy golyót
akron-swap-button = Csere

## Endings.

akron-ending-connection = a lánc összeköti a tábla két szélét
akron-ending-no-moves = nem maradt szabályos lépés
