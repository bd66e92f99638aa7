## The list of lessons.

gui-lessons-title = Aprende un juego
gui-lessons-invitation = Cada lección dura unos minutos, sobre el tablero de verdad.
gui-lesson-length =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
gui-lesson-learnt = ✔ Terminada
gui-lesson-broken = Este archivo tiene errores. Haz clic para verlos.

## Beside the board of a lesson.

gui-all-lessons = Todas las lecciones
gui-lesson-place = { $lesson }: paso { $step } de { $steps }
gui-lesson-step = Paso { $step }
gui-lesson-not-asked = Eso no es lo que pide este paso.
gui-lesson-next = Siguiente
gui-lesson-back = Atrás
gui-lesson-show-me = Muéstramelo
gui-lesson-finished = ¡Has terminado la lección!
gui-lesson-to-puzzles = Resolver los primeros problemas
