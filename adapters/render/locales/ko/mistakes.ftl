## What is wrong with the way a command was typed. `$word` is the sender's own text.

mistake-nearest = 혹시 ‘{ $name }’{ JOSA($name, "을/를") } 찾으시나요?

mistake-not_a_command = 제가 아는 명령어가 아닙니다.
mistake-missing =
    { $what ->
        [item] 어느 장비인지 적어 주세요.
        [setting] 무엇을 어떻게 바꿀지 적어 주세요.
        [amendment] 부호를 붙인 보너스나 액션, 능력치 가운데 고칠 것을 적어 주세요.
        [dice] 주사위가 빠졌습니다.
        [amount] 얼마인지 숫자나 주사위로 적어 주세요.
        [number] 숫자가 빠졌습니다.
        [debility] 어느 약화인지 적어 주세요.
        [range] 거리를 적어 주세요.
        [move] 어느 액션인지 적어 주세요.
        [stat] 어느 능력치인지 적어 주세요.
        [status] 어느 상태인지 적어 주세요.
        [figure] 캐릭터나 적의 이름을 적어 주세요.
        [character] 캐릭터의 이름을 적어 주세요.
        [clock] 시계의 이름을 적어 주세요.
        [name] 이름이 빠졌습니다.
        [text] 뒤에 올 내용이 빠졌습니다.
        [time] 시간을 끝까지 적어 주세요.
       *[other] 명령어가 중간에 끊겼습니다.
    }
mistake-unknown =
    { $what ->
        [item] ‘{ $word }’{ JOSA($word, "이라는/라는") } 장비는 아무도 갖고 있지 않습니다.
        [setting] ‘{ $word }’{ JOSA($word, "은/는") } 바꿀 수 있는 항목이 아닙니다.
        [dice] ‘{ $word }’{ JOSA($word, "을/를") } 주사위로 읽을 수 없습니다.
        [amount] ‘{ $word }’ 자리에는 부호 없는 숫자나 주사위가 와야 합니다.
        [number] ‘{ $word }’ 자리에는 부호 없는 정수가 와야 합니다.
        [debility] ‘{ $word }’{ JOSA($word, "이라는/라는") } 약화는 없습니다.
        [range] ‘{ $word }’{ JOSA($word, "이라는/라는") } 거리는 없습니다.
        [option] 예비로 고를 수 있는 것 중에 ‘{ $word }’{ JOSA($word, "은/는") } 없습니다.
        [move] 여기에 쓸 수 있는 액션 중에 ‘{ $word }’{ JOSA($word, "은/는") } 없습니다.
        [stat] ‘{ $word }’{ JOSA($word, "이라는/라는") } 능력치는 없습니다.
        [status] ‘{ $word }’{ JOSA($word, "이라는/라는") } 상태는 없습니다.
        [class] ‘{ $word }’{ JOSA($word, "이라는/라는") } 직업은 없습니다. 이름의 일부라면 이름 전체를 따옴표로 묶어 주세요.
        [figure] ‘{ $word }’{ JOSA($word, "이라는/라는") } 캐릭터나 적은 없습니다.
        [character] ‘{ $word }’{ JOSA($word, "이라는/라는") } 플레이어 캐릭터는 없습니다.
        [clock] ‘{ $word }’{ JOSA($word, "이라는/라는") } 시계는 없습니다.
        [topic] 규칙에 ‘{ $word }’ 항목은 없습니다.
        [command] ‘{ $word }’{ JOSA($word, "이라는/라는") } 명령어는 없습니다.
        [mode] ‘{ $word }’{ JOSA($word, "이라는/라는") } 모드는 없습니다. 자연, 확인, 명시, 끄기 중에서 골라 주세요.
        [language] ‘{ $word }’{ JOSA($word, "은/는") } 지원하는 언어가 아닙니다.
        [switch] ‘{ $word }’ 대신 켜기나 끄기를 적어 주세요.
        [keeping] ‘{ $word }’ 대신 한 달, 보관, 끄기 중 하나를 적어 주세요.
        [time] ‘{ $word }’{ JOSA($word, "을/를") } 간격이나 시각, 시간대로 읽을 수 없습니다.
       *[other] ‘{ $word }’ 부분을 읽을 수 없습니다.
    }
