## The GM is asked whether a move triggers, and told why.

prompt-doubt =
    ❓ { $who }: “{ $quote }”
    { $for ->
        [author] { $who } 또는 마스터,
       *[gm] 마스터,
    } { $picks ->
        [1] 어느 액션인가요?
       *[other] 발동하는 액션을 차례로 눌러 주세요.
    }
doubt-confirm = 모든 액션을 마스터가 확인하는 모드입니다.
doubt-which_attack = 근거리인지 사격인지 알 수 없습니다.
doubt-which_move = 들어맞는 액션이 여럿입니다.
doubt-several_acts = 한 글에 행동이 여럿 있습니다.
doubt-unclear_trigger = 발동 조건에 맞는 상황인지 판단이 필요합니다.
doubt-unclear_act = 지금 실제로 하는 행동인지 분명하지 않습니다.
doubt-permission = 해도 되는지 묻고 있습니다.
doubt-wrong_stat = 이 액션에 쓰지 않는 능력치를 적었습니다.
doubt-follow_up = 방금 한 액션을 되풀이하는 것 같습니다.
doubt-paraphrase = 모르는 표현이지만 액션처럼 들립니다.
doubt-too_tough = { $target }{ JOSA($target, "은/는") } 중장갑이라 맨손이 통하지 않을 수 있습니다.
doubt-out_of_reach = { $target }{ JOSA($target, "과/와") }의 거리({ $range })가 무기에 맞지 않습니다.
doubt-no_weapon = 이 공격에 맞는 무기가 시트에 없습니다.
doubt-other_weapon = 시트에 “{ $item }”{ JOSA($item, "이/가") } 없습니다.
doubt-no_ammo = { $item }의 발수가 바닥났습니다.
doubt-covered = { $item }{ JOSA($item, "이/가") } 있어 위험이 아닐 수도 있습니다.
prompt-which_move =
    ❓ { $for ->
        [author] { $who } 또는 마스터, 액션을 골라 주세요.
       *[gm] 마스터, { $who }의 액션을 골라 주세요.
    }
prompt-take_back = { $who }{ JOSA($who, "이/가") } 직접 발동을 정했습니다. 마스터가 무를 수 있습니다.

## Choices within a move.

prompt-call =
    🎯 { $who }, { $move }{ $has-stat ->
        [yes] {" "}+{ $stat }
       *[no] {""}
    }{ $modifiers } 판정입니다.
edge-advantage = (유리)
edge-disadvantage = (불리)
prompt-stat = { $who }, { $move }에 어느 능력치를 쓰나요?
prompt-target = { $who }, { $move }의 대상은 누구인가요?
prompt-victim = { $who } 또는 마스터, “{ $quote }”{ JOSA($quote, "은/는") } 장면에 없습니다. 이 중 하나라면 눌러서 피해 { $amount }{ JOSA($amount, "을/를") } 적용하세요.
prompt-friendly_fire = 마스터, { $who }의 피해 { $amount }{ JOSA($amount, "을/를") } { $target }에게 적용할까요?
prompt-ally = { $who }, { $move }의 상대는 누구인가요?
prompt-option =
    { $for ->
        [gm] 마스터,
       *[player] { $who },
    } { $picks ->
        [1] 하나
       *[other] { $picks }개
    } 골라 주세요.
prompt-offer = 마스터가 쓸 수 있는 선택지 · { $who }의 { $move }
prompt-claim = { $who }, { $move }의 답을 따른 행동이라면 { $amount }{ JOSA($amount, "을/를") } 받으세요.
prompt-intercept = { $who }, 예비를 쓸 수 있습니다.
prompt-spend = { $who }, 예비를 어디에 쓰나요?
prompt-debility = { $who }, { $target }에게 어떤 약화를 주나요?
prompt-cure =
    { $has-days ->
        [yes] { $who }, { $days }일 쉴 때마다 약화를 하나 눌러 없애세요.
       *[no] { $who }, 없앨 약화를 { $picks }개 골라 주세요.
    }

## A player's requests.

prompt-undo = { $who }{ JOSA($who, "이/가") } #{ $number } 취소를 요청했습니다. 마스터, 취소할까요?
prompt-amend = { $who }{ JOSA($who, "이/가") } #{ $number } 정정을 요청했습니다: { $change }. 마스터, 정정할까요?

## Making and growing a character.

prompt-class = { $who }의 직업을 골라 주세요. 주사위는 그 직업의 피해입니다.
prompt-scores =
    { $who }의 능력치는 어떻게 정할까요?
    추천: { $scores }
prompt-assign = { $who }, { $score }{ JOSA($score, "을/를") } 어느 능력치에 넣을까요?
prompt-kit = { $who }, 시작 장비를 골라 주세요.
prompt-bond_with = { $who }, 첫 인연은 누구와 맺을까요?
prompt-bond_text = { $who }, { $target }{ JOSA($target, "과/와") }는 어떤 사이인가요? “`새 인연:`” 뒤에 직접 써도 됩니다.
prompt-which_bond = { $who }, 어느 인연을 해소할까요?
prompt-resolve =
    { $name }{ JOSA($name, "이/가") } 인연을 해소하려 합니다: “{ $text }”
    { $who }, 동의하나요?
prompt-level_up = { $who }, 어느 능력치를 1 올릴까요?
prompt-questions = 마스터, 이번 세션에 해당하는 것을 모두 눌러 주세요. 하나마다 전원이 경험치를 받습니다.

## The table's own affairs.

prompt-link =
    🔗 { $name } 님이 { $platform } 방 “{ $title }”{ JOSA($title, "을/를") } 이 캠페인에 연결하려 합니다.
    { $exposes ->
        [yes] ⚠️ 암호화된 방과 암호화되지 않은 방이 이어집니다. 암호화된 방의 대화와 결과가 다른 방에 그대로 보입니다. 대화만 막으려면 `/중계 끄기`. 마스터, 그래도 연결할까요?
       *[no] 마스터, 연결할까요?
    }
prompt-identity = { $who } 님, { $name } ({ $account }) 계정이 본인인가요? 맞으면 두 계정이 한 플레이어가 되어 캐릭터와 권한을 함께 씁니다.
prompt-lesson =
    💡 “{ $wording }”에 세 번 같은 답을 하셨습니다. 마스터, 앞으로는 { $has-move ->
        [yes] 묻지 않고 { $move }{ JOSA($move, "으로/로") } 읽을까요?
       *[no] 그냥 넘어갈까요?
    }

## Choices that are not the rule pack's, and the words that may be typed for them.

choice-none = 액션 아님
choice-other = 다른 액션
choice-elsewhere = 다른 대상
choice-roll = 🎲 굴리기
choice-yes = 예
choice-no = 아니요
choice-undo = ↩️ 무르기
choice-join = 참가
choice-skip = 건너뛰기
choice-done = 이만 마치기
choice-claim = { $amount } 받기
choice-no_class = 직업 없이
choice-suggested = 추천대로
choice-by_hand = 직접 배분

ending-answered = ✔ 처리됨
ending-dismissed = ✖ 마스터가 닫음
ending-lapsed = (지나간 선택지)
prompt-closed = 질문을 닫았습니다.
