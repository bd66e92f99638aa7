### Writing a variant.

app-no-draft = most nem szerkesztesz változatot
app-draft-too-long = a szöveg túl hosszú lenne; egy változat legfeljebb { $megabytes } MB lehet
app-draft-not-saved = még nincs elmentve
app-nothing-deleted = nincs törölt változat
app-draft-last-sound = Az utolsó működő verzió
app-variant-deleted = Áthelyezve ide: { $path }
app-variant-restored = Visszaállítva: { $path }

## The names that new variants begin with

app-derived-variant-name = Saját { $parent }
app-copy-name = { $name } (másolat)

## The headings of the form

app-form-about = Adatok
app-form-rules = Szabályok
app-form-start = Kezdés
app-form-draws = Döntetlen
app-form-look = Megjelenés
app-form-translation = Fordítás

## Its rows: a short label, and a tooltip.

app-form-name = név
app-form-name-help = Ez a név látszik a menükben.
app-form-description = leírás
app-form-description-help = Egy-két mondat a változatról.
app-form-option-help = { $help } Értéke { $values } lehet.
app-form-position = kezdőállás
app-form-position-help = Innen indulnak a játszmák. Ha üres, a játék saját kezdőállása érvényes.
app-form-repetitions = döntetlen ismétléssel
app-form-repetitions-help = Döntetlen, ha egy állás ennyiszer fordul elő; 0 esetén soha.
app-form-turn-limit = körkorlát
app-form-turn-limit-help = Ennyi kör után döntetlen a játszma, mindkét fél köreit számolva; 0 esetén nincs korlát.
app-form-bottom = alul ül
app-form-bottom-help = Melyik fél ül a tábla alsó oldalán.
app-form-board-colour = tábla színe
app-form-board-colour-help = Ilyen színű a tábla.
app-form-side-name = { $side } neve
app-form-side-name-help = Így hívják ezt a felet.
app-form-piece-name = { $piece } neve
app-form-piece-name-help = Így hívnak egy ilyen bábut.
app-form-piece-plural = { $piece } többes száma
app-form-piece-plural-help = Így hívnak több ilyen bábut.
app-form-piece-gender = { $piece } nyelvtani neme
app-form-piece-gender-help = A név nyelvtani neme azokban a nyelvekben, amelyekben van ilyen.
app-form-piece-colour = { $piece } színe
app-form-piece-colour-help = Ilyen színűek ezek a bábuk.
app-form-piece-shape = { $piece } alakja
app-form-piece-shape-help = Ilyen alakúak ezek a bábuk.

## The shapes of pieces

app-shape-disc = korong
app-shape-ball = golyó
app-shape-star = csillag
app-shape-crown = korona
app-shape-block = kocka
app-shape-pig = malac

## The forms of a name

app-gender-masculine = hímnem
app-gender-feminine = nőnem
app-gender-neuter = semlegesnem
app-plural-of = { $name-plural }
app-gender-of = { $name-gender }

## Rules that are written out whole

app-name-not-free =
    { GIVEN($name) ->
        [yes] Ez a név már foglalt: „{ $name }”.
       *[no] A név nem lehet üres.
    }
app-spelled-out = A szabályok ki vannak írva, és a játék ugyanaz maradt. Most már bármelyiket módosíthatod.

## Another parent, and another board

app-begun-again = A szabályok most a választott változatéi. A Visszavonás visszahozza a sajátjaidat.
app-pieces-left-out = { $count } bábu nem fért el az új táblán, ezért kimaradt.
app-fitted-start-needs-mending = Az állás az új táblára került, de így még nem kezdődhet belőle játszma. Javítsd ki, majd tedd kezdőállássá.
