## Results.

outcome-strong = 성공
outcome-weak = 부분 성공
outcome-miss = 실패
miss = 마스터: { $who }에게 무슨 일이 벌어지나요?
weapon-hint = 힌트: { $weapon } ({ $tags })
amended = 정정
undone = 취소됨
chose = { $who } · { $choice }
secret-button = 🔒 몰래 보기

## The parts of a sum.

part-forward = 다음 판정
part-ongoing = 계속
part-bonds = 인연
part-typed = 직접 입력
part-amended = 정정
part-extra = 가감
part-level = 레벨

## Damage and healing.

damage = 피해 { $sum } · { $who } { $health }
damage-shown = 피해 { $sum }
damage-halved = { $sum } → 절반 { $half }
damage-armor =
    { $how ->
        [ignored] { $sum } (장갑 { $armor } 무시)
        [pierced] { $sum } − 장갑 { $armor } + 관통 { $piercing }
       *[whole] { $sum } − 장갑 { $armor }
    }
healed =
    { $capped ->
        [yes] 치유 { $sum } · { $who } { $health } (최대치)
       *[no] 치유 { $sum } · { $who } { $health }
    }
shown = { $who } { $health }
returned = { $who } 복귀 · { $health }
how-to-revive = 되살릴 때는 마스터가 `/복구` 뒤에 이름과 대가를 적어 주세요.
status =
    { $state ->
        [active] { $who }{ JOSA($who, "이/가") } 다시 움직입니다.
        [dead] { $who }{ JOSA($who, "이/가") } 사망했습니다.
        [out] { $who }{ JOSA($who, "이/가") } 쓰러졌습니다.
       *[other] { $who }{ JOSA($who, "이/가") } { $status } 상태가 되었습니다.
    }

## Changes to a sheet.

changed = { $who } { $what } { $old } → { $new }
renamed = { $old }의 이름이 { $new }{ JOSA($new, "으로/로") } 바뀌었습니다.
range = { $who }{ JOSA($who, "과/와") }의 거리: { $range }
gauge-hp = HP
gauge-max_hp = 최대 HP
gauge-base_hp = 기본 HP
gauge-armor = 장갑
gauge-damage = 피해
gauge-xp = 경험치
gauge-level = 레벨
gauge-tech_points = 테크 포인트
gauge-tactical_points = 전술 포인트
level-within-reach = ⭐ { $who }{ JOSA($who, "은/는") } 레벨을 올릴 수 있습니다. “`레벨업`”이라고 말해 주세요.

gained-item = { $who } 장비 + { $what }
lost-item = { $who } 장비 − { $what }
gained-bonus = { $who }: { $what }
lost-bonus = { $who }의 보너스 종료: { $what }
gained-hold = { $who }: { $what }
lost-hold = { $who }의 예비가 사라짐: { $what }
gained-debility = { $who } 약화: { $what }
lost-debility = { $who } 약화 해제: { $what }
gained-bond = { $who }의 인연: { $what }
lost-bond = { $who }의 인연이 사라짐: { $what }
gained-debt = { $who }{ JOSA($who, "이/가") } 치를 대가: { $what }
lost-debt = { $who }의 대가 청산: { $what }
counted-ammo = { $who }의 { $what } · 남은 발수 { $left }
counted-uses = { $who }의 { $what } · { $left }회분 남음
counted-hold = { $who }의 { $what } 예비 { $left } 남음

tag = { $tag } { $value }
tag-counted = { $value }{ $tag }
hold = { $move } 예비 { $amount }
hold-options = “`예비 쓸게요`”로 쓰기: { $options }
bonus-forward =
    { $scoped ->
        [yes] 다음 { $move }
       *[no] 다음
    } { $on ->
        [damage] 피해에
       *[roll] 판정에
    } { $amount }
bonus-ongoing =
    { $scoped ->
        [yes] { $move }
       *[no] 모든
    } { $on ->
        [damage] 피해에
       *[roll] 판정에
    } 계속 { $amount }
