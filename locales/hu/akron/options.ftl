### The Akron plugin and its options.

akron-name = Akron

## Each option's label in the form, and a sentence for authors.

akron-option-size = Méret
akron-option-size-help = Hány lyuk van a tábla egy oldala mentén.
akron-option-balls = Golyók
akron-option-balls-help = Ennyi golyója van egy játékosnak; ha 0, nem fogynak el. Alapesetben a lyukak számának fele.
akron-option-win = Győzelem
akron-option-win-help = A kész lánc azonnal nyer-e, vagy ki kell bírnia az ellenfél válaszlépését.
akron-option-cuts = Átvágás
akron-option-cuts-help = A felül lévő golyók átvágják-e az alattuk futó kapcsolatokat, és eltemetik-e az alattuk lévő golyókat.
akron-option-swap = Csere
akron-option-swap-help = Világos válaszolhat-e az első golyóra úgy, hogy átveszi.
akron-option-width = Szélesség
akron-option-width-help = Hány lyuk van balról jobbra. Alapesetben annyi, mint a méret.
akron-option-height = Magasság
akron-option-height-help = Hány lyuk van lentről felfelé. Alapesetben annyi, mint a méret.
akron-option-levels = Szintek
akron-option-levels-help = Hány szint használható, a földszintet is beleértve. Alapesetben mind.
akron-option-white-balls = Világos golyói
akron-option-white-balls-help = Ennyi golyója van világosnak; ha 0, nem fogynak el. Alapesetben a golyók közös száma.
akron-option-black-balls = Sötét golyói
akron-option-black-balls-help = Ennyi golyója van sötétnek; ha 0, nem fogynak el. Alapesetben a golyók közös száma.

## The values of `win`.

akron-choice-at-once = azonnal
akron-choice-after-reply = válaszlépés után
