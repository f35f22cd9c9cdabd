## For each command: its names, a line for lists and menus, one working example, and what help says of it.
## Every name works in every room, and help shows the first.

names-join = 참가
summary-join = 캐릭터 만들기
example-join = `/참가 미카`
usage-join =
    이름만 쓰면 나머지는 버튼으로 고를 수 있습니다.
    능력치를 직접 적어도 됩니다: `/참가 미카 근 9 체 13 민 16 지 15 혜 12 매 8`
    직업을 고르거나 기본 HP와 피해 주사위를 정할 수도 있습니다: `/참가 미카 저격수`, `/참가 미카 9 13 16 15 12 8 기본 8 d8`
    띄어쓰기가 있는 이름은 따옴표로 묶어 주세요: `/참가 "실험체 7호"`

names-sheet = 시트
summary-sheet = 캐릭터 시트 보기
example-sheet = `/시트 렌`
usage-sheet =
    `/시트`만 쓰면 내 시트를 보여 줍니다.
    다른 캐릭터나 적의 이름을 붙여도 됩니다: `/시트 렌`, `/시트 경비원`

names-party = 일행
summary-party = 일행과 적, 시계 한눈에 보기
example-party = `/일행`
usage-party = `/일행`은 모든 캐릭터의 상태와 장면에 나온 적, 시계를 한 번에 보여 줍니다.

names-levelup = 레벨업, 레벨 업
summary-levelup = 경험치를 내고 레벨 올리기
example-levelup = `/레벨업 민`
usage-levelup =
    경험치를 내고 레벨을 올리면 능력치 하나가 1 오릅니다.
    `/레벨업 민`처럼 능력치를 적거나, `/레벨업`만 보내고 버튼으로 골라 주세요.

names-bond = 인연
summary-bond = 다른 캐릭터와의 인연 적기
example-bond = `/인연 렌 나 대신 총을 맞아 준 사람이다`
usage-bond =
    인연은 다른 PC에 대한 한 문장입니다. 상대의 이름 뒤에 문장을 적어 주세요: `/인연 렌 렌이라면 등을 맡길 수 있다`
    문장에 상대의 이름이 들어 있으면 문장만 적어도 됩니다: `/인연 나는 렌을 믿지 않는다`

names-resolve = 해소
summary-resolve = 세션이 끝난 뒤 인연 해소하기
example-resolve = `/해소 렌`
usage-resolve =
    세션이 끝나면 상대의 동의를 얻어 인연 하나를 해소하고 경험치를 받습니다: `/해소 렌`
    그 상대와의 인연이 여럿이면 몇 번째인지 적어 주세요: `/해소 렌 2`

names-gear = 장비
summary-gear = 장비 추가하거나 고치기
example-gear = `/장비 카빈: 중거리, 관통 1, 발수 3`
usage-gear =
    이름 뒤에 쌍점을 찍고 태그를 쉼표로 이어 주세요: `/장비 카빈: 중거리, 장거리, 피해 +1, 발수 3`
    이런 태그도 있습니다: `/장비 재킷: 장갑 1`, `/장비 각성제: 치유 1d6, 2회분`, `/장비 밧줄: 대비 등반`
    규칙에 있는 장비는 이름만 적어도 됩니다: `/장비 산탄총`
    개수를 적거나 이름만 다시 적으면 가진 것에 더해집니다: `/장비 구급팩 3개`
    같은 이름에 태그를 적으면 그 태그가 바뀌고, 모르는 태그는 묘사로 남습니다. 마스터는 맨 앞에 캐릭터 이름을 적을 수 있습니다.

names-drop = 버리기
summary-drop = 장비 버리기
example-drop = `/버리기 권총`
usage-drop = `/버리기 권총`처럼 쓰면 하나를 버립니다. 개수나 “전부”를 붙여도 됩니다. 마스터는 맨 앞에 캐릭터 이름을 적을 수 있습니다.

names-give = 주기
summary-give = 다른 캐릭터에게 장비 건네기
example-give = `/주기 권총 렌`
usage-give =
    장비와 받을 사람을 적어 주세요: `/주기 렌에게 권총`
    개수나 “전부”를 적지 않으면 하나만 건넵니다. 태그와 남은 발수, 횟수도 그대로 넘어갑니다.

