### The keys of the grid language, as the form shows them.

grid-name = Juegos de casillas

## The five parts of a game

grid-key-board = Tablero
grid-key-board-help = Las casillas, y lo que hay en ellas al empezar.
grid-key-areas = Zonas
grid-key-areas-help = Casillas que tienen un nombre, como una meta. Así las reglas pueden referirse a ellas.
grid-entry-area = Zona
grid-add-area = Añadir una zona
grid-area-undivided = Igual para ambos
grid-area-divided = Una por jugador
grid-key-pieces = Piezas
grid-key-pieces-help = Cada tipo de pieza, con sus formas de moverse y de colocarse.
grid-entry-piece = Pieza
grid-add-piece = Añadir una pieza
grid-key-turn = Turno
grid-key-turn-help = Los pasos que da un jugador en un turno, por orden.
grid-entry-step = Paso
grid-add-step = Añadir un paso
grid-key-endings = Finales
grid-key-endings-help = Las formas en que termina la partida. Cada una se fija en ciertas piezas de un jugador y comprueba una condición.
grid-entry-ending = Final
grid-add-ending = Añadir un final

## The board

grid-key-start = Inicio
grid-key-start-help = Un dibujo de las filas, de arriba abajo: la letra de una pieza, `.` para una casilla vacía, `x` para un muro y `-` donde no hay casilla.
grid-key-size = Tamaño
grid-key-size-help = Las columnas y las filas de un tablero vacío.
grid-key-grid = Casillas
grid-key-grid-help = Una casilla cuadrada tiene ocho vecinas, y una hexagonal, seis.
grid-choice-grid-square = Cuadradas
grid-choice-grid-hex = Hexagonales
grid-key-wrap = Bordes unidos
grid-key-wrap-help = Una pieza que sale por un borde unido entra por el opuesto.
grid-choice-wrap-none = Ninguno
grid-choice-wrap-sides = Los laterales
grid-choice-wrap-both = Los cuatro
grid-key-first = Quién empieza
grid-key-first-help = El bando que juega el primer turno.
grid-choice-first-white = Las blancas
grid-choice-first-black = Las negras
grid-key-opening-step = La partida empieza en el paso
grid-key-opening-step-help = El paso con el que empieza el primer turno de la partida.
grid-key-area-white = De las blancas
grid-key-area-white-help = Las casillas de la zona que son de las blancas, como `c1 d1`.
grid-key-area-black = De las negras
grid-key-area-black-help = Las casillas de la zona que son de las negras, como `c5 d5`.

## A piece

grid-key-white = Letra (blancas)
grid-key-white-help = Las blancas tienen esta pieza. La letra la representa en los dibujos y en las posiciones.
grid-key-black = Letra (negras)
grid-key-black-help = Las negras tienen esta pieza. La letra la representa en los dibujos y en las posiciones.
grid-key-shared = Letra (compartida)
grid-key-shared-help = La pieza no es de nadie, y cualquiera de los dos jugadores puede moverla o colocarla.
grid-key-moves = Movimientos
grid-key-moves-help = Sus formas de moverse. Si dos llevan a la misma casilla, cuenta la primera.
grid-entry-way = Movimiento
grid-add-way = Añadir un movimiento
grid-key-placed = Colocación
grid-key-placed-help = Cómo se coloca, si no vale cualquier casilla vacía. Algún paso del turno debe colocarla.
grid-key-supply = Reserva
grid-key-supply-help = Solo se puede colocar mientras las piezas con su letra que hay en el tablero no lleguen a este número.
grid-key-promotes = Coronación
grid-key-promotes-help = Se convierte en otra pieza cuando se mueve a ciertas casillas.
grid-key-promotes-on = Dónde
grid-key-promotes-on-help = Las zonas en las que corona.
grid-key-promotes-to = Pasa a ser
grid-key-promotes-to-help = La pieza en la que se convierte.

## A way to move or to place

