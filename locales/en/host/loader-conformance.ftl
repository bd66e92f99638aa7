### `tablas check` on a plugin, for its author. Words in backticks are the names of calls, and stay as they are.

## The report. Each detail is a line of its own, below what is wrong.

# $promise is one of the clauses below.
conformance-broken = this does not hold: { $promise }
conformance-refuses-its-own = it refuses what it made itself: { $refusal }
conformance-detail-options = options: { $options }
# $language is a tag, such as `hu`.
conformance-detail-language = language: { $language }
conformance-detail-seed = seed: { $seed }
# $options is a list such as `size = 2`, and $why the plugin's reason for refusing them.
conformance-refused-options = { $options }: { $why }

## Promises of the description and the options.

promise-identified =
    { $identifier ->
        [site-name] every site has its name
        [kind-id] every kind of piece has its id
        [kind-name] every kind of piece has its name
        [ending-id] every ending has its id
        [phase-name] every phase has its name
       *[option-name] every option has its name
    }
promise-distinct =
    { $identifier ->
        [site-name] only one site has the name `{ $value }`
        [kind-id] only one kind of piece has the id `{ $value }`
        [kind-name] only one kind of piece has the name `{ $value }`
        [ending-id] only one ending has the id `{ $value }`
        [phase-name] only one phase has the name `{ $value }`
       *[option-name] only one option has the name `{ $value }`
    }
promise-id-not-reserved = no kind of piece has the id `{ $id }`, which [look] uses for itself
promise-ending-has-text = every ending has a text
promise-phase-says-due = every phase says what is due
promise-lower-levels-first = the sites are listed with the lower levels first
promise-site-stands-alone = no other site of its level lies where { $site } does
promise-equal-kinds = with a colour swap, both players have as many kinds of piece
promise-option-in-domain = an open game has a value of `{ $option }` that is { $allowed }
promise-option-kept = `{ $option }` keeps the value that it is given
promise-no-other-option = an open game has no option that the manifest lacks
promise-reopens = the options of an open game give the same game again

## Promises that hold in every position. A word is a number of 64 bits.

promise-position-reads-back = a position reads back as it was written
promise-equal-words = equal positions have equal words
promise-same-mover = the setup and the status name the same mover
promise-within-supply = the board never holds more of `{ $kind }` than its supply
promise-supported = the piece on { $site } has a piece on each site that it rests on
promise-steps-in-order = the steps are always listed in the same order
promise-moves-a-piece = what a step moves first is a piece
promise-step-can-be-made = a step takes one or two clicks, or has a label
promise-distinct-gestures = no two steps have the same gesture
promise-turns-match-steps = `turns` lists what `steps` and `play` lead to
promise-play-returns-status = `play` returns the status of the state that it leaves
promise-name-is-one-word = `{ $name }` is one word without brackets
promise-name-is-unique = only one turn is named `{ $name }`
promise-name-reads-back = `{ $name }` reads back as the same turn
# A glance is a plugin's quick look one turn ahead, and a playout is a fast game to the end.
promise-likely-turns = the likely turns are legal, no more than were asked for, and in the same order however many that is
promise-exact-glance = the glance is exact
promise-evaluation-in-range = an evaluation is from -10,000 to 10,000
promise-playout-is-legal = a playout keeps the rules
promise-playout-returns-status = a playout returns the status of the state that it leaves
promise-playout-counts-turns = a playout counts its turns, and keeps to its limit

## Promises of mirror images. $mirror is one of the two names, as the subject, and $image is a position.

promise-mirror-symmetry = symmetry { $number }
promise-mirror-colour-swap = the colour swap
promise-mirror-keeps-supports = { $mirror } keeps what each site rests on
promise-image-is-legal = { $mirror } gives a position that keeps the rules, but { $refusal }
promise-image-is-held = { $mirror } gives a position that the game can hold
promise-image-same-result = { $mirror } plays the same, so its image `{ $image }` has the same result
promise-image-as-many-turns = { $mirror } plays the same, so its image `{ $image }` has as many turns
promise-image-same-turn-results = { $mirror } plays the same, so its image `{ $image }` has as many turns that win, lose and draw
promise-image-has-every-turn = { $mirror } plays the same, so its image `{ $image }` has the image of every turn

## Promises of a game in another language, or with a variant's names.

promise-worded-opens-alike = in every wording, the same options are accepted and refused
promise-worded-same-description = in every wording, nothing but the text of the description changes
promise-worded-same-notation = in every wording, positions and turns are written and read the same
promise-worded-same-gestures = in every wording, nothing but the label of a gesture changes
promise-worded-same-faults = in every wording, a setup has the same faults in the same order
promise-worded-known-option = the words for `{ $option }` are for an option of the manifest, and for its own choices
