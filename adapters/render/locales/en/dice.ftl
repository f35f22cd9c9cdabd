## Dice notation.

goal-met = Success
goal-missed = Failure

refused-bad_formula = I cannot read “{ $formula }” as dice.
refused-bad_keep =
    { $how ->
        [keep] I cannot keep { $count } of { $dice } dice.
       *[drop] I cannot drop { $count } of { $dice } dice. Drop at least one, and leave at least one.
    }
refused-best_of_what = b[…] and w[…] pick one of several like dice, as in b[2d8].
refused-division_by_zero = That divides by zero.
refused-edge_without_dice = Advantage and disadvantage need dice to roll.
refused-endless_dice = Those dice would not stop. Explosions and rerolls can add { $most } dice to a roll at most.
refused-nested_too_deep = Brackets can be nested { $most } deep at most.
refused-too_many_operations = The same dice can be kept, dropped, exploded or rerolled { $most } times at most.
refused-too_many_rolls = I make from 1 to { $most } rolls at a time.
refused-total_too_large = That could come to more than { $most }, which is the largest total I work out.
