### Reading and saving files, and what can be wrong with their text.

## The report of a problem. Each of these words stands before a colon, as in a compiler's report.

problem-error = error
problem-warning = warning
problem-help = help
# The last line of a long list of reports.
problem-and-more =
    { $count ->
        [one] and { $count } more problem
       *[other] and { $count } more problems
    }
spelling-did-you-mean = did you mean `{ $word }`?

## Reading and saving. $path is a file's path, and $reason is one of the store-… messages or the system's own words.

file-unreadable = { $path } cannot be read: { $reason }
file-not-a-file = { $path } is not a file
file-too-large = { $path } is too large; the limit is { $megabytes } MB
file-not-saved = { $path } could not be saved: { $reason }
file-exists-already = { $path } exists already, and was left as it is
file-not-moved = { $path } could not be moved: { $reason }
file-cannot-be-watched = variant files cannot be watched: { $reason }
# TABLAS_HOME is an environment variable.
home-missing = there is no home folder; set TABLAS_HOME to a folder for Tablas to use
home-unusable = TABLAS_HOME cannot be used: { $reason }

## Why the disk refused. Each follows a colon.

store-not-found = there is no such file or folder
store-already-exists = something has that name already
store-permission-denied = permission is denied
store-full = the disk is full
store-read-only-disk = the disk is read-only
store-read-only-file = the file is read-only
store-names-a-folder = that is the name of a folder
store-not-a-file = something that is not a file has that name
store-not-a-folder = a part of the path is not a folder

## Encodings.

# $name is a file's path.
decode-not-text = { $name } is not a text file
# The report points at the place. $encoding is UTF-8, UTF-16LE or UTF-16BE.
decode-malformed = this is not { $encoding }; the file is damaged, or in a legacy encoding such as Windows-1252
decode-save-as-utf8 = save the file as UTF-8

## Slips of TOML syntax. The report points at the place, and each …-help is the advice under it.

toml-curly-quotes = curly quotes, as a word processor types them, are not TOML
toml-curly-quotes-help = write straight quotes: "…"
toml-odd-space = there is a no-break or invisible space here
toml-odd-space-help = replace it with an ordinary space
toml-markdown-fence = this line is a Markdown fence, not TOML
toml-markdown-fence-help = delete it
toml-repeated-table = `{ $name }` is already given above
toml-repeated-table-help = put the two together; or, if each is an entry of a list, begin each with `[[{ $name }]]`
# true and false are TOML's own words, and stay as they are.
toml-missing-quotes = this is not a number, true or false, so it needs quotes
toml-missing-quotes-help = write { $key } = "{ $value }"
toml-stray-line = this line is not TOML, and was passed over

## Unknown keys. $key is as the file has it, and $known is a list of keys with commas between, which may be empty.

toml-no-such-key = there is no key `{ $key }`
toml-no-such-option = there is no option `{ $key }`
toml-known-keys =
    { GIVEN($known) ->
        [no] the keys here are: none
       *[yes] the keys here are: { $known }
    }
toml-known-options =
    { GIVEN($known) ->
        [no] the options here are: none
       *[yes] the options here are: { $known }
    }

## Wrong values. $key and $value are as the file has them. $expected is a whole clause, such as the toml-must-be-… below.

toml-wrong-value = { $key } is { $value }; { $expected }
toml-wrongly-a-table = { $key } is a table; { $expected }
toml-wrongly-a-list = { $key } is a list; { $expected }
toml-must-be-text = it must be text in quotes
# true and false are TOML's own words, and stay as they are.
toml-must-be-flag = it must be true or false
toml-must-be-whole-number = it must be a whole number, { $least } to { $most }
toml-must-be-in-range = it must be { $least } to { $most }
# $choices is a list such as "a", "b" or "c".
toml-must-be-one-of = it must be { $choices }
toml-must-be-table = it must be a table, headed [{ $header }]
