### Variants and their files.

## The last paragraph of a variant's rules.

variant-drawn-by-repetition = A játszma döntetlen, ha ugyanaz az állás { $repetitions } alkalommal előfordul.
variant-drawn-by-limit = A játszma döntetlen, ha összesen { $turns } kör alatt nem dől el.
variant-drawn-by-either = A játszma döntetlen, ha ugyanaz az állás { $repetitions } alkalommal előfordul, vagy ha összesen { $turns } kör alatt nem dől el.

## Problems of a file as a whole.

variant-too-large = { $file } túl nagy; egy változat legfeljebb { $megabytes } MB lehet
variant-id-is-shipped = { $file } azonosítója (`{ $id }`) megegyezik egy beépített változatéval
variant-id-is-shared = { $file } és { $other } azonosítója ugyanaz: `{ $id }`
variant-id-is-shared-help = nevezd át a fájlt
variant-problem-in-file = { $file }: { $reason }
variant-inherited-help = { $file } ezt { A_AZ($parent) } `{ $parent }` változattól örökli

## Finding a variant, and the one that it extends.

variant-not-found = nincs `{ $id }` nevű változat
variant-not-found-help = a `tablas variants` felsorolja a meglévőket
variant-parent-file-not-found = nincs ilyen fájl: { $path }
variant-extends-circle = az `extends` hivatkozások körbeérnek: { $ids }
variant-extends-too-deep = az `extends` hivatkozások lánca túl hosszú; legfeljebb { $limit } tagja lehet
variant-parent-is-shipped = `{ $name }` itt nem a szomszédos fájlt ({ $beside }) jelenti, hanem a beépített változatot
variant-parent-is-listed = `{ $name }` itt nem a szomszédos fájlt ({ $beside }) jelenti, hanem ezt: { $parent }
variant-parent-passed-over-help = ha arra a fájlra akarsz építeni, írd ezt: extends = "{ $name }.toml"

## Keys and values.

variant-key-belongs-at-top = { A_AZ($key) } `{ $key }` kulcs rossz helyen van; a fájl elejére való, minden szakasz elé
variant-key-belongs-under = { A_AZ($key) } `{ $key }` kulcs rossz helyen van; { A_AZ($table) } [{ $table }] szakaszba való
variant-must-be-colour = csak szín lehet, például "#d0342c", vagy egy szín angol neve, például "dark green"
variant-must-be-repetitions = csak 0 (kikapcsolva) vagy 2 és { $most } közötti szám lehet, különben a játszma már a kezdés előtt döntetlen

## The plugin and its options.

variant-plugin-not-found = nincs `{ $id }` nevű bővítmény
variant-plugin-not-found-help = a meglévő bővítmények: { $ids }
variant-without-rules = { $file } nem nevez meg sem bővítményt, sem olyan változatot, amelyre épül
variant-without-rules-help = kezdd egy ilyen sorral: plugin = "{ $example }"
variant-option-unsupported = { A_AZ($key) } `{ $key }` beállítás olyan típusú értéket vár, amelyet a Tablas e verziója nem tud olvasni
variant-other-revision = ez a mentés más szabályokkal készült: itt { A_AZ($plugin) } `{ $plugin }` szabályainak { $revision }. kiadása érvényes

## The start position.

variant-start-unfit = a kezdőállás nem megfelelő: { $fault }
variant-start-over = a játszma már a kezdés előtt véget ér: { $ending }
variant-start-inherited-help = adj meg megfelelő állást a [start] szakaszban, vagy a játék saját kezdőállásához írd ezt: position = ""

## Names and translations.

variant-not-a-language = `{ $tag }` nem nyelvkód
variant-not-a-language-help = a fordítás fejlécébe nyelvkód kell, például [translations.hu], [translations.es] vagy [translations.pt-BR]
variant-key-not-translated = { A_AZ($key) } `{ $key }` értéke minden nyelven ugyanaz; a [look] szakaszba való, a fordításokon kívülre
variant-form-without-name = { A_AZ($key) } `{ $key }` kulcs a névre vonatkozik, de ennek a bábunak ezen a nyelven nincs neve
variant-form-without-name-help = add meg mellette a `name` kulcsot is

## Giving a variant an id.

variant-id-unusable = `{ $id }` nem lehet azonosító; legfeljebb { $longest } karaktert használj: betűt, számjegyet, `-` és `_` jelet
variant-id-taken = { $path } már létezik; válassz másik azonosítót
variant-id-taken-by-shipped = `{ $id }` egy beépített változat azonosítója; válassz másikat
variant-not-renamed = { $path } átnevezése nem sikerült: { $reason }
variant-still-extends-old-id = { $path } még a régi azonosítóra hivatkozik: { $reason }

## Changing a file's text through the form.

variant-edit-syntax = a szövegben formai hiba van; előbb azt javítsd ki
variant-edit-not-a-table = `{ $key }` nem szakasz

## Options that have parts. Each variant-must-be… follows "size is 3;".

variant-must-be = csak ez lehet: { $values }
variant-must-be-table = csak szakasz lehet, így: { $key } = {"{"} … {"}"}
variant-too-many-entries = `{ $key }`: { $count } eleme van, de legfeljebb { $most } lehet
variant-too-few-entries = `{ $key }`: túl kevés az eleme; adj meg legalább ennyit: { $least }, vagy hagyd ki
variant-known-names = ezek vannak: { $known }
variant-nothing-to-remove = a `false` örökölt elemet vesz ki, de ilyen nincs: `{ $key }`
variant-new-name = ilyen örökölt elem nincs: `{ $key }`, ezért ez újat ad hozzá, az örököltek pedig nem változnak
variant-inherited-rival = ez a kulcs öröklődik: `{ $key }`; ha nem kell, írd ide: `{ $key } = false`
variant-numbered-key = nincs ilyen sorszámú elem: `{ $key }`; a `--set` a lista meglévő elemeit 1-től számolja, fájlban pedig a teljes listát kell megadni
variant-spell-out-help = ha olyan szabály kell, amelyre nincs beállítás, írd ki a szabályokat: a Tervező lapon, vagy így: `tablas new ID --from VÁLTOZAT --spell-out`
variant-cannot-spell-out = { $game }: ennek a játéknak a szabályai nem írhatók ki; csak a beállításai módosíthatók
