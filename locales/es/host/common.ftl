### Words that several parts of the host use.
###
### The reader is "tú", and buttons and menus are infinitives. Quotation marks are «these». A no-break space precedes %.
### A side never follows "de" or "a", which would have to merge with "el"; its verb agrees through $player-number.
###
###   game: partida (one that is played), juego (its rules)    record: registro          side: bando
###   turn: turno       step: movimiento (paso, for a plugin's author)                   line: línea
###   site: lugar       piece: pieza      start position: posición inicial               level: nivel
###   draw: empate (never "tablas")       table: tabla         resign: rendirse          take back: rectificar
###   puzzle: problema  set: colección    worksheet: hoja de ejercicios                  hint: pista
###   computer: la máquina                solver: solucionador proven: demostrado        review: revisar
###   mistake: error    fault: fallo      problem in a file: incidencia                  sound: válido
###   to fit: encajar   kept: conservado  shipped: incluido    to extend: extender       to sweep: variar
###   file: archivo     key: clave        delete: eliminar     erase: borrar             plugin: plugin

## The two sides, where a variant does not name them.

side-white = las blancas
    .gender = feminine
    .number = plural
side-black = las negras
    .gender = feminine
    .number = plural
