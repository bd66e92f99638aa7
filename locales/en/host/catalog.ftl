### Variants and their files.
###
### Keys, tables and values of a file, such as `extends`, [start] and plugin = "…", stay as they are in every language.
### $file is a file's path, or the id of a variant that has no file. Each …-help is the advice under a problem.

## The last paragraph of a variant's rules. $repetitions is at least 2, and $turns counts both players' turns.

variant-drawn-by-repetition = The game is drawn when a position occurs { $repetitions } times.
variant-drawn-by-limit =
    { $turns ->
        [one] The game is drawn after { $turns } turn in all.
       *[other] The game is drawn after { $turns } turns in all.
    }
variant-drawn-by-either =
    { $turns ->
        [one] The game is drawn when a position occurs { $repetitions } times, or after { $turns } turn in all.
       *[other] The game is drawn when a position occurs { $repetitions } times, or after { $turns } turns in all.
    }

## Problems of a file as a whole.

variant-too-large = { $file } is too large; the limit for a variant is { $megabytes } MB
variant-id-is-shipped = { $file } has the same id, `{ $id }`, as a shipped variant
# $other is another file's path.
variant-id-is-shared = { $file } has the same id, `{ $id }`, as { $other }
variant-id-is-shared-help = rename the file
# $reason is a whole clause.
variant-problem-in-file = { $file }: { $reason }
# Under a problem that lies in an ancestor's file. $parent is that ancestor's id.
variant-inherited-help = { $file } inherits this from `{ $parent }`

## Finding a variant, and the one that it extends.

variant-not-found = there is no variant `{ $id }`
# `tablas variants` is a command.
variant-not-found-help = `tablas variants` lists them
variant-parent-file-not-found = there is no file { $path }
# $ids is such as: a → b → a
variant-extends-circle = `extends` goes round in a circle: { $ids }
variant-extends-too-deep = `extends` goes too deep; the limit is { $limit }
# Warnings that `extends` could mean two things. $beside and $parent are paths.
variant-parent-is-shipped = `{ $name }` is the shipped variant here, not { $beside } beside this file
variant-parent-is-listed = `{ $name }` is { $parent } here, not { $beside } beside this file
variant-parent-passed-over-help = to extend that file, write: extends = "{ $name }.toml"

## Keys and values. Each variant-must-be-… follows "board is 3;", as the toml-must-be-… do.

variant-key-belongs-at-top = `{ $key }` is in the wrong place; it belongs at the top of the file, before any table
variant-key-belongs-under = `{ $key }` is in the wrong place; it belongs under [{ $table }]
variant-must-be-colour = it must be a colour such as "dark green" or "#d0342c"
variant-must-be-repetitions = it must be 0 (off) or 2 to { $most }, or the game is drawn before it starts

## The plugin and its options.

variant-plugin-not-found = there is no plugin `{ $id }`
# $ids is a list with commas between.
variant-plugin-not-found-help = the plugins are: { $ids }
variant-without-rules = { $file } names neither a plugin nor a variant that it extends
variant-without-rules-help = begin it with a line such as: plugin = "{ $example }"
variant-option-unsupported = `{ $key }` takes a kind of value that this version of Tablas cannot read
# "This" is a game or a set of puzzles.
variant-other-revision = this was saved under other rules: `{ $plugin }` is at revision { $revision } here

## The start position. $fault and $ending are whole clauses of the plugin's.

variant-start-unfit = the start position does not fit: { $fault }
variant-start-over = the game is over before it starts: { $ending }
variant-start-inherited-help = give [start] a position that fits, or position = "" for the game's own

## Names and translations.

variant-not-a-language = `{ $tag }` is not the tag of a language
variant-not-a-language-help = head a translation with a tag such as [translations.hu], [translations.es] or [translations.pt-BR]
variant-key-not-translated = `{ $key }` is the same in every language; it belongs under [look], outside the translations
# $key is `plural` or `gender`.
variant-form-without-name = `{ $key }` describes a name, and this piece has none in this language
variant-form-without-name-help = add `name` beside it

## Giving a variant an id, which is the name of its file.

variant-id-unusable = `{ $id }` cannot be an id; use up to { $longest } letters, digits, `-` and `_`
variant-id-taken = { $path } exists already; choose another id
variant-id-taken-by-shipped = `{ $id }` is a shipped variant; choose another id
variant-not-renamed = { $path } could not be renamed: { $reason }
# After a variant was renamed. $path is the file of one that extends it.
variant-still-extends-old-id = { $path } still extends the old id: { $reason }

## Changing a file's text through the form.

variant-edit-syntax = the text has a fault of syntax; mend that first
variant-edit-not-a-table = `{ $key }` is not a table

## Options that have parts. Each variant-must-be… follows "size is 3;".

# $values is like "a list of 2, each 1 to 19".
variant-must-be = it must be { $values }
variant-must-be-table = it must be a table, as in { $key } = {"{"} … {"}"}
variant-too-many-entries = `{ $key }` has { $count } entries; the limit is { $most }
variant-too-few-entries = `{ $key }` has too few entries; give it at least { $least }, or leave it out
# Under a name that the rules do not have. $known is a list with commas between.
variant-known-names = there are: { $known }
variant-nothing-to-remove = `false` takes out what a parent has, and none has `{ $key }`
variant-new-name = no parent has `{ $key }`, so this adds something new and changes nothing that is inherited
variant-inherited-rival = `{ $key }` is inherited; to be rid of it, write `{ $key } = false` here
variant-numbered-key = there is no entry `{ $key }` to change; `--set` counts those that a list has from 1, and a file gives the whole list
variant-spell-out-help = for a rule that has no option, spell out the rules: in the Invent tab, or with `tablas new ID --from VARIANT --spell-out`
variant-cannot-spell-out = the rules of { $game } cannot be spelled out; its options are all that can be changed
