## 기록을 묻는 말

lookup-xp = 레벨 { $level } · 경험치 { $xp }/{ $cost }
lookup-ammo = { $item } 발수 { $left }
lookup-no-ammo = 발수를 세는 장비가 없습니다
lookup-no-hold = 예비 없음
lookup-no-gear = 장비 없음
lookup-no-debilities = 약화 없음
lookup-no-bonuses = 보너스 없음
lookup-no-bonds = 인연 없음

## 한 사람에게 한 번만 하는 안내

hint-command = 그런 명령은 없습니다. 혹시 `/{ $command }` 아닌가요?
hint-join = 액션 같은데, 아직 캐릭터가 없으시네요. `/참가` 뒤에 이름을 적어 만들어 주세요.

## 조건을 걸어 둔 행동

prompt-order = ❓ { $who }{ JOSA($who, "이/가") } 기다리던 순간입니다.
doubt-standing_order = 이럴 때 어떻게 할지 미리 말해 두었습니다.

## 테이블에 맞춘 것

prompt-hands_free = 💡 마스터, { $move }{ JOSA($move, "은/는") } 여쭐 때마다 맞다고 하셨어요. 앞으로는 그럴듯하면 묻지 않고 굴릴까요?
tuning = 마스터의 답을 보고 맞춘 것
tuning-fewer = • { $move }: 꽤 확실할 때만 묻습니다.
tuning-hands-free = • { $move }: 그럴듯하면 묻지 않고 굴립니다.
tuning-reset = `/맞춤 초기화`로 모두 잊게 할 수 있습니다.
tuning-none = 아직 이 테이블에 따로 맞춘 것이 없습니다.
tuning-fewer-of-all = • 어느 액션이든 다른 테이블보다 덜 묻습니다.

refused-which_question = 이 메시지의 여러 질문에 다 들어맞는 답입니다. 버튼을 누르거나 번호로 답해 주세요.
