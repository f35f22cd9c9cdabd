## Learning a move

names-learn = 습득, 배우기
summary-learn = 액션을 고르거나 사거나 주기
example-learn = `/습득`
usage-learn =
    `/습득`은 지금 레벨과 포인트로 배울 수 있는 액션을 보여 줍니다. 액션 이름을 붙이면 바로 배웁니다.
    마스터는 캐릭터와 액션 이름을 적어 어떤 액션이든 줄 수 있고, 뒤에 ‘삭제’를 붙여 거둘 수 있습니다.

prompt-learn = { $who }, 하나를 배울 수 있습니다. 나중에 이름을 말해 골라도 됩니다.
gained-move = { $who } 액션 습득: { $what }
lost-move = { $who }의 액션이 사라짐: { $what }
sheet-moves = 액션: { $names }
sheet-may-learn = 배울 수 있는 액션이 있습니다: `/습득`
refused-not_their_move =
    { $why ->
        [class] { $move }{ JOSA($move, "은/는") } { $classes } 전용이라 { $name }{ JOSA($name, "은/는") } 쓸 수 없습니다.
        [level] { $move }{ JOSA($move, "은/는") } { $level }레벨부터인데 { $name }의 레벨이 모자랍니다.
        [move] { $name }{ JOSA($name, "은/는") } { $move }보다 { $other }{ JOSA($other, "을/를") } 먼저 배워야 합니다.
        [replaced] { $name }의 { $move }{ JOSA($move, "은/는") } 다른 액션으로 대체되었습니다.
        [gift] { $move }{ JOSA($move, "은/는") } 마스터가 주어야 배울 수 있습니다.
        [pick] { $name }{ JOSA($name, "은/는") } 고를 기회를 다 썼습니다. 레벨이 오르면 하나 더 고릅니다.
       *[unlearned] { $name }{ JOSA($name, "은/는") } { $move }{ JOSA($move, "을/를") } 아직 배우지 않았습니다.
    }
refused-already_learned = { $name }에게는 이미 { $move } 액션이 있습니다.
refused-not_learned = { $move }{ JOSA($move, "은/는") } { $name }{ JOSA($name, "이/가") } 따로 배운 액션이 아닙니다.
refused-nothing_to_learn = { $name }{ JOSA($name, "이/가") } 지금 배울 수 있는 액션은 없습니다. 레벨이 오르면 고를 기회와 포인트가 생깁니다.

## Who has a move, and what a standing move does

access-classes = { $classes } 전용
access-level = { $level }레벨부터
access-requires = 필요: { $move }
access-replaces = 대체: { $move }
access-picked = 레벨업 때 선택
access-given = 마스터가 /습득으로 부여
price-tech = 테크 포인트 { $points }
price-tactical = 전술 포인트 { $points }
rules-class-moves = 액션: { $names }
rules-class-picks = 레벨업 때: { $names }
rules-for-sale = 포인트로 배우는 것: { $names }
perk-bonus = 판정에 { $amount }
perk-damage = 피해 { $amount }
perk-armor = 장갑 { $amount }
perk-stat =
    { $use ->
        [always] +{ $stat } 판정
        [if_named] 직접 적으면 +{ $stat } 판정
       *[if_better] 더 높으면 +{ $stat } 판정
    }
perk-reminder = 이 액션을 알려 드립니다
note-no_target = { $who }의 { $amount } 보정은 상대가 장면에 없어 시트에 적지 않았습니다. 해당하는 판정에 직접 붙여 주세요.

## What an enemy might do

npc-instinct = 본능: { $instinct }
npc-qualities = 특기: { $qualities }
