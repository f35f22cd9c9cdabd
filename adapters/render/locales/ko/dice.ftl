## Dice notation.

goal-met = 성공
goal-missed = 실패

refused-bad_formula = ‘{ $formula }’ 부분은 주사위 식으로 읽을 수 없습니다.
refused-bad_keep =
    { $how ->
        [keep] 주사위 { $dice }개 중에서 { $count }개를 남길 수는 없습니다.
       *[drop] 주사위 { $dice }개 중에서 { $count }개를 버릴 수는 없습니다. 하나 이상 버리고, 하나 이상 남겨야 합니다.
    }
refused-best_of_what = 고[…]와 저[…]에는 고[2d8]처럼 한 종류의 주사위만 넣어 주세요.
refused-division_by_zero = 0으로는 나눌 수 없습니다.
refused-edge_without_dice = 유리와 불리는 주사위를 굴릴 때만 붙일 수 있습니다.
refused-endless_dice = 주사위가 멈추지 않습니다. 폭발과 재굴림으로 늘어나는 주사위는 한 번에 { $most }개까지입니다.
refused-nested_too_deep = 괄호는 { $most }겹까지만 쓸 수 있습니다.
refused-too_many_operations = 남기기, 버리기, 폭발, 재굴림은 같은 주사위에 { $most }번까지만 붙일 수 있습니다.
refused-too_many_rolls = 한 번에 1번에서 { $most }번까지 굴릴 수 있습니다.
refused-total_too_large = 합이 너무 커질 수 있는 식입니다. { $most }까지만 계산합니다.