names-use = 사용
summary-use = 장비 사용하기
example-use = `/사용 구급팩 렌`
usage-use =
    `/사용 구급팩`은 자신에게 1회분을 씁니다.
    다른 사람에게 쓰려면 이름을 붙여 주세요: `/사용 구급팩 렌에게`

names-money = 돈, 소지금
summary-money = 소지금 보거나 고치기
example-money = `/돈 +200`
usage-money =
    `/돈`만 쓰면 소지금을 보여 주고, `/돈 +200`이나 `/돈 -50`은 그만큼 더하거나 뺍니다. 부호 없이 적으면 그 액수가 됩니다.
    다른 캐릭터에게 주려면 액수 뒤에 이름을 적어 주세요: `/돈 50 렌에게`
    마스터는 맨 앞에 캐릭터 이름이나 “전원”을 적을 수 있습니다: `/돈 유나 +5천`

names-approval = 승인
summary-approval = 플레이어가 얻는 것을 승인하기
example-approval = `/승인 켜기`
usage-approval = `/승인 켜기`를 하면 플레이어가 장비나 돈을 얻을 때마다 마스터에게 묻습니다. `/승인 끄기`를 하면 플레이어가 직접 적습니다.

names-roll = 굴림, 주사위
summary-roll = 주사위 굴리기
example-roll = `/굴림 2d6+1 행운`
usage-roll =
    주사위와 숫자를 더하고 뺄 수 있고, 뒤에 설명을 붙여도 됩니다: `/굴림 3d8+2-1d4 떨어지는 잔해`
    주사위를 골라 남기거나 버립니다: `/굴림 4d6kh3`, `/굴림 4d6-L`, `/굴림 고[2d8]+1`, `/굴림 d20 유리`
    폭발, 곱셈, 메모도 됩니다: `/굴림 2d6!`, `/굴림 (2d6+6)*5`, `/굴림 2d6+1[협조]`, `/굴림 4dF`
    여러 번 굴리거나 목표값과 비교합니다: `/굴림 3#2d6`, `/굴림 d20 명중, 2d6 피해`, `/굴림 2d6>=7`
    `/굴림`만 쓰면 기본 주사위를 굴리고, `/굴림 +민`은 능력수정치를 더합니다.
    액션 판정은 아닙니다. 액션은 캐릭터가 하는 일을 그냥 말하면 됩니다.

names-secret = 비밀
summary-secret = 나와 마스터만 보는 굴림
example-secret = `/비밀 d20 함정 여부`
usage-secret =
    쓰는 법은 공개 굴림과 같습니다: `/비밀 2d6 사기`
    결과는 굴린 사람과 마스터만 볼 수 있습니다.

names-spend = 예비
summary-spend = 예비 쓰기
example-spend = `/예비`
usage-spend =
    `/예비`만 쓰면 지금 고를 수 있는 것을 버튼으로 보여 줍니다.
    액션과 선택지, 대상을 바로 적어도 됩니다: `/예비 방어 빈틈 렌`, `/예비 해킹 정보 읽기`

names-odds = 확률
summary-odds = 액션의 성공 확률 보기
example-odds = `/확률 사격`
usage-odds =
    지금 붙는 보너스까지 넣은 정확한 확률입니다: `/확률 사격`
    능력치나 보너스를 더하거나 다른 캐릭터의 확률을 볼 수도 있습니다: `/확률 위험 돌파 +민 +1`, `/확률 렌 해킹`

names-amend = 정정
summary-amend = 같은 주사위 눈으로 판정 고치기
example-amend = `/정정 +1`
usage-amend =
    빠뜨린 보너스를 더하거나 액션, 능력치, 대상, 무기를 바꿉니다: `/정정 +1`, `/정정 사격`, `/정정 +민`, `/정정 경비원`
    가장 최근 판정이나 답장한 판정을 고치며, 번호로 고를 수도 있습니다: `/정정 #1 -1`
    플레이어가 쓰면 마스터에게 요청이 갑니다.

names-undo = 취소
summary-undo = 결과 되돌리기
example-undo = `/취소`
usage-undo =
    `/취소`는 가장 최근 결과나 답장한 결과를 되돌립니다. `/취소 #1`처럼 번호로 고를 수도 있습니다.
    플레이어가 쓰면 마스터에게 요청이 갑니다.