bonus-claimed = 답을 따르는 판정 한 번에 { $amount }
until-hurt = 피해를 입을 때까지
until-stops = { $move }{ JOSA($move, "을/를") } 멈출 때까지
until-label = 끝나는 조건: { $label }

note-appeared = 👤 { $who } 등장
note-departed = { $who } 퇴장
note-secret_roll = { $who }{ JOSA($who, "이/가") } 몰래 주사위를 굴렸습니다.
note-beyond_healing = { $who }{ JOSA($who, "은/는") } { $status } 상태라 치유가 듣지 않습니다.
note-already_debilitated = { $who }{ JOSA($who, "은/는") } 이미 { $debility } 상태입니다. 같은 약화는 겹치지 않습니다.
note-already_boosted = { $who }{ JOSA($who, "은/는") } 이미 { $move } 보너스가 있어 더 받지 않습니다.
note-used = { $who }{ JOSA($who, "이/가") } { $item }{ JOSA($item, "을/를") } 씁니다.
note-gave = { $who }{ JOSA($who, "이/가") } { $target }에게 { $item }{ JOSA($item, "을/를") } 건넵니다.
note-levelled_up = ⭐ { $who } 레벨 업!
note-resolved =
    { $who }{ JOSA($who, "이/가") } { $target }{ JOSA($target, "과/와") }의 인연을 해소했습니다: “{ $text }”
    “`새 인연:`” 뒤에 다음 인연을 써 보세요. 상대 한 명, 이번 세션의 일 하나, 그에 대한 느낌, 앞으로의 태도를 담으면 됩니다.
note-unchanged = { $who }: 바뀐 것이 없습니다.
note-set_by_hand = { $who } · 마스터 설정
note-ready = { $who } 준비 완료! 이제 하려는 일을 그냥 말하면 됩니다. 동료가 생기면 “`새 인연:`” 뒤에 인연도 적어 주세요.
prepared = { $name } 준비 완료. 방에서 `/적` 뒤에 이름만 적으면 등장합니다.

## Scenes, clocks and the end of a game session.

scene =
    { $titled ->
        [yes] 🎬 장면: { $title }
       *[no] 🎬 새 장면
    }
clock =
    ⏱ { $name } { $face } { $filled }/{ $size }{ $full ->
        [yes] {" "}· 다 찼습니다!
       *[no] {""}
    }
clock-removed = ⏱ { $name } 시계를 치웠습니다.
session-ended = 세션 { $number } 끝
session-tally =
    • { $who }: 경험치 { $earned } (현재 { $xp }){ $levels ->
        [0] {""}
       *[other] , 레벨 +{ $levels }
    }, { $bonds ->
        [0] 인연 없음
       *[other] 인연 { $bonds }개
    }{ $ready ->
        [yes] , 레벨업 가능
       *[no] {""}
    }
session-debt = {"  "}남은 대가: { $text }
session-bonds = 각자 인연을 하나 해소할 수 있습니다. 상대의 이름과 함께 “`인연 해소할게요`”라고 말해 주세요.

## Sheets.

joined = { $who } 합류
sheet-vitals = HP { $hp } · 장갑 { $armor } · 피해 { $damage }
sheet-level =
    레벨 { $level } · 경험치 { $xp }/{ $cost }{ $ready ->
        [yes] {" "}· 레벨업 가능
       *[no] {""}
    }
sheet-points = 테크 포인트 { $tech } · 전술 포인트 { $tactical }
sheet-debility = 약화
sheet-bonus = 보너스
sheet-hold = 예비
sheet-item = 장비
sheet-bond = 인연
sheet-debt = 치를 대가
sheet-no-bond = 아직 인연이 없습니다. “`새 인연:`” 뒤에 하나는 꼭 적어 주세요.
npc-armor = 장갑 { $armor }
no-npcs = 이 장면에는 적이 없습니다.
party =
    { $titled ->
        [yes] 📋 일행 · { $scene }
       *[no] 📋 일행
    }
party-empty = 아직 아무도 없습니다. `/참가 미카`처럼 이름을 적어 캐릭터를 만들어 보세요.
party-npcs = 적과 NPC
party-away = 부재 중
party-prepared = 준비해 둔 적:
