link-no-address = a linkhez egy olyan weboldal címe kell, ahol a Tablas fut, például https://example.org/tablas/
link-bad-address = ez nem webcím: `{ $found }`; egy webcím ilyen: https://example.org/tablas/
link-too-long = ez nem fér el egy linkben, amely legfeljebb { $characters } karakter lehet; küldd el fájlként
link-not-ours = ez nem Tablas-link: abban a cím után `#tablas-1-` áll
link-other-version = a link verziója { $found }, ez a Tablas viszont ezt olvassa: { $known }; nyisd meg újabb Tablasszal
link-cut-short = a link vége hiányzik; másold ki az egészet, vagy kérd el újra
link-stray-character = a link sérült: kódjának { $place }. karaktere `{ $found }`, ilyen pedig nem lehet benne; kérd el újra
link-altered = a link sérült: egy része megváltozott vagy kimaradt; kérd el újra
link-too-large = a link tartalma nagyobb, mint { $megabytes } MB; ennél nagyobbat a Tablas nem nyit meg

worksheet-scan = Olvasd be, és oldd meg a feladványokat telefonon!
worksheet-too-much-for-qr-code = ennyi feladvány nem fér el egy QR-kódban; válassz kevesebbet, vagy hagyd el a kódot

gui-share = Link megosztása…
gui-link-title = Link megosztása
gui-link-purpose = A linkben minden benne van, a szabályokkal együtt, így semmit sem kell feltölteni. Böngészőben nyílik meg, telefonon is.
app-link-puzzles = Ezek a feladványok
app-link-game = Ez a játszma
app-link-position = Ez az állás
app-link-variant = Ez a változat
app-link-draft-has-mistakes = a változatban hibák vannak; előbb javítsd ki őket
gui-link-site = A Tablas webcíme
gui-link-length = { $count } karakter
gui-link-copy = Link másolása
app-link-copied = A link a vágólapra került
gui-print-qr-code = QR-kód telefonokhoz
