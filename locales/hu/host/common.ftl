### Words that several parts of the host use.
###
### The reader is "te", and buttons and menus are nouns. An argument never takes a suffix: a fixed noun after it does.
###
### game: játszma (one that is played), játék (its rules)    variant: változat      plugin: bővítmény
### turn: kör where counted or numbered, else lépés          step: részlépés        phase: fázis
### position: állás        site: hely        piece: bábu     level: szint           ending: befejezés
### main line: főág        side line: mellékág               record: játszmaleírás  hint: tipp
### puzzle: feladvány      set: gyűjtemény                   worksheet: feladatlap  diagram: ábra
### proven: bizonyított    sound: hibátlan                   option: beállítás      id: azonosító
### table: adatbázis (of perfect play), szakasz (in TOML), hívástábla (a plugin's); tábla is only the board
### The tabs: Játék, Szerkesztő, Tervező, Feladványok, Labor

## The two sides, where a variant does not name them. As in chess, they take no article.

side-white = világos
    .gender = neuter
    .number = singular
side-black = sötét
    .gender = neuter
    .number = singular
