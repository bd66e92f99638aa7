### Plugins: loading them, what their rules refuse, and how they fail.

## A game's words, where the host supplies them.

# For a plugin that gives no whole sentence. $due is in English, and completes "White to …", as "place a stone" does.
# In another language, set it apart, as after a colon.
phase-due = { CAPITAL($player) } to { $due }

## The values that an option takes. Each stands alone, or ends "it must be …". `true` and `false` are written so in files.

domain-integer = { $min } to { $max }
domain-flag = true or false
# The value of an option that is a switch.
option-flag-on = yes
option-flag-off = no

## Refusals. Each is a clause without a full stop.

# $why is the plugin's own clause.
plugin-refuses-options = the plugin `{ $plugin }` refuses these options: { $why }
refusal-too-long = the text is { $length } bytes long; the limit is { $limit }
refusal-game-over = the game is over
# Joins the faults of a position, which are clauses.
refusal-also = { $earlier }; also, { $later }

## A library that was not loaded. In each reason, "it" is the library.

load-refused = { $path } was not loaded: { $fault }
load-missing = it cannot be read: there is no such file
load-forbidden = it cannot be read: permission is denied
load-unreadable = it cannot be read: { $reason }
load-not-a-file = it is not a file
load-not-a-library = it is not a library for this system: { $reason }
load-no-process = no process could be started to try it: { $reason }
load-no-thread = no thread could be started to load it: { $reason }
load-crashed = it crashed while loading; it may be cut short, or built for another system
load-timed-out = it was still loading after { $seconds } seconds
load-panicked = loading it failed
load-no-entry = it has no symbol `tablas_entry`, so it is not a Tablas plugin
# The table is the plugin's table of calls.
load-no-table = its entry gave no table
load-other-version = its table is version { $found }; this Tablas reads version { $supported }
load-null-call = a call in its table is null
# $holder is the path of another library.
load-id-taken = the id `{ $id }` is taken by { $holder }
load-defaults-refused = the plugin `{ $plugin }` refuses its default options: { $reason }
load-defaults-failed = the plugin `{ $plugin }` failed: { $misconduct }

## A plugin that failed.

plugin-failed = the plugin `{ $plugin }` ({ $file }) failed: { $misconduct }
plugin-failed-built-in = the plugin `{ $plugin }` (built in) failed: { $misconduct }
# A line of its own, below the failure.
plugin-detail-position = position: { $position }
# Stands for a position that the plugin cannot write. $words is a list of numbers.
plugin-detail-state = the state { $words }

## What a plugin did wrong, for its author. "It" is the plugin, and a word is a number of 64 bits.

# The plugin's own text, such as that of a panic.
misconduct-call-failed = { $reason }
misconduct-no-reason = it gave no reason
misconduct-unreadable-answer = its answer is unreadable: { $reason }
misconduct-state-length = a state has the wrong number of words
misconduct-unknown-kind = it gave kind { $kind }, and the game has { $count }
misconduct-unknown-site = it gave site { $site }, and the board has { $count }

misconduct-unreadable-manifest = its manifest is unreadable: { $reason }
misconduct-bad-id = `{ $id }` is no id; use small letters, digits, `-` and `_`
misconduct-bad-default = the default of `{ $option }` is { $default }; it must be { $allowed }
misconduct-unreadable-options = its options are unreadable: { $reason }

# $count is never 1.
misconduct-count =
    { $counted ->
        [words] it describes { $count } words in a state; there must be 1 to { $most }
        [sites] it describes { $count } sites; there must be 1 to { $most }
        [kinds] it describes { $count } kinds of piece; there must be 1 to { $most }
        [phases] it describes { $count } phases; there must be 1 to { $most }
       *[endings] it describes { $count } endings; there must be 1 to { $most }
    }
misconduct-no-ground = it describes no site on level 0
misconduct-support-not-lower = { $site } rests on a site that is not lower
misconduct-far-coordinate = a coordinate is more than { $limit } cells from the origin
misconduct-bad-symmetry = a symmetry does not list every site once
misconduct-wording-counts = in another wording, it describes another number of words, sites, kinds, phases, endings or paragraphs

misconduct-unknown-status = it gave a phase or ending that it does not describe: the status code is { $code }
misconduct-no-step = it lists no step in a game that goes on
misconduct-list-too-long = it asks for a list of { $length } entries
misconduct-too-many-turns = the game comes to a position with more turns than can be listed; give a turn fewer steps, or the pieces fewer choices
misconduct-ragged-list = the length of its list of turns is { $length } words; it must be a multiple of { $stride }
misconduct-turn-too-long = a turn has more than { $limit } steps
# A glance is a plugin's quick look one turn ahead, and a playout is a fast game to the end.
misconduct-unknown-glance = it gave an unknown glance
misconduct-playout-too-long = a playout's count of turns is { $turns }; its limit was { $limit }

misconduct-setup-does-not-fit = a setup does not match the described sites, kinds and phases
misconduct-no-fault = it refused a setup without naming a fault
misconduct-read-unlisted-step = it read `{ $text }` as a step that it does not list
misconduct-read-partial-turn = it read `{ $text }` as less than a whole turn
misconduct-other-gestures = its gestures are not for the steps that were asked

# Here a table is one of perfect play.
misconduct-unreadable-plan = its table's plan is unreadable: { $reason }
misconduct-negative-time = its table's plan has a time below zero
misconduct-unreadable-totals = its table's totals are unreadable: { $reason }
misconduct-totals-overflow = its table's totals are too large to add up
misconduct-unknown-value = its table gave a value of too many turns: the code is { $code }

## Options that have parts

domain-text = text in quotes
domain-table = a table
# $each is what one item may be.
domain-list = a list, each { $each }
domain-tuple = a list of { $count }, each { $each }
# A button, where the plugin has no words of its own.
option-add-entry = Add
# $entry is like "Step".
option-numbered-entry = { $entry } { $number }
