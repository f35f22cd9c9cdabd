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
