### The Invent tab.

## Its file.

gui-id = Azonosító
gui-id-tip = A fájl neve. Ha átírod, azzal átnevezed a változatot.
gui-id-field = A változat azonosítója
gui-draft-save = Mentés
gui-draft-rename = Átnevezés, mentés
gui-draft-saved = Mentve
gui-play-it = Játék
gui-more = Egyéb
gui-duplicate = Másolat készítése
gui-export-variant = Exportálás egy fájlba…
gui-undo-deletion = Törlés visszavonása

## The form.

gui-origin-default = alapérték
gui-origin-own = ez a fájl
gui-origin-parent = innen: { $parent }
gui-form-value = Érték: { $label }
gui-form-reset = Visszaállítás: { $label }
gui-form-range = { $min }–{ $max }
gui-colour-red = Vörös
gui-colour-green = Zöld
gui-colour-blue = Kék
gui-translate-into = A fordítás nyelve
gui-translate-none = Válassz nyelvet

## Its text.

gui-source = A változat szövege
gui-source-too-long = Ez a fájl túl hosszú ahhoz, hogy itt szövegként szerkeszd. Az űrlappal így is módosíthatod, és semmi sem vész el belőle.

## Above the board.

gui-try-it = Próba
gui-measure-it = Mérés
gui-preview-restart = Elölről
gui-edit-start = Kezdőállás…
gui-preview-missing = A tábla akkor jelenik meg, ha a változat hibátlan.
