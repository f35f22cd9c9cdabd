## Moves written in chat.

news-move_added = 📘 새 액션: { $name }
news-move_rewritten = 📘 고쳐 쓴 액션: { $name }
news-move_removed = 📘 { $name } 액션을 없앴습니다.
refused-last_move = 하나 남은 액션은 없앨 수 없습니다.
refused-move_needed = 이 액션에 기대는 액션이 있습니다: { $move }. 그쪽을 먼저 없애거나 고쳐 주세요.
moves-own =
    { $any ->
        [yes] 이 캠페인에서 만든 액션: { $names }
       *[no] 이 캠페인에서 만든 액션은 아직 없습니다.
    }
move-carried-out =
    { $any ->
        [yes] 아래는 제가 처리합니다.
       *[no] 결과는 읽어 드리기만 하고, 시트는 바꾸지 않습니다.
    }
move-read-out = 아래는 읽어 드리기만 합니다.
move-fires =
    { $any ->
        [yes] 이름을 부르거나 다음 표현을 어떤 꼴로든 쓰면 발동합니다: { $phrases }
       *[no] 따로 적은 예문은 없습니다. 이름을 부르면 발동합니다.
    }

effect-damage =
    { $of ->
        [amount] 상대에게 피해 { $amount }
        [more] 상대에게 자기 피해 { $amount }
        [level] 상대에게 레벨만큼 피해
       *[own] 상대에게 자기 피해
    }
effect-suffer =
    { $of ->
        [through] 자신에게 피해 { $amount } (장갑 무시)
        [enemy] 자신에게 적의 피해
       *[amount] 자신에게 피해 { $amount }
    }
effect-hold = 예비 { $amount }
effect-forward =
    { $to ->
        [ally] 동료의
       *[self] 자신의
    } { $on ->
        [damage] 다음 피해에
        [target] 그 상대에 대한 다음 판정에
        [claimed] 원하는 판정 하나에
        [move] 다음 { $move } 판정에
       *[roll] 다음 판정에
    } { $amount }
effect-ongoing =
    { $ends ->
        [hurt] 피해를 입을 때까지
        [label] 마스터가 해제할 때까지({ $label })
       *[gm] 마스터가 해제할 때까지
    } { $on ->
        [move] { $move } 판정에
       *[roll] 판정에
    } 계속 { $amount }
effect-xp = 경험치 { $amount }
effect-heal =
    { $to ->
        [ally] 동료 { $amount } 치유
       *[self] 자신 { $amount } 치유
    }
effect-rest = 쉬면서 약화 해제
effect-use = 장비 소모
effect-status = { $name } 상태
effect-debility = 자신에게 { $name }
effect-impair = 대상 교란
effect-clock = { $name } 시계 { $ticks }칸
effect-intercept = 공격에 끼어들기
effect-choose =
    { $by ->
        [gm] 마스터가 { $picks }개 선택 ({ $options })
       *[player] { $picks }개 선택 ({ $options })
    }

## Loading a pack.

rules-none = 이 규칙에는 하나도 없습니다.
news-pack = 📘 새 규칙: { $name }
pack-in-use =
    이 캠페인의 규칙은 { $name }입니다. 바꾸려면 아래 파일을 고쳐서 `/룰팩`과 함께 보내 주세요.
    기본으로 들어 있는 룰팩: { $bundled }
pack-unchanged = 지금 쓰는 규칙과 같습니다.
pack-added = 새 액션: { $names }
pack-changed = 바뀐 액션: { $names }
pack-gone = 없어진 액션: { $names }
pack-old-kept = 채팅에서 만든 액션 가운데 새 규칙에 없는 것이 있습니다. 아래 파일에 예전 규칙이 그대로 들어 있습니다.
pack-flawed = ⚠️ 규칙은 그대로입니다. 파일에 고칠 곳이 { $count }군데 있습니다.
pack-flaw =
    • { $line ->
        [0] { $cause }
       *[other] { NUMBER($line, useGrouping: 0) }번째 줄: { $cause }
    }