names-call = 판정
summary-call = 플레이어에게 판정 요청하기
example-call = `/판정 유나 위험 돌파 +민`
usage-call =
    플레이어에게 굴림 버튼을 보냅니다: `/판정 유나 위험 돌파 +민`, `/판정 전원 상황 파악`
    `유나, 상황 파악 굴려 주세요`라고 말하거나, 플레이어의 메시지에 액션 이름으로 답장해도 됩니다.

names-as = 대신
summary-as = 자리에 없는 플레이어 대신 행동하기
example-as = `/대신 렌 사격`
usage-as =
    이름 뒤의 내용을 그 플레이어가 보낸 것처럼 읽습니다: `/대신 렌 사격`
    명령어도 됩니다: `/대신 렌 /사용 구급팩`

names-close = 닫기
summary-close = 기다리는 질문 닫기
example-close = `/닫기`
usage-close =
    `/닫기`는 답장한 질문을 닫고, 답장이 아니면 가장 최근 질문을 닫습니다.
    `/닫기 렌`은 렌의 답을 기다리는 가장 최근 질문을 닫습니다.

names-damage = 피해
summary-damage = 피해 주기
example-damage = `/피해 유나 1d6+1`
usage-damage =
    장갑은 알아서 뺍니다: `/피해 유나 1d6+1 관통 1`, `/피해 전원 2 장갑 무시`
    공격자의 이름을 적으면 그 공격자의 피해를 줍니다: `/피해 렌 경비원`, `/피해 렌 경비원 +2`
    굴림에 쓰는 주사위 식을 그대로 쓸 수 있습니다: `/피해 렌 고[2d8]+1`, `/피해 렌 d8 유리`
    `렌에게 3 피해`라고 말해도 됩니다.

names-heal = 치유
summary-heal = HP 치유하기
example-heal = `/치유 유나 3`
usage-heal =
    숫자나 주사위를 적어 주세요: `/치유 유나 3`, `/치유 전원 1d6`
    `유나 3 치유`라고 말해도 됩니다.

names-debility = 약화
summary-debility = 약화 주기
example-debility = `/약화 렌 경련`
usage-debility =
    약화의 이름이나 능력치를 적어 주세요: `/약화 렌 경련`, `/약화 유나 지능`
    약화의 종류는 `/규칙 약화`에서 볼 수 있습니다.

names-cure = 정비
summary-cure = 약화 없애기
example-cure = `/정비 렌 경련`
usage-cure = `/정비 렌 경련`은 그 약화만, `/정비 렌`은 모든 약화를 없앱니다.

names-revive = 복구
summary-revive = 쓰러진 캐릭터 되살리기
example-revive = `/복구 렌`
usage-revive =
    `/복구 렌`은 렌을 되살립니다.
    이름 뒤에 대가를 적으면 청산할 때까지 시트에 남습니다: `/복구 렌 병원의 의뢰 하나`

names-paid = 청산
summary-paid = 복구의 대가 청산하기
example-paid = `/청산 렌`
usage-paid = `/청산 렌`은 시트에 남은 첫 번째 대가를, `/청산 렌 2`는 두 번째 대가를 지웁니다.

names-forward = 다음
summary-forward = 다음 판정에 보너스 주기
example-forward = `/다음 유나 +1`
usage-forward =
    판정 한 번에만 붙습니다: `/다음 유나 +1`, `/다음 전원 -1`
    액션을 적으면 그 액션을 굴릴 때까지 남습니다: `/다음 렌 +2 해킹`
    `렌 다음 판정에 +1`이라고 말해도 됩니다.

names-ongoing = 계속
summary-ongoing = 계속 붙는 보너스 주기
example-ongoing = `/계속 렌 +1 사격 새벽까지`
usage-ongoing =
    모든 판정이나 액션 하나, 또는 피해에 계속 붙습니다: `/계속 렌 -1`, `/계속 렌 +1 사격`, `/계속 유나 +1d4 피해`
    끝나는 때를 정할 수 있습니다: `/계속 렌 +1 피해 입을 때까지`, `/계속 렌 +1 해킹 끝날 때까지`, `/계속 전원 -1 새벽까지`
    직접 적은 조건은 마스터가 해제 명령어로 끝냅니다.

names-end = 해제
summary-end = 보너스나 예비 끝내기
example-end = `/해제 렌 새벽`
usage-end =
    끝나는 조건이나 테크, 액션의 이름을 적어 주세요: `/해제 렌 새벽`, `/해제 렌 해킹`
    `/해제 렌`은 테크를 뺀 모든 보너스를 끝냅니다.

