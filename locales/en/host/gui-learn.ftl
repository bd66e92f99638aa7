## The list of lessons.

gui-lessons-title = Learn a game
gui-lessons-invitation = Each lesson takes a few minutes, on the real board.
gui-lesson-length =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
gui-lesson-learnt = ✔ Finished
gui-lesson-broken = This file has problems. Click to see them.

## Beside the board of a lesson.

gui-all-lessons = All lessons
# $lesson is its title.
gui-lesson-place = { $lesson }: step { $step } of { $steps }
gui-lesson-step = Step { $step }
# Where the lesson's author has nothing to say of a wrong answer.
gui-lesson-not-asked = That is not what this step asks for.
gui-lesson-next = Next
gui-lesson-back = Back
gui-lesson-show-me = Show me
gui-lesson-finished = You have finished the lesson!
gui-lesson-to-puzzles = Try the first puzzles