mistake-unexpected = ‘{ $word }’{ JOSA($word, "이/가") } 여기서 무슨 뜻인지 모르겠습니다.
mistake-repeated = ‘{ $word }’{ JOSA($word, "은/는") } 앞에 적은 것과 겹칩니다. 하나만 적어 주세요.
mistake-too_involved = 명령어 하나에 담기에는 너무 많습니다. 나누어 보내 주세요.
mistake-whose = 어느 캐릭터인지 이름을 적어 주세요.
mistake-nobody = 아직 게임에 캐릭터가 없습니다.
mistake-not_carried = { $who }에게는 ‘{ $word }’{ JOSA($word, "이/가") } 없습니다.
mistake-not_an_option = { $move }의 예비로는 ‘{ $word }’{ JOSA($word, "을/를") } 고를 수 없습니다.
mistake-bad_dice = ‘{ $word }’ 부분은 식처럼 보이지만 계산할 수 없어서 굴리지 않았습니다. 식은 설명보다 앞에 모아 적어 주세요. 설명이라면 설명 앞에 #을 붙여 주세요.
mistake-bad_goal = ‘{ $word }’ 부분은 비교할 수 없습니다. 2d6>=7처럼 목표값을 정수로 적어 주세요.
mistake-dice_on_roll = 판정에 붙는 보너스는 숫자여야 합니다. { $word }{ JOSA($word, "을/를") } 피해에 붙이려면 ‘피해’를 함께 적어 주세요.
mistake-score_count = 능력치는 { $wanted }개인데 숫자는 { $given }개입니다. 숫자가 든 이름은 따옴표로 묶어 주세요.
mistake-move_as_dice = ‘{ $word }’{ JOSA($word, "은/는") } 액션이라 명령어가 필요 없습니다. 이름만 보내 주세요: `{ $word }`
mistake-reserved_name = ‘{ $word }’{ JOSA($word, "은/는") } 모든 캐릭터를 뜻하는 말입니다. 다른 이름을 지어 주세요.
mistake-no_npcs = 장면에 적이 없습니다. 여기서 ‘전원’은 캐릭터를 뜻하지 않습니다.

## What is wrong with a move written in chat.

mistake-flawed_move = { $line }번째 줄: { $cause }
mistake-in_move =
    { $line }번째 줄: { $why ->
        [only_a_name] 그런 이름의 액션은 없습니다. 새로 만들려면 이름 아래 줄이나 | 뒤에 발동 조건과 결과를 적어 주세요.
        [no_name] 첫 줄에는 액션의 이름을 적어 주세요.
        [no_trigger] 이름 아래 줄에 언제 발동하는지 적어 주세요.
        [no_result] 발동 조건 뒤에 판정과 그 결과, 또는 일어나는 일을 적어 주세요.
        [result_with_roll] 판정하는 액션에는 이 대신 구간마다 결과를 적어 주세요.
        [no_stat] ‘+지 판정’이나 ‘능력치 없이 판정’처럼 무엇으로 판정하는지 적어 주세요.
        [unknown_stat] ‘{ $word }’{ JOSA($word, "이라는/라는") } 능력치는 없습니다.
        [no_tier] { $word }의 결과를 적어 주세요.
        [odd_tier] 이 게임에 ‘{ $word }’ 구간은 없습니다. 구간은 { $tiers }입니다.
        [empty_tier] 머리말 뒤에 내용이 없습니다.
        [no_list] 고를 것이 없습니다. 아래에 선택지를 한 줄에 하나씩 ‘-’ 뒤에 적어 주세요.
        [picks] 선택지 { $count }개에서 { $picks }개를 고를 수는 없습니다.
        [empty_option] 이 선택지에는 이름이 없습니다.
        [hold_buys_nothing] 예비를 주는 결과입니다. ‘예비를 써서:’ 아래에 고를 것을 ‘-’ 뒤에 하나씩 적어 주세요.
       *[wordless_example] ‘{ $word }’에는 알아들을 낱말이 없습니다.
    }
