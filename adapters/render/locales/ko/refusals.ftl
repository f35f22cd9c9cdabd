for-example = 예:
# The two characters and the NPC of the examples. A refusal puts the table's own in their place.
cast-of-examples = 유나 렌 경비원

## The engine's refusals.

refused-gm_only = 마스터만 할 수 있습니다.
refused-not_your_character = { $name }{ JOSA($name, "은/는") } 다른 플레이어의 캐릭터입니다.
refused-no_character = 아직 캐릭터가 없습니다. `/참가 미카`처럼 이름을 적어 만들어 주세요.
refused-gone = 대상이 이제 게임에 없습니다.
refused-not_a_character = { $name }{ JOSA($name, "은/는") } NPC입니다. 플레이어 캐릭터에게만 쓸 수 있습니다.
refused-not_an_npc = { $name }{ JOSA($name, "은/는") } 플레이어 캐릭터입니다. NPC에게만 쓸 수 있습니다.
refused-not_active = { $name }{ JOSA($name, "은/는") } { $status } 상태라 행동할 수 없습니다.
refused-out_of_range = { $value }{ JOSA($value, "은/는") } 범위를 벗어납니다. { $least }에서 { $most } 사이여야 합니다.
refused-too_long = 너무 깁니다 ({ $length }자). { $most }자까지 됩니다.
refused-too_many =
    { $what ->
        [terms] 주사위 식의 항은 { $most }개까지입니다.
        [assets] 시트 하나에는 { $most }가지까지만 적을 수 있습니다.
        [prompts] 열린 질문이 { $most }개입니다. `/대기`에서 답하거나 `/장면`으로 정리해 주세요.
        [characters] 캐릭터는 { $most }명까지입니다.
        [npcs] NPC는 { $most }명까지입니다.
        [enemy_moves] NPC의 액션은 { $most }개까지입니다.
        [clocks] 시계는 { $most }개까지입니다.
        [players] 플레이어는 { $most }명까지입니다.
        [rooms] 방은 { $most }개까지 연결할 수 있습니다.
       *[lessons] 표현은 { $most }개까지 배울 수 있습니다.
    }
refused-too_many_dice = 주사위는 한 번에 { $most }개까지 굴릴 수 있습니다.
refused-bad_sides = 주사위의 면은 1에서 { $most } 사이여야 합니다.
refused-name_taken = { $name }{ JOSA($name, "이라는/라는") } 이름은 이미 쓰고 있습니다.
refused-already_joined = 이미 { $name }{ JOSA($name, "을/를") } 플레이하고 있습니다. 두 번째 캐릭터는 `/참가` 뒤에 다른 이름을 적어 만들고, 캐릭터를 바꾸려면 먼저 `/은퇴`하세요.
refused-scores_missing = 능력치가 빠졌습니다: { $stats }
refused-npc_needs_hp = { $name }의 HP를 적어 주세요. HP 없이 부를 수 있는 적은 `/규칙 적`에 있습니다.
refused-no_damage = { $name }에게는 피해 주사위가 없습니다. 피해를 직접 적어 주세요.
refused-no_such_clock = { $name } 시계가 없습니다. 칸 수를 적어 먼저 만들어 주세요.
refused-no_ally = 상대가 될 다른 플레이어 캐릭터가 없습니다.
refused-not_on_self = 자기 자신은 상대가 될 수 없습니다.
refused-already_carried = { $name }{ JOSA($name, "은/는") } 이미 태그가 다른 { $item }{ JOSA($item, "을/를") } 갖고 있습니다.
refused-used_up = { $item }{ JOSA($item, "은/는") } 다 썼습니다.
refused-no_hold = { $name }에게는 여기에 쓸 예비가 없습니다. 예비는 그것을 준 액션에만 쓸 수 있습니다.
refused-hold_elsewhere = 이 예비는 { $target }에게만 쓸 수 있습니다.
refused-no_blow = 그렇게 막을 수 있는 피해가 없습니다.
refused-no_such_debility = { $name }에게는 없앨 약화가 없습니다.
refused-empty_bonus = 보너스가 0이면 아무 효과도 없습니다.
refused-nothing_to_end = { $name }에게는 그런 항목이 없습니다. `/시트`에서 확인해 보세요.
refused-needs_revival = { $name }{ JOSA($name, "을/를") } 먼저 `/복구`로 되살려야 합니다.
refused-cannot_revive = { $name }{ JOSA($name, "은/는") } { $status } 상태라 복구 대상이 아닙니다. 상태는 `/설정`으로 직접 바꿀 수 있습니다.
refused-not_enough_xp = { $name }의 경험치가 모자랍니다 ({ $xp }/{ $cost }).
refused-score_at_most = { $stat }{ JOSA($stat, "은/는") } 이미 최대치({ $most })입니다. `/레벨업`만 보내 다른 능력치를 골라 주세요.
refused-not_enough_points = { $name }의 포인트가 모자랍니다 ({ $points }/{ $cost }).
refused-bonds_full = 인연 { $most }칸이 모두 찼습니다. 세션이 끝날 때 하나를 해소할 수 있습니다.
refused-no_such_bond = { $name }{ JOSA($name, "과/와") }의 인연이 없습니다.
refused-cannot_resolve_now = 인연은 마스터가 세션을 끝낸 뒤, 다음 장면 전까지 하나만 해소할 수 있습니다.
refused-prompt_closed = 이미 닫힌 질문입니다.
refused-not_your_prompt = { $name }{ JOSA($name, "이/가") } 답할 질문입니다.
refused-gm_answers = 마스터가 답할 질문입니다.
refused-no_such_choice = 지금은 고를 수 없는 선택지입니다.
refused-no_such_result = #{ $number } 결과는 없습니다.
refused-nothing_to_undo = 되돌리거나 고칠 결과가 없습니다.
refused-already_undone = #{ $number }{ JOSA($number, "은/는") } 이미 취소되었습니다.
refused-too_old = 최근 { $most }개의 결과까지만 되돌릴 수 있습니다. `/설정`으로 직접 고쳐 주세요.
refused-cannot_rebook = #{ $number }{ JOSA($number, "은/는") } 그렇게 고칠 수 없습니다. "방금 거 취소"라고 한 뒤 다시 말해 주세요.
refused-not_a_roll = #{ $number }{ JOSA($number, "은/는") } 그렇게 정정할 수 있는 판정이 아닙니다.
refused-not_their_weapon = { $name }에게는 { $move }에 쓸 수 있는 { $item }{ JOSA($item, "이/가") } 없습니다.
refused-cannot_recast = { $move }{ JOSA($move, "으로/로") } 바꾸려면 능력치나 상대가 필요합니다. 능력치를 함께 적거나, 취소하고 다시 선언해 주세요.
refused-already_spent = 그 결과로 { $name }{ JOSA($name, "이/가") } 받은 것이 그 뒤에 쓰였거나 바뀌었습니다. 뒤의 결과부터 취소해 주세요.
refused-status_changed = 그 뒤 #{ $number }에서 { $name }의 상태가 바뀌었습니다. 그것부터 취소해 주세요.
refused-built_upon = 그 피해는 #{ $number }에서 바뀌었습니다. 그것부터 취소해 주세요.

