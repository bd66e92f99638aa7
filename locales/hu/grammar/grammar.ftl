### What every other message relies on: numbers, lists and nouns.

language-name = Magyar

decimal-number = { $whole },{ $fraction }

list-or = { $others } vagy { $last }
list-and = { $others } és { $last }

# A suffix cannot be guessed, so Hungarian sentences keep a variant's names in the nominative singular.
noun = { $name }
    .plural = { $name }
    .gender = neuter
    .number = singular
