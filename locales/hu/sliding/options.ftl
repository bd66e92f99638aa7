### The two Neutron plugins and their options.

sliding-name = Neutron
sliding-name-orthogonal = Átlók nélküli Neutron

## Each option's label in the form, and a sentence for authors.

sliding-option-width = Szélesség
sliding-option-width-help = Az oszlopok száma; ennyi bábuja van mindkét félnek.
sliding-option-height = Magasság
sliding-option-height-help = A sorok száma.
sliding-option-opening = Első kör
sliding-option-opening-help = Ha „csak bábu”, akkor az első körben a neutron a helyén marad.
sliding-option-trapped-neutron = Beszorult neutron
sliding-option-trapped-neutron-help = Aki nem tud lépni a neutronnal, az veszít-e, vagy csak a saját bábujával lép.
sliding-option-goal = Cél
sliding-option-goal-help = Melyik kezdősorra kell eljuttatni a neutront.
sliding-option-neutron-move = A neutron lépése
sliding-option-neutron-move-help = A neutron addig csúszik, ameddig csak tud, vagy egyetlen mezőt lép.
sliding-option-soldier-move = A bábuk lépése
sliding-option-soldier-move-help = A bábu addig csúszik, ameddig csak tud, egyetlen mezőt lép, vagy útközben bárhol megállhat.
sliding-option-soldier-ban = Tiltott sor
sliding-option-soldier-ban-help = Melyik kezdősoron nem állhat meg bábu. Ha „mindkét kezdősor”, akkor a sajátjára sem térhet vissza.

## The values of the choices.

sliding-choice-full-turn = teljes kör
sliding-choice-soldier-only = csak bábu
sliding-choice-loses = vereség
sliding-choice-skip = kimarad
sliding-choice-own-home = saját kezdősor
sliding-choice-opponent-home = az ellenfél kezdősora
sliding-choice-slide = csúszás
sliding-choice-step = egy mező
sliding-choice-any-distance = akárhány mező
sliding-choice-none = nincs
sliding-choice-both-homes = mindkét kezdősor
