frames:
  - {verb: $crack, moves: hack}
  - {verb: $fire $discharge $throw, object: $malware, unless: $gun $shot, moves: hack}
  - {verb: $fire, object: 신호 전파 데이터, unless: $gun $shot, moves: hack interfere, ask: unclear_trigger}
  - {verb: 잠수 잠항 헤집다, near: [의식, $barrier], moves: hack}
  - {verb: 훔치다 빼내다 지우다 빼돌리다, object: 기록 데이터 파일 로그 정보, along: $system, moves: hack}
  - {verb: 다이브, unless_near: $height 물 바다 강 바닥, moves: hack}
  - {verb: 끄다 깨다 풀다 지우다 삭제, has: [$speaker 전원 화면, $system], unless_near: $enemy $barrier 몰래 원격 강제}
  - {verb: $intrude, object: $system $barrier, unless: $armed, moves: hack}
  - {verb: $intrude, goal: $system, unless: $armed, moves: hack}
  - {verb: $intrude, instrument: 전뇌 네트 네트워크 원격 무선 $malware 시스템 서버, moves: hack}
  - {verb: 침투 침입 잠입 장악 탈취 우회 해독 빼내다 숨어들다 파고들다 덮어쓰다 변조, has: $system, moves: hack}
  - {verb: 장악 탈취 조작 오버라이드 교란 빼앗다 가로채다, object: $war_machine 의체 엘리베이터, moves: hack}
  - verb: $attack 무력화 파괴 공략
    has: $barrier $malware 서버 시스템 네트워크
    unless: $armed $enemy $bystander
    moves: hack
  - {verb: 가져오다 얻다 따오다 넘겨받다, has: [권한 제어권 통제권 조종권, 강제 몰래 원격 억지로], moves: hack}
  - {verb: $plant, object: $malware, near: $system $enemy 바이러스 백도어 악성코드, moves: hack}
  - verb: $intrude $plant $tinker 열다 멈추다 조종 움직이다 돌리다
    has: 원격 무선
    near: $war_machine $system 의체
    unless: $armed $speaker
    moves: hack
  - {verb: 만들다, has: [먹통 벽돌 꼭두각시, $system $war_machine], moves: hack}
  - {verb: 훔치다 빼앗다 뺏다 읽다 열다 뒤지다 지우다 조작, object: 눈 기억 시야 머릿속, has: $foe, moves: hack}
  - {verb: $connect 꽂다 끼어들다, has: $system, near: 몰래 강제 무단 억지로 $barrier, moves: hack, yields: true}
  - verb: $intrude 열다 멈추다 뒤지다 읽다
    along: 접속 연결 직결 전뇌 $plug
    near: $system $war_machine
    unless: $armed $speaker
    moves: hack
  - {verb: 내다 뚫다 열다 파다, has: [구멍 뒷문 틈 균열, $barrier 전뇌 서버 시스템], unless: $armed, moves: hack}
  - {verb: 털다 숨어들다 두들기다, near: 방벽 방화벽 암호 펌웨어 관제망 내부망, unless: $armed, moves: hack}
  - {verb: 벗겨내다 두들기다 갈아끼우다 덧칠 덧씌우다 낚아채다 퍼오다, has: $system 원격, unless: $armed, moves: hack}

  # It may be only the use of a device.
  - {verb: $intrude, has: $system, unless: $armed $body, moves: hack, ask: unclear_trigger}
  - {verb: $connect, has: $system $war_machine $plug, unless: $speaker 팀 우리 아군 본부, moves: hack, ask: unclear_trigger}
  - {verb: 잇다 물리다 끼우다, has: [$plug, 단자 포트 $system], moves: hack, ask: unclear_trigger}
  - {verb: 꽂다, has: $plug 슬롯, near: $system $foe, moves: hack, ask: unclear_trigger}
  - {verb: $tinker, object: $system, unless: $speaker, moves: hack discern, ask: unclear_trigger}
  - {verb: 열다 끄다 멈추다 돌리다 바꾸다, object: $system 경보, when: note_trying, moves: hack, ask: unclear_trigger}
  - {verb: 침입 침투, has: $war_machine 장치 원격 의수 의체, moves: hack}
  - {verb: 엿듣다 맞추다, has: 주파수 교신 통신 무전 채널, moves: hack discern, ask: unclear_trigger}
  - {verb: 침입 침투 직결, moves: hack defy_danger, ask: unclear_trigger}
  - {verb: 끌다 끌어오다 가져오다 띄우다 연동, has: 감시카메라 보안카메라 cctv 카메라 피드, moves: hack discern, ask: unclear_trigger}
  - {verb: 들여다보다 엿보다 읽다 열다 보다, object: 전뇌 고스트 기억장치, moves: hack discern, ask: unclear_trigger}
  - {verb: 켜다 걸다 돌리다, object: 재밍 재머 교란기 방해전파, moves: hack interfere, ask: unclear_trigger}
  - {verb: 털다 캐다 따다 파다 조회 긁다, has: 신상 신원 번호판 통화기록 계좌, moves: hack discern spout_lore, ask: which_move}
  - {verb: 따다 뜯다 잇다 합선, has: 배선 시동 전선, unless_near: $peril, moves: hack defy_danger, ask: unclear_trigger}
  - {verb: 따다 뚫다 털다 깨다 먹다, object: "-", near: 전뇌 $barrier 서버, moves: hack, ask: unclear_trigger}
  - {verb: 뒷조사, moves: spout_lore hack discern, ask: which_move}
  - {verb: 대다 뻗다, has: [손, $system], moves: hack discern, ask: unclear_trigger}
  - {verb: 추적 trace 조회 캐다 뒤지다 열람, has: $system log, moves: hack discern, ask: which_move}