grid-key-directions = Direcciones
grid-key-directions-help = Hacia dónde puede ir. Adelante es hacia arriba para las blancas, y hacia abajo para las negras.
grid-key-distance = Distancia
grid-key-distance-help = Cuánto avanza por su línea.
grid-distance-exactly = Exactamente
grid-key-over = Pasa sobre
grid-key-over-help = Lo que puede haber en las casillas por las que pasa.
grid-key-leap = Saltos
grid-key-leap-help = Salta unas casillas en una dirección y otras en perpendicular, por encima de lo que haya. El caballo del ajedrez salta 2 y 1.
grid-entry-leap = Salto
grid-add-leap = Añadir un salto
grid-key-onto = Se detiene en
grid-key-onto-help = Lo que puede haber en la casilla donde se detiene. Si hay una pieza, la captura.
grid-key-pushes = Empuja
grid-key-pushes-help = Si se detiene sobre una pieza, no la captura, sino que la empuja a la casilla siguiente, que debe estar vacía.
grid-key-from = Solo desde
grid-key-from-help = Dónde debe empezar el movimiento.
grid-key-again = Sigue capturando
grid-key-again-help = Tras una captura, la misma pieza debe seguir capturando mientras pueda.
grid-key-next-to = Junto a
grid-key-next-to-help = Lo que debe haber en alguna casilla vecina.
grid-key-falls = Cae
grid-key-falls-help = La casilla de debajo no puede estar vacía.
grid-key-seen-from-last = A la vista del último paso
grid-key-seen-from-last-help = La casilla está en una línea de casillas vacías que sale de donde terminó el último paso de este turno.
grid-key-to = Solo a
grid-key-to-help = Dónde debe terminar. Descarta las demás casillas, pero no hace que un desplazamiento se detenga antes.
grid-key-not-to = Nunca a
grid-key-not-to-help = Dónde no puede terminar. Descarta esas casillas, pero no hace que un desplazamiento se detenga antes.
grid-key-captures = Captura
grid-key-captures-help = Las piezas rivales que se retiran cuando llega. Para capturar ocupando su casilla, deja que se detenga sobre piezas rivales.
grid-key-flips = Voltea
grid-key-flips-help = Las piezas rivales que se convierten en copias suyas cuando llega.
grid-key-around = En las direcciones
grid-key-around-help = Las direcciones en las que busca vecinas, encierra piezas rivales o queda a la vista.
grid-key-must-take = Debe llevarse algo
grid-key-must-take-help = Solo es legal si captura o voltea alguna pieza.
grid-key-compulsory = Obligatorio
grid-key-compulsory-help = Si en un paso es legal alguna jugada obligatoria, solo valen las obligatorias.
grid-choice-distance-any = Cualquiera
grid-choice-distance-farthest = Hasta el tope
grid-choice-distance-pieces-on-line = Según las piezas de su línea
grid-choice-directions-all = Todas
grid-choice-directions-straight = Horizontal y vertical
grid-choice-directions-diagonal = Diagonal
grid-choice-directions-forward = Adelante
grid-choice-directions-backward = Atrás
grid-choice-directions-sideways = A los lados
grid-choice-directions-forward-diagonal = Diagonal adelante
grid-choice-directions-backward-diagonal = Diagonal atrás
grid-choice-contents-empty = Casillas vacías
grid-choice-contents-own = Piezas propias
grid-choice-contents-enemy = Piezas rivales
grid-choice-contents-shared = Piezas compartidas
grid-choice-victims-adjacent = Las rivales vecinas
grid-choice-victims-bracketed = Las que encierra
grid-choice-victims-jumped = Las que salta

## A step of the turn

grid-key-move = Mover
grid-key-move-help = Las piezas entre las que el jugador elige una para moverla.
grid-key-place = Colocar
grid-key-place-help = Las piezas entre las que el jugador elige una para colocarla.
grid-key-if-stuck = Si no se puede
grid-key-if-stuck-help = Qué ocurre cuando toca este paso y no hay forma legal de darlo.
grid-choice-stuck-lose = El jugador pierde
grid-choice-stuck-win = El jugador gana
grid-choice-stuck-draw = Hay empate
grid-choice-stuck-skip = Se omite
grid-key-reason = Nombre de ese final
grid-key-reason-help = Cómo figura en los registros y en el laboratorio una partida que termina porque este paso es imposible.

## An ending

grid-choice-links-all = Todas
grid-choice-links-straight = Horizontal y vertical
grid-choice-links-diagonal = Diagonal
grid-key-result = Resultado
grid-key-result-help = Lo que supone para el jugador que cumple la condición.
grid-choice-result-win = Victoria
grid-choice-result-lose = Derrota
grid-choice-result-draw = Empate
grid-key-player = Para
grid-key-player-help = Quién puede cumplir la condición.
grid-choice-player-both = Cualquier jugador
grid-choice-player-white = Las blancas
grid-choice-player-black = Las negras
grid-key-piece = Solo estas piezas
grid-key-piece-help = Los tipos de pieza que cuentan, si no son todos los del jugador. Las piezas compartidas solo cuentan si se indican aquí.
grid-key-on = Situadas en
grid-key-on-help = Solo cuentan las piezas que están aquí.
grid-key-links = Direcciones
grid-key-links-help = Las direcciones de la línea, o aquellas en las que se enlazan las piezas vecinas.
grid-key-at-least = Como mínimo
grid-key-at-least-help = Hay al menos este número de esas piezas. Un final sin otra condición pide una.
grid-key-at-most = Como máximo
grid-key-at-most-help = Esas piezas no pasan de este número.
grid-key-line = En línea
grid-key-line-help = Hay este número de esas piezas en línea, sin huecos.
grid-key-shape = En una figura
grid-key-shape-help = Cubren este dibujo, como `oo/oo`: `o` para una pieza, `.` para cualquier cosa y `/` entre las filas.
grid-key-joins = Uniendo
grid-key-joins-help = Un mismo grupo de esas piezas tiene alguna en cada una de estas zonas.
grid-key-one-group = En un solo grupo
grid-key-one-group-help = Hay al menos una de esas piezas, y todas están enlazadas.
grid-key-most = Mayoría al final
grid-key-most-help = Ningún bando puede jugar, y el jugador tiene más de esas piezas que su rival.