## The table's refusals.

refused-anonymous = 익명 관리자나 채널은 누구인지 알 수 없어 받을 수 없습니다. 본인 계정으로 해 주세요.
refused-too_fast = 1분에 메시지 { $most }개를 넘었습니다. 이 메시지부터 다음 분이 될 때까지 보내신 것은 읽지 않습니다.
refused-no_campaign = 이 방에는 아직 캠페인이 없습니다. 마스터가 `/시작`을 보내 주세요.
refused-not_playing = 개인 대화는 마스터이거나 캐릭터가 있는 캠페인에만 쓸 수 있습니다. 먼저 그 방에서 한마디 해 주세요.
refused-already_started = 이 방에는 이미 캠페인이 있습니다. `/일행`으로 확인해 보세요.
refused-not_in_private = 이 명령어는 캠페인의 방에서 써 주세요.
refused-foreign_button = 이 방의 캠페인에 속한 버튼이 아닙니다.
refused-not_your_secret = 볼 수 없는 비밀입니다.
refused-bad_code = 없는 코드이거나, 이미 썼거나, 기한이 지났습니다. 원래 방에서 마스터가 `/연결`로 새 코드를 받아 주세요.
refused-already_linked = 이 방은 이미 캠페인에 속해 있습니다. 코드는 새로 연결할 방에서 보내 주세요.
refused-link_withdrawn = 그 방은 그사이에 이미 캠페인에 연결되었습니다.
refused-last_room = 캠페인의 마지막 방은 끊을 수 없습니다. 잠시 쉬려면 `/모드 끄기`를 쓰세요.
refused-unknown_person = { $name }{ JOSA($name, "이라는/라는") } 사람을 모릅니다. 캐릭터 이름을 적거나, 그 사람의 글에 답장으로 보내 주세요.
refused-ambiguous_person = { $name }{ JOSA($name, "이라는/라는") } 사람이 여럿입니다. 캐릭터 이름을 적거나, 그 사람의 글에 답장으로 보내 주세요.
refused-last_gm = 마스터가 한 명은 있어야 합니다. 다른 마스터를 먼저 세워 주세요.
refused-already_you = 이미 같은 플레이어입니다.
refused-both_have_characters = 두 계정 모두 캐릭터가 있습니다. 마스터가 한쪽을 `/퇴장`시킨 뒤에 합칠 수 있습니다.
refused-unknown_zone = { $zone }{ JOSA($zone, "이라는/라는") } 시간대를 모릅니다. Asia/Seoul처럼 적어 주세요.
refused-no_move_found = 그 말에서는 액션을 찾지 못했습니다. 액션의 이름을 적어 주세요.
refused-nothing_to_close = 닫을 질문이 없습니다.
refused-unteachable = “{ $wording }”에서 배울 낱말을 찾지 못했습니다.
refused-no_such_lesson = “{ $wording }”{ JOSA($wording, "은/는") } 배운 적이 없습니다. 목록은 `/학습`에 있습니다.
refused-reply_has_no_result = 답장한 메시지에는 번호가 붙은 결과가 없습니다.
