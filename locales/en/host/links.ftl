### Links that carry a game, a variant or puzzles.

link-no-address = a link needs the address of a site that runs Tablas, such as https://example.org/tablas/
link-bad-address = `{ $found }` is not a web address; one looks like https://example.org/tablas/
link-too-long = this is too much for a link, which holds { $characters } characters; send it as a file
link-not-ours = this is not a link of Tablas, which has `#tablas-1-` after the address
link-other-version = this link is of version { $found }, and this Tablas reads version { $known }; open it in a newer Tablas
link-cut-short = the end of this link is missing; copy all of it, or ask for it again
link-stray-character = this link is damaged: character { $place } of its code is `{ $found }`, which no link has; ask for it again
link-altered = this link is damaged: some of it has been changed or left out; ask for it again
link-too-large = this link holds more than { $megabytes } MB, which is the most that Tablas opens

## On a worksheet.

worksheet-scan = Scan this to solve the puzzles on a phone.
worksheet-too-much-for-qr-code = so many puzzles do not fit in a QR code; choose fewer, or leave the code out

## In the window.

gui-share = Share a link…
gui-link-title = Share a link
gui-link-purpose = The link holds all of it, with its rules, so nothing is uploaded. It opens in a browser, on a phone too.
# What a link carries.
app-link-puzzles = These puzzles
app-link-game = This game
app-link-position = This position
app-link-variant = This variant
app-link-draft-has-mistakes = this variant has mistakes; mend them first
gui-link-site = Web address of Tablas
# There are always hundreds.
gui-link-length = { $count } characters
gui-link-copy = Copy the link
app-link-copied = Copied the link
gui-print-qr-code = A QR code for phones
