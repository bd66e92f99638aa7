### What the grid plugin calls pieces, areas and directions. These are the parts from which its sentences are made.
###
### An argument never takes a suffix, so each part has the one form that all its sentences are built around.

## Names that pieces commonly have. After a number a noun stays singular, and so does its plural here.
## Only `piece` is "bábu", since the rules use that word for a piece of any kind.

grid-noun-amazon = amazon
    .plural = amazon
    .gender = neuter
grid-noun-arrow = nyíl
    .plural = nyíl
    .gender = neuter
grid-noun-ball = golyó
    .plural = golyó
    .gender = neuter
grid-noun-bishop = futó
    .plural = futó
    .gender = neuter
grid-noun-blob = paca
    .plural = paca
    .gender = neuter
grid-noun-disc = korong
    .plural = korong
    .gender = neuter
grid-noun-fox = róka
    .plural = róka
    .gender = neuter
grid-noun-hound = kopó
    .plural = kopó
    .gender = neuter
grid-noun-king = király
    .plural = király
    .gender = neuter
grid-noun-knight = huszár
    .plural = huszár
    .gender = neuter
grid-noun-man = gyalog
    .plural = gyalog
    .gender = neuter
grid-noun-neutron = neutron
    .plural = neutron
    .gender = neuter
grid-noun-pawn = gyalog
    .plural = gyalog
    .gender = neuter
grid-noun-piece = bábu
    .plural = bábu
    .gender = neuter
grid-noun-queen = vezér
    .plural = vezér
    .gender = neuter
grid-noun-rook = bástya
    .plural = bástya
    .gender = neuter
grid-noun-soldier = katona
    .plural = katona
    .gender = neuter
grid-noun-stone = kő
    .plural = kő
    .gender = neuter
grid-noun-tower = torony
    .plural = torony
    .gender = neuter
grid-noun-wall = fal
    .plural = fal
    .gender = neuter

## A piece in one colour, and with its article

grid-white-piece = világos { $piece }
    .plural = világos { $piece-plural }
    .gender = { $piece-gender }
grid-black-piece = sötét { $piece }
    .plural = sötét { $piece-plural }
    .gender = { $piece-gender }
grid-a-piece = { $piece-indefinite }
grid-the-piece = { $piece-definite }

## What a cell holds: nominative, without an article.

grid-contents =
    { $what ->
        [own] saját bábu
        [enemy] ellenséges bábu
        [shared] közös bábu
       *[empty] üres mező
    }

## Areas. Each answers "hol?", so a move begins or ends there, and never goes from or to it.

grid-area-top = a legfelső sorban
grid-area-bottom = a legalsó sorban
grid-area-left = a tábla bal szélén
grid-area-right = a tábla jobb szélén
grid-area-corners = valamelyik sarokban
grid-area-own-home = a te kezdősorodon
grid-area-opponent-home = az ellenfeled kezdősorán
grid-area-whole = { A_AZ($area) } „{ $area }” területen
grid-area-own = a te „{ $area }” területeden
grid-area-opponent = az ellenfeled „{ $area }” területén

## Directions, as adverbs.

grid-direction =
    { $direction ->
        [straight] vízszintesen vagy függőlegesen
        [diagonal] átlósan
        [forward] előre
        [backward] hátra
        [sideways] oldalra
        [forward-diagonal] átlósan előre
        [backward-diagonal] átlósan hátra
       *[all] bármely irányban
    }

## What a step lets a player do. These are nouns, since a verb would need a suffix on $pieces.

grid-action-move = { $pieces } mozgatása
grid-action-place = { $pieces } lerakása