pack-more-flaws = 앞의 것만 보여 드렸습니다. 전부 보려면 "ghostdice pack check"를 쓰세요.
pack-sound = { $name }에는 고칠 곳이 없습니다. 액션 { $moves }, 직업 { $classes }, 장비 { $items }, 적 { $enemies }.
pack-unreadable = { $path } 파일을 읽을 수 없습니다: { $cause }. 기본 룰팩은 { $bundled }입니다.

refused-no_such_pack = 그런 이름의 룰팩은 없습니다. 기본 룰팩은 { $bundled }입니다. 직접 만든 룰팩은 파일의 설명이나 답장에 `/룰팩`을 적어 보내 주세요.
refused-file_unavailable = ‘{ $name }’ 파일을 가져오지 못했습니다. 파일이 있는지 확인하고 다시 보내 주세요.
refused-other_stats = 이 규칙은 능력치 구성이나 HP를 정하는 능력치가 { $name }의 시트와 다릅니다. 아무도 참가하기 전에 불러오거나, 먼저 캐릭터를 하나씩 `/퇴장`시켜 주세요.
refused-score_outside = 이 규칙의 능력치는 { $least }~{ $most }인데 { $name }의 능력치 하나가 벗어납니다. 먼저 `/설정`으로 고쳐 주세요.
refused-tech_needs_move = { $name }의 테크 ‘{ $tech }’{ JOSA($tech, "은/는") } 없어질 액션인 { $move }에 붙어 있습니다. 먼저 `/해제`해 주세요.
refused-question_open = 지금 규칙으로 물어 둔 { $name }의 질문이 남아 있습니다. 먼저 `/대기`에서 답하거나 `/닫기`로 닫아 주세요.
refused-rules_changed = 그 뒤로 규칙이 바뀌어서 되돌릴 수 없습니다. `/설정`으로 직접 고쳐 주세요.

## What is wrong with a pack. `$word` is the file's own text, and `$known` the nearest right words.

defect-too_large = 파일이 { $most } KB보다 큽니다.
defect-encoding = { $word } 파일로 보이는데 여기가 깨져 있습니다. UTF-8로 다시 저장해 주세요.
defect-empty_file = 룰팩이 아닙니다. 룰팩은 "extends: gits" 같은 줄로 시작하는 YAML 파일입니다.
defect-syntax = YAML 문법에 맞지 않습니다({ $cause }). 들여쓰기를 확인하고, 쌍점이나 중괄호가 든 글은 따옴표로 묶어 주세요.
defect-tab = YAML은 공백으로 들여 쓰는데 이 줄에는 탭이 있습니다.
defect-yaml_tag = 룰팩에는 { $word } 같은 YAML 태그를 쓸 수 없습니다. "!"로 시작하는 글은 따옴표로 묶어 주세요.
defect-too_complex = 너무 깊이 중첩되었거나, 별칭을 풀어 쓰면 너무 큽니다.
defect-duplicate_key = ‘{ $word }’ 항목이 { $first }번째 줄에 이미 있습니다.
defect-newer_format = 형식 { $word }{ JOSA($word, "은/는") } 더 새로운 ghostdice의 것입니다. 봇을 업그레이드해 주세요.
defect-wrong_type =
    { $wanted ->
        [mapping] 여기에는 "이름: 값" 꼴의 항목들이 와야 합니다.
        [dice] 여기에는 d8, 2d6+1, 3 같은 주사위나 숫자가 와야 합니다.
        [number] 여기에는 정수가 와야 합니다.
        [truth] 여기에는 true나 false가 와야 합니다.
       *[text] 여기에는 글이 와야 합니다.
    }
