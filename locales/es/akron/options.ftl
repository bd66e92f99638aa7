### The Akron plugin and its options.

akron-name = Akron

## Each option's label in the form, and a sentence for authors.

akron-option-size = Tamaño
akron-option-size-help = El número de hoyos por lado.
akron-option-balls = Bolas
akron-option-balls-help = Las bolas de cada jugador, o 0 para que no haya límite. Por defecto, la mitad del número de hoyos.
akron-option-win = Victoria
akron-option-win-help = Si una conexión gana de inmediato, o tiene que resistir la respuesta del rival.
akron-option-cuts = Cortes
akron-option-cuts-help = Si las bolas de arriba cortan los enlaces y entierran las bolas que quedan debajo.
akron-option-swap = Intercambio
akron-option-swap-help = Si las blancas pueden responder a la primera bola quedándose con ella.
akron-option-width = Ancho
akron-option-width-help = El número de hoyos de izquierda a derecha. Por defecto, el tamaño.
akron-option-height = Alto
akron-option-height-help = El número de hoyos de abajo arriba. Por defecto, el tamaño.
akron-option-levels = Niveles
akron-option-levels-help = Cuántos niveles se pueden usar, contando el tablero como el primero. Por defecto, todos.
akron-option-white-balls = Bolas blancas
akron-option-white-balls-help = Las bolas de las blancas, o 0 para que no haya límite. Por defecto, las de cada jugador.
akron-option-black-balls = Bolas negras
akron-option-black-balls-help = Las bolas de las negras, o 0 para que no haya límite. Por defecto, las de cada jugador.

## The values of `win`.

akron-choice-at-once = de inmediato
akron-choice-after-reply = tras la respuesta
