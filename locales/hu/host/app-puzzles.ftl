### Solving and keeping puzzles.

## What the solver of a puzzle is told.

app-puzzle-task = { CAPITAL($player) } lép, és { $turns } körben nyer.
app-puzzle-defence-task = { CAPITAL($player) } lép. Keresd meg az egyetlen lépést, amellyel { $turns } körön belül nem kapsz ki!
app-puzzle-unsound = A megoldó nem talál megfejtést: ez a feladvány hibás.
app-puzzle-hint-piece = Nézd meg { A_AZ($site) } { $site } mezőn álló bábut!
app-puzzle-hint-new-piece = Új bábut kell lerakni.
app-puzzle-hint-step = Kezdd ezzel: { $step }.
app-puzzle-hint-line = A teljes megfejtés: { $line }
app-puzzle-good = Jó lépés! { CAPITAL($player) } válasza: { $answer }.
app-puzzle-solved = Megfejtetted! { $outcome }.
app-puzzle-ends-badly = { $tried } nem jó. { $outcome }.
app-puzzle-answer-ends-it = { $tried } nem jó, mert a válasz { $answer }. { $outcome }.
app-puzzle-too-slow = { $tried } nem nyer elég hamar: például { $answer } után nincs nyerés { $turns } körben.
app-puzzle-not-at-once = { $tried } nem nyer azonnal.
app-puzzle-holds = Megfejtetted! { $tried } nem veszít { $turns } körön belül.
app-puzzle-does-not-hold = { $tried } veszít. { CAPITAL($player) } így nyer: { $line }

## Above the board

app-puzzle-status-answering = A gép válaszol…
app-puzzle-status-refuted = Így nem nyersz elég hamar
app-puzzle-status-loses = Így veszítesz
app-puzzle-status-solved = Megfejtetted!

## Sets

app-new-set-title = { $variant }: saját feladványok
app-deleted-puzzle-title = Törölt feladvány
app-puzzle-saved = Mentve { A_AZ($title) } „{ $title }” gyűjtemény { $number }. feladványaként
app-puzzle-deleted = Törölve. A másolata itt van: { $path }
app-no-such-puzzle = nincs ilyen feladvány
app-set-unreadable = a gyűjtemény nem olvasható
app-set-shipped = a beépített gyűjtemények nem módosíthatók
app-set-changed-elsewhere = a gyűjteményt máshol módosították, ezért újra betöltődik; a művelet elmaradt
app-set-has-other-rules = { A_AZ($title) } „{ $title }” gyűjtemény szabályai mások; mentsd a feladványt új gyűjteménybe
app-not-a-puzzle = csak olyan állás menthető feladványként, amelyben a megoldó nyerést vagy egyetlen védekezést bizonyított
app-puzzle-is-there = ez a feladvány már benne van { A_AZ($title) } „{ $title }” gyűjteményben; a sorszáma { $number }
app-set-made = Elkészült { A_AZ($title) } „{ $title }” gyűjtemény
app-set-deleted = Törölve: „{ $title }”. A fájlja most itt van: { $path }
app-nothing-selected = előbb jelölj ki néhány feladványt
app-puzzles-copied = { $count } feladvány átmásolva { A_AZ($title) } „{ $title }” gyűjteménybe.
app-puzzles-moved = { $count } feladvány áthelyezve { A_AZ($title) } „{ $title }” gyűjteménybe.
app-puzzles-were-there = A kijelöltek közül { $count } már benne volt { A_AZ($title) } „{ $title }” gyűjteményben.

## Undoing a change to the sets. The first seven are the words of one button, by what it would take back.

app-undo-move = Áthelyezés visszavonása
app-undo-copying = Másolás visszavonása
app-undo-renaming = Átnevezés visszavonása
app-undo-rewording = Saját szabályok visszavonása
app-undo-deletion = Törlés visszavonása
app-undo-adding = Hozzáadás visszavonása
app-undo-saving = Mentés visszavonása
app-change-undone = Visszavonva
app-nothing-to-undo = nincs visszavonható módosítás a gyűjteményekben
app-too-late-to-undo = { $path } azóta megváltozott, ezért ez nem vonható vissza

## Finding puzzles

app-puzzles-found = { $found } új feladvány került { A_AZ($title) } „{ $title }” gyűjteménybe
app-puzzles-found-some = A kért { $wanted } feladványból csak { $found } lett meg, és bekerült { A_AZ($title) } „{ $title }” gyűjteménybe
app-no-puzzle-found = nem került elő ilyen feladvány; lehet, hogy ebben a változatban nincs is
app-finder-stopped = nem került elő ilyen feladvány; a keresést leállítottad
