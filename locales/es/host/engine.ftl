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

engine-listing-too-many-sites = esta variante es demasiado grande para resolverla: tiene { $sites } lugares y su plugin no sabe generar su tabla; en ese caso, el límite es { $limit }
engine-listing-too-many-positions = esta variante es demasiado grande para resolverla: se puede llegar a más de { $limit } posiciones
engine-listing-game-over = la partida ha terminado
engine-listing-cancelled = se canceló la operación
