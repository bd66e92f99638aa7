### The Play tab.

## The heading.

gui-variant-has-changed = The variant's file has changed. This game keeps its rules.
gui-restart-with-new-rules = Restart with the new rules
gui-details-add = Add players and date…
gui-details-change = Change the players, the event and the date
# $result is a clause such as "White wins".
gui-details-result = Result: { $result }
# A person's name, and the side that they play.
gui-details-name-and-side = { $name } ({ $player })

## Who plays. The choices have about 26 letters before they take a second line.

# For screen readers.
gui-seat-of = Who plays { $player }
gui-seat-person = Person
gui-seat-computer = Computer, level { $level }
gui-seat-gentle = Computer, level { $level } (gentle)
gui-seat-full = Computer, level { $level } (full)

## Buttons for the computer's help. They share a line.

gui-hint = Hint
gui-hint-given = Hint: { $turn }
gui-hint-coming = Looking for a hint…
gui-analyse = Analyse
gui-review = Review
gui-review-tip = Find the mistakes of this game
gui-go-on = Go on
gui-go-on-tip = Let the computer move from here
gui-pause = Pause

## Analysis. $verdict is a clause such as "White wins in 3".

gui-analysing = Analysing…
gui-analysis-proven = { $verdict } (proven)
# $player is White, from whose side every estimate is given.
gui-analysis-estimate = Estimates at depth { $depth }; + favours { $player }
# For screen readers: the bar beside the board.
gui-evaluation = Evaluation: { $verdict }
# Stands for $verdict above.
gui-evaluation-unknown = not known yet

## Under the graph of a reviewed game. $better is a turn in notation.

gui-review-mistake = { $turn } was a mistake: { $better } was better.
gui-review-likely-mistake = { $turn } was probably a mistake: { $better } was better.
# The graph's tooltip. $player is White.
gui-review-key = The more light, the better { $player } stands. A red dot is a mistake, and a square a proof.

## The list of turns.

gui-no-turns = No turns yet. Click or drag on the board, or type a turn below.
# For screen readers.
gui-turn = Turn { $number }: { $turn }
gui-turn-mistake = A mistake; { $better } was better
gui-line-promote = Make this the main line
gui-line-cut = Delete from this turn on

## Below the list.

gui-to-start = To the start
gui-turn-back = One turn back
gui-turn-on = One turn on
gui-to-end = To the end
# Turns the board round.
gui-flip = Flip
gui-resign = Resign
gui-comment = Comment on this position
gui-comment-too-long = A comment too long to edit
gui-comment-delete = Delete the comment
gui-type-turn = Type a turn, or paste a game

## More under that graph. $turn is in notation, and $mistakes is how many the main line has.

gui-review-running = Looking closer… { $percent }%. Mistakes so far: { $mistakes }
gui-review-summary =
    { $mistakes ->
        [0] No mistake was found.
        [one] One mistake.
       *[other] { $mistakes } mistakes.
    }
gui-review-side-line = A side line; the game itself is dashed. Its mistakes: { $mistakes }
gui-review-retrying = Find a better turn than { $turn }, and play it on the board.
gui-review-judging = Looking at { $turn }…
gui-review-good-try = Yes: { $turn } is a good turn.
gui-review-bad-try = No: { $turn } is a mistake too.
gui-try-it-yourself = Try it yourself
gui-next-mistake = Next mistake
gui-previous-mistake = Previous mistake

## A hint that knows how the game stands. $turn is in notation.

gui-hint-lost = This position is lost against best play. { $turn } holds out longest.
gui-hint-seems-lost = This position seems lost. { $turn } is the best try.
gui-hint-wins = Hint: { $turn } wins in { $turns }

## Over a column of the list of turns. It has room for about 11 letters.

gui-seat-short = Computer { $level }

## When a game has ended.

gui-ending-you-win = You win!
gui-rematch = Rematch
gui-review-same-try = { $turn } is what was played. Look for another.
gui-analysis-scale = From −99, surely lost for { $player }, to +99, surely won. At 0 the chances are even.

## Short labels: the person who faces the computer, and the button that goes to the next mistake.

gui-seat-you = You
gui-show-mistake = Show a mistake
gui-review-unclear-try = { $turn } is not refuted, but there is something clearer.
