## What a GM's words probably mean.

prompt-proposal = 📌 { $what } — 마스터, 적용할까요?
prompt-proposals = 📌 마스터, 모두 적용할까요?
choice-apart = 하나씩 고치기
choice-weak = 약함
choice-ordinary = 보통
choice-tough = 강함

proposed-damage = { $who }에게 피해 { $amount }
proposed-heal = { $who } 치유 { $amount }
proposed-call = { $who }의 { $move } 판정
proposed-debility = { $who }에게 { $debility }
proposed-cure =
    { $who }의 { $named ->
        [yes] { $debility }
       *[no] 모든 약화
    } 해제
proposed-bonus = { $who }에게 { $bonus }
proposed-xp = { $who } 경험치 { $amount }
proposed-gear = { $who }에게 { $item }
proposed-npc = { $name } 등장
proposed-remove = { $who } 퇴장
proposed-set_status = { $who } { $status }
proposed-clock = 시계 { $name } { $change }
proposed-scene =
    { $titled ->
        [yes] 새 장면 “{ $title }”
       *[no] 새 장면
    }
proposed-endsession = 오늘 세션 마치기
