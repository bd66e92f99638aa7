### The Akron plugin and its options.

akron-name = Akron

## Each option's label in the form, and a sentence for authors.

akron-option-size = Tamaño
akron-option-size-help = El número de hoyos por lado.
akron-option-balls = Bolas
akron-option-balls-help = Las bolas de cada jugador. Por defecto, la mitad del número de hoyos.
akron-option-win = Victoria
akron-option-win-help = Si una conexión gana de inmediato, o tiene que resistir la respuesta del rival.
akron-option-cuts = Cortes
akron-option-cuts-help = Si las bolas de arriba cortan los enlaces y entierran las bolas que quedan debajo.
akron-option-swap = Intercambio
akron-option-swap-help = Si las blancas pueden responder a la primera bola quedándose con ella.

## The values of `win`.

akron-choice-at-once = de inmediato
akron-choice-after-reply = tras la respuesta
