### Why the computer could not search, prove or count. Each of these may follow a colon.

## Searches

# $outcome is a whole clause, such as "White wins: the neutron is home".
engine-game-over = the game is over ({ $outcome })
engine-no-memory = { $megabytes } MB of memory could not be had
# $reason is the operating system's own text.
engine-no-threads = only { $started } of { $wanted } threads could be started ({ $reason }); ask for fewer

## Listing every position of a variant, to solve it

# A site is a place where a piece can stand. $sites is always more than $limit, which is 40.
engine-listing-too-many-sites = this variant is too large to solve: it has { $sites } sites, and its plugin offers no table for it; without one the limit is { $limit }
# $limit is always in the thousands or millions.
engine-listing-too-many-positions = this variant is too large to solve: more than { $limit } positions can be reached
engine-listing-game-over = the game is over
# "It" is the solving of a variant.
engine-listing-cancelled = it was cancelled
