frames:
  - {verb: $crack, moves: hack, example: "크래킹할게요"}
  - {verb: $fire $discharge $throw, object: $malware, unless: $gun $shot, moves: hack, example: "놈 의체에 랜섬웨어 던짐"}
  - {verb: 훔치다 빼내다 지우다 빼돌리다, object: 기록 데이터 파일 로그 정보, along: $system, moves: hack, example: "관리자 인증 우회해서 진료 기록 빼냄"}
  - {verb: 다이브, unless_near: $height 물 바다 강 바닥, moves: hack, example: "용의자의 전뇌로 다이브"}
  - {verb: 끄다 깨다 풀다 지우다 삭제, has: [$speaker 전원 화면, $system], unless_near: $enemy $barrier 몰래 원격 강제,
     example: "내 단말기 전원을 끈다"}
  - {verb: $intrude, object: $system $barrier, unless: $armed, moves: hack, example: "금고 잠금 땁니다"}
  - {verb: $intrude, goal: $system, unless: $armed, moves: hack, example: "병원 내부망에 침투한다"}
  - {verb: $intrude, instrument: 전뇌 네트 네트워크 원격 무선 $malware 시스템 서버, moves: hack, example: "무선으로 저 드론 뚫어봐도 됨?"}
  - {verb: 침투 침입 잠입 장악 탈취 우회 해독 빼내다 숨어들다 파고들다 덮어쓰다 변조, has: $system, moves: hack,
     example: "세온의 의식이 보초의 전뇌 속으로 소리 없이 파고들었다."}
  - {verb: $plant, object: $malware, near: $system $enemy 바이러스 백도어 악성코드, moves: hack, example: "실장 폰에 백도어 심어요 ㅎㅎ"}
  - {verb: 만들다, has: [먹통 벽돌 꼭두각시, $system $war_machine], moves: hack, example: "드론 전파를 먹통으로 만듭니다"}
  - {verb: 훔치다 빼앗다 뺏다 읽다 열다 뒤지다 지우다 조작, object: 눈 기억 시야 머릿속, has: $foe, moves: hack, example: "보초 눈 훔칩니다. 전뇌 침입"}
  - {verb: $connect 꽂다 끼어들다, has: $system, near: 몰래 강제 무단 억지로 $barrier, moves: hack, yields: true,
     example: "2차 방벽 까고 코어로 들어감"}
  - verb: $intrude 열다 멈추다 뒤지다 읽다
    along: 접속 연결 직결 전뇌 $plug
    near: $system $war_machine
    unless: $armed $speaker
    moves: hack
    example: "경비 전뇌에 침입해서 시야 뺏을게요"
  - {verb: 내다 뚫다 열다 파다, has: [구멍 뒷문 틈 균열, $barrier 전뇌 서버 시스템], unless: $armed, moves: hack,
     example: "경비의 전뇌에 뒷문을 내고 들어앉는다"}
  - {verb: 털다 숨어들다 두들기다, near: 방벽 방화벽 암호 펌웨어 관제망 내부망, unless: $armed, moves: hack,
     example: "전자 금고의 암호를 무차별 대입으로 두들긴다"}
  - {verb: 벗겨내다 두들기다 갈아끼우다 덧칠 덧씌우다 낚아채다 퍼오다, has: $system 원격, unless: $armed, moves: hack,
     example: "놈의 의안에 거짓 풍경을 덧칠한다"}

  # It may be only the use of a device.
  - {verb: $intrude, has: $system, unless: $armed $body, moves: hack, ask: unclear_trigger,
     example: "여기 단말로 봉쇄 풀어볼 수 있나요"}
  - {verb: $connect, has: $system $war_machine $plug, unless: $speaker 팀 우리 아군 본부, moves: hack, ask: unclear_trigger,
     example: "단말기에 접속합니다"}
  - {verb: 꽂다, has: $plug 슬롯, near: $system $foe, moves: hack, ask: unclear_trigger, example: "일단 단말에 잭 꽂아봄"}
  - {verb: $tinker, object: $system, unless: $speaker, moves: hack discern, ask: unclear_trigger,
     example: "단말기 이것저것 만져봄"}
  - {verb: 열다 끄다 멈추다 돌리다 바꾸다, object: $system 경보, when: note_trying, moves: hack, ask: unclear_trigger,
     example: "경보를 꺼 볼게요"}
  - {verb: 침입 침투, has: $war_machine 장치 원격 의수 의체, moves: hack, example: "상대 의수에 원격 침입해서 모터 잠가 버림"}
  - {verb: 엿듣다 맞추다, has: 주파수 교신 통신 무전 채널, moves: hack discern, ask: unclear_trigger, example: "적 주파수에 맞추고 교신을 엿듣는다"}
  - {verb: 침입 침투 직결, moves: hack defy_danger, ask: unclear_trigger, example: "열광학미채 기동, 철조망 안쪽으로 침투."}
  - {verb: 털다 캐다 따다 파다 조회 긁다, has: 신상 신원 번호판 통화기록 계좌, moves: hack discern spout_lore, ask: which_move,
     example: "번호판 조회 돌려요"}
  - {verb: 따다 뜯다 잇다 합선, has: 배선 시동 전선, unless_near: $peril, moves: hack defy_danger, ask: unclear_trigger,
     example: "차 배선 따서 시동 겁니다"}
  - {verb: 따다 뚫다 털다 깨다 먹다, object: "-", near: 전뇌 $barrier 서버, moves: hack, ask: unclear_trigger,
     example: "전자 도어락 인증 우회해서 따 봅니다"}
  - {verb: 추적 trace 조회 캐다 뒤지다 열람, has: $system log, moves: hack discern, ask: which_move, example: "신호를 추적합니다"}
