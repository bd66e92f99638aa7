### The comments in the file of a new variant. Each stands on one line.

template-how-to-change = Para cambiar un valor, quita el # que lleva delante.
template-values = Puede ser { $values }.
template-choice = { $value } ({ $label })
template-draws = Con 0, la regla no se aplica. El límite cuenta los turnos de ambos bandos.
template-sides = Cómo se llaman los bandos.
template-translations = Los nombres en otros idiomas, cada uno con su código, como es o hu.

template-white = las rojas
template-black = las azules
template-piece = buey
template-pieces = bueyes

## Rules that are written out whole.

template-spelled-out = Todas las reglas están en este archivo, y se puede cambiar cualquiera.
template-inherited-rules = Estas son las reglas que hereda. Escribe una clave para cambiarla, o dale el valor false para quitarla.
