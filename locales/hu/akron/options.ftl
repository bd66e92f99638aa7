### The Akron plugin and its options.

akron-name = Akron

## Each option's label in the form, and a sentence for authors.

akron-option-size = Méret
akron-option-size-help = Hány lyuk van a tábla egy oldala mentén.
akron-option-balls = Golyók
akron-option-balls-help = Ennyi golyója van egy játékosnak. Alapesetben a lyukak számának fele.
akron-option-win = Győzelem
akron-option-win-help = A kész lánc azonnal nyer-e, vagy ki kell bírnia az ellenfél válaszlépését.
akron-option-cuts = Átvágás
akron-option-cuts-help = A felül lévő golyók átvágják-e az alattuk futó kapcsolatokat, és eltemetik-e az alattuk lévő golyókat.
akron-option-swap = Csere
akron-option-swap-help = Világos válaszolhat-e az első golyóra úgy, hogy átveszi.

## The values of `win`.

akron-choice-at-once = azonnal
akron-choice-after-reply = válaszlépés után
