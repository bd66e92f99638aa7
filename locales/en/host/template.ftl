### The comments in the file of a new variant. Each stands on one line.

template-how-to-change = To change a value, take away the # in front of it.
# $values is domain-integer, domain-flag, or a list of choices.
template-values = It may be { $values }.
# A choice as it is written in the file, and what the form calls it.
template-choice = { $value } ({ $label })
template-draws = 0 switches a rule off. The limit counts both players' turns.
template-sides = What the players are called.
template-translations = The names in other languages, each under its tag, such as es or hu.

## Examples of names: for the two sides, for a piece, and for several. The piece should be masculine.

template-white = Red
template-black = Blue
template-piece = ox
template-pieces = oxen

## Rules that are written out whole.

template-spelled-out = The whole rules are in this file, and any of them can be changed.
template-inherited-rules = These are the rules that it inherits. Write a key to change it, or give it the value false to take it out.