names-tech = 테크
summary-tech = 포인트를 받고 테크 주기
example-tech = `/테크 유나 조준 보정: +1 사격, 비용 0`
usage-tech =
    테크는 이름이 있는 계속 보너스입니다. 비용을 적지 않으면 테크 포인트 1이 듭니다: `/테크 유나 조준 보정: +1 사격, 비용 2`
    피해에 붙이거나 전술 포인트로 치를 수도 있습니다: `/테크 렌 기습: +1d4 피해, 전술`

names-xp = 경험치
summary-xp = 경험치 주기
example-xp = `/경험치 유나 1`
usage-xp =
    `/경험치 유나 2`는 한 명에게, `/경험치 전원 1`은 모두에게 줍니다. 실패로 얻는 경험치는 자동으로 들어갑니다.
    `유나 경험치 1`이라고 말해도 됩니다.

names-set = 설정
summary-set = 시트 직접 고치기
example-set = `/설정 유나 민 14`
usage-set =
    능력치를 고칩니다: `/설정 유나 민 14`
    생명력, 경험치, 레벨, 장갑, 기본, 포인트, 전술도 됩니다: `/설정 렌 생명력 5`, `/설정 경비원 장갑 2`
    부호를 붙이면 그만큼 더하거나 뺍니다: `/설정 렌 생명력 -3`
    그 밖에: `/설정 렌 피해 d8`, `/설정 렌 이름 렌지`, `/설정 렌 상태 가사`

names-npc = 적
summary-npc = 장면에 적 내보내기
example-npc = `/적 운반책 생명력 6 장갑 1 d6`
usage-npc =
    생명력(HP), 장갑, 피해를 적고 태그는 쌍점 뒤에 적어 주세요: `/적 보행 병기 생명력 16 장갑 3 d10: 중장갑, 관통 1`
    기본 적은 이름만 적으면 되고, 여럿을 한 번에 낼 수도 있습니다: `/적 폭력배 3명`
    나중에 쓰려고 만들어만 둘 때: `/적 운반책 생명력 6 d6 준비`
    기본 적의 목록은 `/규칙 적`에 있습니다.

names-range = 거리
summary-range = 적과의 거리 정하기
example-range = `/거리 경비원 장거리`
usage-range =
    거리는 반걸음, 한걸음, 몇걸음, 중거리, 장거리입니다: `/거리 경비원 장거리`
    거리에 맞지 않는 무기로 공격하면 마스터에게 먼저 묻습니다.

names-remove = 퇴장
summary-remove = 적이나 캐릭터, 시계 없애기
example-remove = `/퇴장 경비원`
usage-remove = `/퇴장 경비원`은 경비원을 게임에서 뺍니다. 캐릭터나 시계의 이름도 쓸 수 있습니다. `/퇴장 전원`은 적만 모두 빼고 캐릭터는 그대로 둡니다.

names-scene = 장면
summary-scene = 새 장면 시작하기
example-scene = `/장면 야시장`
usage-scene = `/장면 야시장`처럼 쓰면 적을 모두 치우고 지난 질문을 닫습니다. 제목은 없어도 됩니다.

names-clock = 시계
summary-clock = 시계 만들거나 진행하기
example-clock = `/시계 봉쇄 6`
usage-clock =
    `/시계 봉쇄 6`은 여섯 칸짜리 시계를 만듭니다.
    부호를 붙인 숫자는 칸을 채우거나 비웁니다. `/시계 봉쇄 6 +2`는 두 칸이 찬 채로 시작하고, 그 뒤로는 이름 뒤에 `+1`이나 `-1`만 적으면 됩니다.

names-endsession = 세션끝, 세션 끝
summary-endsession = 세션 마무리하기
example-endsession = `/세션끝`
usage-endsession = `/세션끝`은 경험치와 레벨업, 인연, 남은 대가를 정리합니다. 그 뒤에 플레이어마다 인연을 하나씩 해소할 수 있습니다.

names-start = 시작
summary-start = 이 방에서 캠페인 시작하기
example-start = `/시작 한국어`
usage-start =
    `/시작`을 보낸 사람이 이 방에서 열리는 캠페인의 마스터가 됩니다.
    방의 언어를 함께 정할 수 있습니다: `/시작 한국어`, `/시작 영어`

