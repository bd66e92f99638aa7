### What every other message relies on: numbers, lists and nouns.

# The name of this language, in itself.
language-name = English

decimal-number = { $whole }.{ $fraction }

# A list of alternatives, and of things that go together. $others is all but the last, with commas between them.
list-or = { $others } or { $last }
list-and = { $others } and { $last }

# A name that a variant gives to a piece or a side. The attributes are the forms that the variant does not state.
noun = { $name }
    .plural = { $name }s
    .gender = neuter
    .number = singular
