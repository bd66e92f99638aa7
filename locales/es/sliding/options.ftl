### The two Neutron plugins and their options.

sliding-name = Neutrón
sliding-name-orthogonal = Neutrón ortogonal

## Each option's label in the form, and a sentence for authors.

sliding-option-width = Ancho
sliding-option-width-help = El número de columnas, y de fichas de cada bando.
sliding-option-height = Alto
sliding-option-height-help = El número de filas.
sliding-option-opening = Apertura
sliding-option-opening-help = Con «solo una ficha», el neutrón no se mueve en el primer turno.
sliding-option-trapped-neutron = Neutrón bloqueado
sliding-option-trapped-neutron-help = Si quien no puede mover el neutrón pierde, o solo mueve una ficha.
sliding-option-goal = Objetivo
sliding-option-goal-help = La línea de partida a la que hay que llevar el neutrón.
sliding-option-neutron-move = Avance del neutrón
sliding-option-neutron-move-help = El neutrón se desplaza hasta el tope, o avanza una sola casilla.
sliding-option-soldier-move = Avance de las fichas
sliding-option-soldier-move-help = Una ficha se desplaza hasta el tope, avanza una sola casilla o se detiene en cualquier punto de su recorrido.
sliding-option-soldier-ban = Línea prohibida
sliding-option-soldier-ban-help = Las líneas de partida en las que una ficha no puede detenerse. Con «ambas líneas», tampoco puede volver a la suya.

## The values of the choices.

sliding-choice-full-turn = turno completo
sliding-choice-soldier-only = solo una ficha
sliding-choice-loses = se pierde
sliding-choice-skip = se omite
sliding-choice-own-home = línea propia
sliding-choice-opponent-home = línea del rival
sliding-choice-slide = hasta el tope
sliding-choice-step = una casilla
sliding-choice-any-distance = cualquier distancia
sliding-choice-none = ninguna
sliding-choice-both-homes = ambas líneas
