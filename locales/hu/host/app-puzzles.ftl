### Solving and keeping puzzles.

## What the solver of a puzzle is told.

app-puzzle-task = { CAPITAL($player) } lép, és { $turns } körben nyer.
app-puzzle-try-again = Próbáld újra: { $player } { $turns } körben nyer.
app-puzzle-unsound = A megoldó nem talál nyerést { $turns } körben: ez a feladvány hibás.
app-puzzle-hint-piece = Nézd meg { A_AZ($site) } { $site } helyen lévő bábut!
app-puzzle-hint-new-piece = Új bábut kell lerakni.
app-puzzle-hint-step = Kezdd ezzel: { $step }.
app-puzzle-hint-line = A teljes megfejtés: { $line }
app-puzzle-good = Jó lépés! { CAPITAL($player) } válasza: { $answer }. Most nyerj { $turns } körben!
app-puzzle-solved = Megfejtetted! { $outcome }.
app-puzzle-ends-badly = { $tried } nem jó. { $outcome }.
app-puzzle-answer-ends-it = { $tried } nem jó, mert a válasz { $answer }. { $outcome }.
app-puzzle-too-slow = { $tried } nem jó, mert { $answer } után már nem nyersz elég hamar.

## Above the board

app-puzzle-status-answering = A gép válaszol…
app-puzzle-status-refuted = Így nem nyersz elég hamar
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
app-not-a-puzzle = csak bizonyítottan nyert állás menthető feladványként

## Finding puzzles

app-puzzles-found = { $found } feladvány lett meg; mentve ide: { $path }
app-puzzles-found-some = A kért { $wanted } feladványból csak { $found } lett meg; mentve ide: { $path }
app-no-puzzle-found = nem került elő ilyen feladvány; lehet, hogy ebben a változatban nincs is
app-finder-stopped = nem került elő ilyen feladvány; a keresést leállítottad
