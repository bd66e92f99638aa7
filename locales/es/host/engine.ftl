### Why the computer could not search, prove or count.

## Searches

engine-game-over = la partida ha terminado ({ $outcome })
engine-no-memory = no fue posible reservar { $megabytes } MB de memoria
engine-no-threads =
    { $started ->
        [one] solo se pudo iniciar { $started } de { $wanted } hilos ({ $reason }); pide menos
       *[other] solo se pudieron iniciar { $started } de { $wanted } hilos ({ $reason }); pide menos
    }

## Listing every position of a variant, to solve it

engine-listing-too-many-positions = esta variante es demasiado grande para resolverla en este ordenador: se puede llegar a más de { $limit } posiciones, y en la memoria no caben más. Prueba con un tablero más pequeño o con menos fichas
engine-listing-game-over = la partida ha terminado
engine-listing-cancelled = se canceló la operación