defect-unknown_field = 여기에 ‘{ $word }’ 항목은 없습니다. 쓸 수 있는 것: { $known }. 문장의 일부라면 문장을 따옴표로 묶어 주세요.
defect-missing = ‘{ $word }’ 항목이 빠졌습니다.
defect-not_one_of = 여기에 ‘{ $word }’{ JOSA($word, "은/는") } 쓸 수 없습니다. 쓸 수 있는 것: { $known }.
defect-bad_language = ‘{ $word }’{ JOSA($word, "은/는") } ko, en 같은 언어 코드가 아닙니다. 쉼표나 쌍점, 중괄호가 든 글은 따옴표로 묶어 주세요.
defect-bad_id = id ‘{ $word }’에는 글자와 숫자, 밑줄만 40자까지 쓸 수 있습니다. 띄어 쓴 이름은 name에 적어 주세요.
defect-bad_gap = { $word } 자리에는 넣을 것이 없습니다. 문장에는 {"{who}"}와 {"{target}"}만 쓸 수 있습니다.
defect-unprintable = 표시할 수 없는 문자({ $code })가 있습니다. 텍스트 파일이 맞는지 확인해 주세요.
defect-too_long = { $most }자까지만 쓸 수 있습니다.
defect-out_of_range = 숫자는 { $least } 이상 { $most } 이하여야 합니다.
defect-count = 목록의 항목은 { $least }개 이상 { $most }개 이하여야 합니다.
defect-bad_dice = 주사위는 { $sides }면까지 1~{ $dice }개, 숫자는 { $number }까지 쓸 수 있습니다.
defect-bad_roll = 판정에는 주사위가 하나는 있어야 하고, 면의 수는 모두 합쳐 { $most }까지입니다.
defect-bad_name = 이름 ‘{ $word }’에는 글자나 숫자가 있어야 하고, 줄을 바꿀 수 없습니다.
defect-name_taken = ‘{ $word }’{ JOSA($word, "은/는") } 이미 { $other }의 이름입니다.
defect-reserved = ‘{ $word }’{ JOSA($word, "은/는") } 봇이 쓰는 이름입니다. 다른 것을 골라 주세요.
defect-repeated = 목록에 ‘{ $word }’{ JOSA($word, "이/가") } 두 번 있습니다.
defect-clash = ‘{ $other }’ 항목과 함께 쓸 수 없습니다.

misplaced-not_whole = 규칙의 일부만 바꾸려면 첫 줄에 "extends: gits"를 적어 주세요. 통째로 바꾸는 룰팩에는 "rolling"을 비롯한 모든 부분이 있어야 합니다.
misplaced-no_hold_given = 예비로 고를 것은 있는데 예비를 주는 결과가 없습니다.
misplaced-hold_buys_nothing = 예비를 주는데 예비로 고를 것이 없습니다.
misplaced-hold_buys_hold = 예비로 예비를 얻을 수는 없습니다.
misplaced-death_needs_status = 죽음 판정의 결과는 모두 "status" 효과로 시작해야 합니다.
misplaced-in_death = 죽음 판정에는 상태, 약화, 시계, 선택 효과만 쓸 수 있습니다.
misplaced-too_many = 결과나 선택지 하나에 효과는 8개까지입니다.
misplaced-too_deep = 선택은 세 겹까지만 중첩할 수 있습니다.
misplaced-picks_not_last = 여러 개를 고르는 선택은 맨 뒤에 와야 합니다. 그러지 않으면 고를 때마다 뒤의 효과가 일어납니다.
misplaced-intercept = "intercept"는 예비 선택지의 하나뿐인 효과로만 쓸 수 있습니다.
misplaced-impair = "impair"는 예비 선택지에만 쓸 수 있습니다.
misplaced-ammo = mark 없는 "use"는 무기의 발수를 쓰므로 "attack"이 있는 액션의 결과에만 쓸 수 있습니다.
misplaced-counterattack = amount 없는 "suffer"는 적의 피해이므로 optional인 선택 안에만 쓸 수 있습니다.
misplaced-out = "out"은 적에게만 있는 상태입니다.
