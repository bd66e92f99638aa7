### The lab, where the computer plays a variant against itself. A level is the computer's strength, from 0 to 8.

## Refusals

lab-game-over = the game is over before the lab starts ({ $outcome })
lab-sweep-values = `{ $text }` must name 1 to { $most } values, as in 4..7 or a,b
# $setting is an option with its value, such as "width=4".
lab-sweep-start = the position does not fit with { $setting }: { $reason }

## A share, with its 95% interval. Every $share, $high and $low below is one, unless a comment says otherwise.

lab-share = { $percent }% ({ $low }–{ $high }%)

## Findings about one variant. A decided game is one that somebody won.

# $value is a sentence without its full stop, such as "White wins in 3".
lab-proven = Proven: { $value }. The games below are only a sample.
lab-too-few-decided = Too few games were decided to say whether it is fair.
lab-edge = At level { $level }, { $player } has the edge, with { $share } of the decided games.
lab-close-to-fair = At level { $level } it is close to fair: { $player } won { $share } of the decided games.
lab-no-edge-shown = At level { $level }, neither side is shown to have the edge: { $player } won { $share } of the decided games.
lab-skill-pays = Skill pays: level { $stronger } took { $share } of the points from level { $weaker }.
lab-mostly-copies = Most games were copies of others, so the intervals describe few lines of play.
# $turns is a list of turns in notation, each with its share of the points.
lab-best-first-turns = The first turns that scored best: { $turns }.

## How variants differ. $most and $least are the names of two variants.

lab-compare-too-few = A comparison needs { $count } games of each.
lab-compare-wins = { CAPITAL($player) } wins more of the decided games in { $most }, { $high }, than in { $least }, { $low }.
# In English $ending is an id, such as "turn-limit". In every other language it is a whole clause, such as "the limit
# of 100 turns is reached", so put it in quotation marks or after a colon.
lab-compare-ending = More games end by { $ending } in { $most }, { $high }, than in { $least }, { $low }.
lab-compare-skill = The stronger player scores more in { $most }, { $high }, than in { $least }, { $low }.
# Here $high and $low are mean numbers of turns, such as 12.9.
lab-compare-length = Games are longer in { $most }, { $high } turns, than in { $least }, { $low }.
lab-compare-no-difference = These games show no difference that chance could not explain.

## The headings of the rows of a table, which has a column for each variant

lab-row-games = Games
# The cell of that row: how many games there were, and how many of them differ.
lab-cell-games = { $games }, { $distinct } distinct
lab-row-wins = { CAPITAL($player) } wins
lab-row-own-draws = Draws by the game's rules
lab-row-host-draws = Draws by repetition or limit
lab-row-length = Turns in a game
lab-row-branching = Legal turns, on average
lab-row-skill = Level { $stronger } against level { $weaker }
# In English $ending is an id. In every other language it is a whole clause, so put it after a colon.
lab-row-ending = Ends by { $ending }