names-help = 도움말
summary-help = 명령어 목록과 쓰는 법 보기
example-help = `/도움말 장비`
usage-help = `/도움말`은 쓸 수 있는 명령어를 보여 주고, `/도움말 장비`처럼 쓰면 그 명령어를 자세히 설명합니다.

names-rules = 규칙
summary-rules = 규칙 찾아보기
example-rules = `/규칙 방어`
usage-rules =
    `/규칙`은 액션과 항목의 목록을 보여 줍니다.
    이름을 붙이면 그 내용을 읽을 수 있습니다: `/규칙 방어`, `/규칙 피해`, `/규칙 직업`

names-pending = 대기
summary-pending = 누구의 답을 기다리는지 보기
example-pending = `/대기`
usage-pending = `/대기`는 지금 누구 차례인지 보여 줍니다. 마스터가 묘사할 결과, 행동을 질문받았거나 아직 글을 올리지 않은 사람, 답이 없는 질문과 그 선택지가 나옵니다.

names-recap = 요약
summary-recap = 놓친 내용 따라잡기
example-recap = `/요약`
usage-recap = `/요약`은 내가 마지막으로 말한 뒤에 일어난 일을 보여 줍니다.

names-away = 부재
summary-away = 부재 알리거나 복귀하기
example-away = `/부재`
usage-away =
    `/부재`를 보내면 부재 중으로 표시되고, 다시 플레이하거나 한 번 더 보내면 풀립니다. `/부재 켜기`, `/부재 끄기`로 정할 수도 있습니다.
    마스터는 맨 앞에 캐릭터 이름을 적을 수 있습니다.

names-iam = 나는
summary-iam = 다른 계정을 내 캐릭터에 잇기
example-iam = `/나는 렌`
usage-iam =
    새 계정에서 자기 캐릭터의 이름을 적어 주세요: `/나는 렌`
    원래 계정이 동의하면 두 계정이 한 플레이어가 됩니다.

names-gm = 마스터
summary-gm = 마스터 확인, 추가, 해제
example-gm = `/마스터 렌`
usage-gm =
    `/마스터`는 지금의 마스터를 보여 줍니다.
    `/마스터 렌`처럼 이름을 적거나 그 사람의 메시지에 명령어로 답장하면 마스터가 됩니다. 물릴 때는 `/마스터 해제 렌`을 씁니다.

names-mode = 모드
summary-mode = 판정을 알아서 굴릴지 정하기
example-mode = `/모드 확인`
usage-mode =
    `/모드 자연`: 분명한 행동은 바로 굴리고, 애매하면 마스터에게 묻습니다.
    `/모드 신뢰`: 애매한 행동에 플레이어도 답할 수 있고, 마스터는 그 답을 무를 수 있습니다.
    `/모드 확인`: 모든 액션을 마스터가 승인합니다.
    `/모드 명시`: 이름으로 선언한 액션만 굴립니다.
    `/모드 끄기`: 쉬는 동안 명령어만 받습니다.

names-remind = 알림
summary-remind = 답을 기다리는 사람에게 알림 보내기
example-remind = `/알림 12시간`
usage-remind =
    간격, 알리지 않을 시간, 시간대 가운데 필요한 것만 적어 주세요: `/알림 12시간 23시~8시 Asia/Seoul`
    `/알림 끄기`는 알림을 멈추고, `/알림`은 지금 설정을 보여 줍니다.

names-teach = 학습
summary-teach = 우리 테이블의 말버릇 가르치기
example-teach = `/학습 벌집낸다 사격`
usage-teach =
    표현 뒤에 액션을 적어 주세요: `/학습 벌집낸다 사격`
    아무 액션도 아니라고 가르칠 수도 있습니다: `/학습 뒷북 없음`
    `/학습`은 지금까지 배운 것을 보여 줍니다.

names-forget = 잊기
summary-forget = 가르친 표현 지우기
example-forget = `/잊기 벌집낸다`
usage-forget = `/잊기 벌집낸다`처럼 쓰면 그 표현을 잊습니다. 배운 표현은 `/학습`에서 볼 수 있습니다.

