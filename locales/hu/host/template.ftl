### The comments in the file of a new variant. Each stands on one line.

template-how-to-change = Egy érték módosításához töröld előle a # jelet.
template-values = Értéke { $values } lehet.
template-choice = { $value } ({ $label })
template-draws = A 0 kikapcsolja a szabályt. A korlátba mindkét fél körei beleszámítanak.
template-sides = A két fél neve.
template-translations = A nevek más nyelveken, a nyelv kódjával, például es vagy en.

template-white = Piros
template-black = Kék
template-piece = ökör
template-pieces = ökrök

## Rules that are written out whole.

template-spelled-out = A teljes szabály ebben a fájlban van, és bármelyik része módosítható.
template-inherited-rules = Ezeket a szabályokat örökli. Amit módosítanál, azt írd be; amit kivennél, annak az értéke legyen false.
