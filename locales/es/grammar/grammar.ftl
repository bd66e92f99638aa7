### What every other message relies on: numbers, lists and nouns.

language-name = Español

decimal-number = { $whole },{ $fraction }

list-or = { $others } o { $last }
list-and = { $others } y { $last }

# A name that begins with a plural article, as "las rojas" does, takes a plural verb.
noun = { $name }
    .plural = { $name }s
    .gender = masculine
    .number =
        { FIRST_WORD($name) ->
            [las] plural
            [los] plural
           *[other] singular
        }
