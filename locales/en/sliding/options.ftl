### The two Neutron plugins and their options. No variant's names apply here.

sliding-name = Neutron
sliding-name-orthogonal = Orthogonal Neutron

## Each option's label in the form, and a sentence for authors.

sliding-option-width = Width
sliding-option-width-help = The number of files, and of soldiers on each side.
sliding-option-height = Height
sliding-option-height-help = The number of ranks.
sliding-option-opening = Opening
sliding-option-opening-help = With “a soldier only”, the first turn leaves the neutron alone.
sliding-option-trapped-neutron = Trapped neutron
sliding-option-trapped-neutron-help = Whether a player who cannot move the neutron loses, or just moves a soldier.
sliding-option-goal = Goal
sliding-option-goal-help = The home rank on which a player wants the neutron.
sliding-option-neutron-move = Neutron move
sliding-option-neutron-move-help = The neutron slides as far as it can, or steps one square.
sliding-option-soldier-move = Soldier move
sliding-option-soldier-move-help = A soldier slides as far as it can, steps one square, or stops anywhere on its slide.
sliding-option-soldier-ban = Ranks barred to soldiers
sliding-option-soldier-ban-help = Home ranks on which a soldier may not stop. With “both homes” it cannot return to its own either.

## The values of the choices.

sliding-choice-full-turn = a full turn
sliding-choice-soldier-only = a soldier only
sliding-choice-loses = the player loses
sliding-choice-skip = only a soldier moves
sliding-choice-own-home = own home
# Both a goal and a ban.
sliding-choice-opponent-home = opponent's home
sliding-choice-slide = as far as it can
sliding-choice-step = one square
sliding-choice-any-distance = any distance
sliding-choice-none = none
sliding-choice-both-homes = both homes
