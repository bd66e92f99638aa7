### The Invent tab.

## Its file.

gui-id = Fájlnév
gui-id-tip = A fájl neve. Ha átírod, azzal átnevezed a változatot.
gui-id-field = A változat fájlneve
gui-draft-save = Mentés
gui-draft-rename = Átnevezés, mentés
gui-draft-saved = Mentve
gui-play-it = Játék
gui-more = Egyéb
gui-duplicate = Másolat készítése
gui-export-variant = Exportálás egy fájlba…
gui-undo-deletion = Törlés visszavonása

## The form.

gui-origin-default = a szokásos
gui-origin-own = itt beállítva
gui-origin-parent = mint itt: { $parent }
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
gui-preview-missing = A tábla a hibák kijavítása után jelenik meg.

## Spelling out the rules

gui-spell-out-offer = Ha olyan szabály kell, amelyre nincs beállítás (például ütés vagy másféle tábla), a teljes szabály kiírható és módosítható.
gui-spell-out-for-more = Szabályok kiírása a folytatáshoz

## Painting the board

gui-paint-it = Festés
gui-paint-the-board = A tábla megfestése
gui-paint-advice = Kattintással vagy húzással fest, másodszorra töröl.
gui-paint-width = { $width } széles
gui-paint-height = { $height } magas
gui-paint-width-field = A tábla szélessége
gui-paint-height-field = A tábla magassága

## Rules that have parts. $name is like "soldier › Moves › Distance".

gui-rule-more = További szabályok…
gui-rule-tick = { $name } is
gui-rule-tick-several = Kattints egy névre, ha csak az kell, vagy pipálj ki többet.
gui-rule-none = Semmi
gui-rule-remove = Eltávolítás: { $name }
gui-rule-earlier = Előrébb: { $name }
gui-rule-later = Hátrébb: { $name }
gui-rule-fold = Összecsukás: { $name }
gui-rule-name = Név: { $name }
gui-rule-kind = { $name }, a fajtája
gui-rule-number = { $name }, { $place }. szám
gui-rule-picture = Ábra: { $name }: { $sites }

## A start position that will not do

gui-start-misfit = A kezdőállásod másik táblára készült.
gui-start-unplayable = A kezdőállásodból nem kezdődhet játszma.
gui-fit-start = Igazítás ehhez a táblához
gui-drop-start = A játék saját kezdőállása

## The variant that it is based on

gui-parent = Alapja
gui-parent-tip = Úgy kell játszani, mint ezt a változatot, kivéve, amit lent átírsz.
gui-parent-none = saját szabályok

## The swatches of colour

gui-colour-field = A szín neve vagy kódja
gui-swatch-white = fehér
gui-swatch-grey = szürke
gui-swatch-black = fekete
gui-swatch-red = piros
gui-swatch-orange = narancssárga
gui-swatch-yellow = sárga
gui-swatch-green = zöld
gui-swatch-blue = kék
gui-swatch-purple = lila
gui-swatch-pink = rózsaszín
gui-swatch-brown = barna
gui-swatch-light-wood = világos fa