names-move = 액션
summary-move = 액션 직접 만들기
example-move = `/액션 미행 | 들키지 않게 뒤를 밟을 때 +혜 판정. | 10+: 다음 판정에 +1 | 7~9: 하나를 고릅니다 | - 상대가 눈치챈다 | - 시간이 걸린다 | 예문: 뒤를 밟는다`
usage-move =
    룰북처럼 이름, 발동 조건과 능력치, 결과, 그리고 발동시킬 예문을 적어 주세요. 줄을 바꾸거나 사이에 |를 넣으면 됩니다.
    `/액션 과부하 | 의체를 한계 너머로 몰아붙일 때 +체 판정. | 10+: 예비 2 | 7~9: 예비 1을 받고 1d4 피해를 입습니다 | 예비를 써서: | - 가속: 다음 판정에 +1 | - 옥상을 건너뛴다 | 예문: 리미터를 푼다`
    예비, 다음 판정 보너스, 피해, 치유, 약화, 목록에서 고르기는 제가 처리하고 나머지는 글로 남깁니다.
    같은 이름으로 다시 적으면 바뀝니다. 보거나 없애려면: `/액션 협상`, `/액션 삭제 협상`

names-pack = 룰팩
summary-pack = 룰팩 불러오기, 내려받기
example-pack = `/룰팩 던전 월드`
usage-pack =
    `/룰팩`만 보내면 지금 규칙을 고쳐 쓸 수 있는 파일로 드립니다.
    파일의 설명이나 파일에 대한 답장으로 보내면 그 파일을, 이름을 붙이면 기본 룰팩을 불러옵니다: `/룰팩 던전 월드`

names-lang = 언어
summary-lang = 이 방의 언어 정하기
example-lang = `/언어 한국어`
usage-lang = `/언어 한국어`나 `/언어 영어`로 이 방에서 답할 언어를 정합니다. 입력은 어느 방에서나 두 언어 모두 됩니다.

names-ooc = 사담방
summary-ooc = 이 방을 사담용으로 쓰기
example-ooc = `/사담방 켜기`
usage-ooc = `/사담방 켜기`를 하면 이 방의 대화로는 액션이 발동하지 않고 명령어만 받습니다. `/사담방 끄기`로 되돌립니다.

names-link = 연결
summary-link = 다른 방을 이 캠페인에 연결하기
example-link = `/연결`
usage-link =
    `/연결`을 보내면 한 번만 쓸 수 있는 코드가 나옵니다.
    다른 방에서 같은 명령어 뒤에 그 코드를 붙여 보내고, 이 방에서 승인해 주세요.

names-unlink = 연결끊기, 연결 끊기
summary-unlink = 방 연결 끊기
example-unlink = `/연결끊기`
usage-unlink =
    `/연결끊기`는 이 방을 캠페인에서 뗍니다.
    다른 방을 떼려면 `/방`에 나오는 번호를 적어 주세요: `/연결끊기 2`

names-rooms = 방
summary-rooms = 연결된 방 목록 보기
example-rooms = `/방`
usage-rooms = `/방`은 이 캠페인에 연결된 방을 번호와 함께 보여 줍니다.

names-relay = 중계
summary-relay = 연결된 방끼리 대화 중계하기
example-relay = `/중계 켜기`
usage-relay = `/중계 켜기`를 하면 연결된 방끼리 서로의 대화를 봅니다. `/중계 끄기`를 하면 결과만 전합니다.

names-story = 기록
summary-story = 대화를 얼마나 보관할지 정하기
example-story = `/기록 보관`
usage-story =
    대화를 `/기록 한 달`은 한 달 동안, `/기록 보관`은 계속 저장하고, `/기록 끄기`는 저장하지 않습니다.
    굴림과 시트는 언제나 남습니다.

names-replay = 리플레이
summary-replay = 리플레이를 파일로 받기
example-replay = `/리플레이`
usage-replay =
    `/리플레이`는 캠페인 전체를 웹 페이지 하나로, `/리플레이 마크다운`은 마크다운으로 보내 줍니다.
    `/리플레이 사담 빼고`는 사담을 뺍니다.
    마스터가 개인 대화에서 요청하면 비밀까지 담긴 사본을 받습니다.

names-verify = 검증
summary-verify = 주사위가 조작되지 않았는지 확인하기
example-verify = `/검증`
usage-verify = `/검증`은 주사위 시드를 공개해 모든 굴림을 대조하고, 새 시드로 이어 갑니다.

names-delete = 삭제
summary-delete = 캠페인을 완전히 지우기
example-delete = `/삭제`
usage-delete = `/삭제`는 한 번 더 확인한 뒤 캐릭터와 기록, 대화를 연결된 모든 방에서 지웁니다.
