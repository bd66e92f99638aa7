### `tablas check` on a plugin, for its author.
###
### setup: felállítás    gesture: mozdulat    glance: előretekintés    playout: végigjátszás    manifest: leíró

## The report.

conformance-broken = ez nem teljesül: { $promise }
conformance-refuses-its-own = elutasítja, amit maga állított elő: { $refusal }
conformance-detail-options = beállítások: { $options }
conformance-detail-language = nyelv: { $language }
conformance-detail-seed = véletlenmag: { $seed }
conformance-refused-options = { $options }: { $why }

## Promises of the description and the options.

promise-identified =
    { $identifier ->
        [site-name] minden helynek van neve
        [kind-id] minden bábufajtának van azonosítója
        [kind-name] minden bábufajtának van neve
        [ending-id] minden befejezésnek van azonosítója
        [phase-name] minden fázisnak van neve
       *[option-name] minden beállításnak van neve
    }
promise-distinct =
    { $identifier ->
        [site-name] csak egy helynek a neve `{ $value }`
        [kind-id] csak egy bábufajtának az azonosítója `{ $value }`
        [kind-name] csak egy bábufajtának a neve `{ $value }`
        [ending-id] csak egy befejezésnek az azonosítója `{ $value }`
        [phase-name] csak egy fázisnak a neve `{ $value }`
       *[option-name] csak egy beállításnak a neve `{ $value }`
    }
promise-id-not-reserved = egyik bábufajta azonosítója sem `{ $id }`, mert azt a [look] maga használja
promise-ending-has-text = minden befejezésnek van szövege
promise-phase-says-due = minden fázis megmondja, mi következik
promise-lower-levels-first = a helyek listájában az alsóbb szintek állnak elöl
promise-site-stands-alone = a saját szintjén egyetlen más hely sincs ugyanott, ahol { $site }
promise-equal-kinds = ha van színcsere, a két játékosnak ugyanannyi bábufajtája van
promise-option-in-domain = a megnyitott játékban { A_AZ($option) } `{ $option }` értéke megengedett ({ $allowed })
promise-option-kept = { A_AZ($option) } `{ $option }` megtartja a kapott értéket
promise-no-other-option = a megnyitott játéknak nincs olyan beállítása, amely hiányzik a leíróból
promise-reopens = a megnyitott játék beállításai újra ugyanazt a játékot adják

## Promises that hold in every position.

promise-position-reads-back = a kiírt állás visszaolvasva ugyanaz
promise-equal-words = az egyenlő állások gépi szavai is egyenlők
promise-same-mover = a felállítás és a státusz szerint ugyanaz a fél következik
promise-within-supply = a táblán sosincs több `{ $kind }`, mint amennyi a készlete
promise-supported = { A_AZ($site) } { $site } helyen lévő bábu alatt minden tartóhelyen van bábu
promise-steps-in-order = a részlépések sorrendje mindig ugyanaz
promise-moves-a-piece = amit egy részlépés elsőként mozgat, az bábu
promise-step-can-be-made = a részlépés egy vagy két kattintással megtehető, vagy van felirata
promise-distinct-gestures = nincs két részlépés, amelyhez ugyanaz a mozdulat tartozik
promise-turns-match-steps = a `turns` azt sorolja fel, amihez a `steps` és a `play` vezet
promise-play-returns-status = a `play` a létrejött állapot státuszát adja vissza
promise-name-is-one-word = `{ $name }` egyetlen szó, zárójelek nélkül
promise-name-is-unique = csak egy lépésnek a neve `{ $name }`
promise-name-reads-back = `{ $name }` visszaolvasva ugyanaz a lépés
promise-likely-turns = a valószínű körök (`likely_turns`) szabályosak, nincs belőlük több a kértnél, és a sorrendjük nem függ a számuktól
promise-exact-glance = az előretekintés pontos
promise-evaluation-in-range = az értékelés -10 000 és 10 000 között van
promise-playout-is-legal = a végigjátszás betartja a szabályokat
promise-playout-returns-status = a végigjátszás a létrejött állapot státuszát adja vissza
promise-playout-counts-turns = a végigjátszás számolja a köröket, és betartja a korlátját

## Promises of mirror images.

promise-mirror-symmetry = { A_AZ($number) } { $number }. szimmetria
promise-mirror-colour-swap = a színcsere
promise-mirror-keeps-supports = { $mirror } megőrzi, hogy melyik hely min nyugszik
promise-image-is-legal = { $mirror } szabályos állást ad; itt viszont { $refusal }
promise-image-is-held = { $mirror } olyan állást ad, amelyet a játék tárolni tud
promise-image-same-result = { $mirror } nem változtat a játékon, így a képállásban (`{ $image }`) ugyanaz az eredmény
promise-image-as-many-turns = { $mirror } nem változtat a játékon, így a képállásban (`{ $image }`) ugyanannyi lépés van
promise-image-same-turn-results = { $mirror } nem változtat a játékon, így a képállásban (`{ $image }`) ugyanannyi lépés vezet győzelemhez, vereséghez és döntetlenhez
promise-image-has-every-turn = { $mirror } nem változtat a játékon, így a képállásban (`{ $image }`) minden lépésnek megvan a képe

## Promises of a game in another language, or with a variant's names.

promise-worded-opens-alike = minden szövegezésben ugyanazok a beállítások elfogadottak, illetve elutasítottak
promise-worded-same-description = a szövegezéssel a játék leírásának csak a szövege változik
promise-worded-same-notation = az állások és a lépések írása és olvasása minden szövegezésben ugyanaz
promise-worded-same-gestures = a szövegezéssel a mozdulatnak csak a felirata változik
promise-worded-same-faults = egy felállításnak minden szövegezésben ugyanazok a hibái, ugyanabban a sorrendben
promise-worded-known-option = { A_AZ($option) } `{ $option }` szövegei a leíró egyik beállításához és annak saját választható értékeihez tartoznak
