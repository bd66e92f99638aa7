### Reading and saving files, and what can be wrong with their text. A path takes no article.

## The report of a problem.

problem-error = hiba
problem-warning = figyelmeztetés
problem-help = tanács
problem-and-more = és még { $count } probléma
spelling-did-you-mean = talán erre gondoltál: `{ $word }`?

## Reading and saving.

file-unreadable = { $path } nem olvasható: { $reason }
file-not-a-file = { $path } nem fájl
file-too-large = { $path } túl nagy; legfeljebb { $megabytes } MB lehet
file-not-saved = { $path } mentése nem sikerült: { $reason }
file-exists-already = { $path } már létezik, ezért változatlan maradt
file-not-moved = { $path } áthelyezése nem sikerült: { $reason }
file-cannot-be-watched = a változatfájlok módosulása nem figyelhető: { $reason }
home-missing = nincs saját mappa; add meg a TABLAS_HOME változóban, melyik mappát használja a Tablas
home-unusable = a TABLAS_HOME nem használható: { $reason }

## Why the disk refused.

store-not-found = nincs ilyen fájl vagy mappa
store-already-exists = ez a név már foglalt
store-permission-denied = nincs hozzá jogosultságod
store-full = megtelt a lemez
store-read-only-disk = a lemez írásvédett
store-read-only-file = a fájl írásvédett
store-names-a-folder = ez egy mappa neve
store-not-a-file = ezen a néven már van valami, ami nem fájl
store-not-a-folder = az elérési út egyik része nem mappa

## Encodings.

decode-not-text = { $name } nem szövegfájl
decode-malformed = ez nem { $encoding }; a fájl sérült, vagy régi kódolású (például Windows-1250)
decode-save-as-utf8 = mentsd a fájlt UTF-8 kódolással

## Slips of TOML syntax.

toml-curly-quotes = a szövegszerkesztők íves idézőjelei a TOML-ban nem használhatók
toml-curly-quotes-help = írj egyenes idézőjeleket: "…"
toml-odd-space = itt nem törhető vagy láthatatlan szóköz van
toml-odd-space-help = cseréld közönséges szóközre
toml-markdown-fence = ez a sor Markdown-kódblokk határa, nem TOML
toml-markdown-fence-help = töröld a sort
toml-repeated-table = ez feljebb már szerepel: `{ $name }`
toml-repeated-table-help = vond össze a kettőt; ha pedig egy lista elemei, kezdd mindegyiket így: `[[{ $name }]]`
toml-missing-quotes = ez nem szám, nem true és nem false, ezért idézőjelek közé kell tenni
toml-missing-quotes-help = írd így: { $key } = "{ $value }"
toml-stray-line = ez a sor nem TOML, ezért kimaradt

## Unknown keys.

toml-no-such-key = nincs `{ $key }` nevű kulcs
toml-no-such-option = nincs `{ $key }` nevű beállítás
toml-known-keys =
    { GIVEN($known) ->
        [no] itt nem adható meg kulcs
       *[yes] itt ezek a kulcsok adhatók meg: { $known }
    }
toml-known-options =
    { GIVEN($known) ->
        [no] itt nem adható meg beállítás
       *[yes] itt ezek a beállítások adhatók meg: { $known }
    }

## Wrong values.

toml-wrong-value = { $key } értéke { $value }; { $expected }
toml-wrongly-a-table = { $key } szakaszként szerepel; { $expected }
toml-wrongly-a-list = { $key } értéke egy lista; { $expected }
toml-must-be-text = csak idézőjelek közé írt szöveg lehet
toml-must-be-flag = csak true vagy false lehet
toml-must-be-whole-number = csak { $least } és { $most } közötti egész szám lehet
toml-must-be-in-range = csak { $least } és { $most } között lehet
toml-must-be-one-of = csak { $choices } lehet
toml-must-be-table = csak [{ $header }] fejlécű szakasz lehet
