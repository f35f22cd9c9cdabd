# Frames with no move. They come first, so these words are never taken for one.

frames:
  # Jokes, pastimes and life outside the game.
  - {verb: "*", has: $joking, unless: 치다}
  - {verb: "*", near: 농담 취소 장난, unless_near: $enemy $danger $bystander}
  - {verb: "*", near: [$earlier $usually, $pastime]}
  - {verb: "*", near: $recap}
  - {verb: "*", near: 계획 순서, when: ask_shared}
  - {verb: "*", near: [지난번, 이야기 줄거리 보고]}
  - {verb: "*", has: $everyday, unless: $closely $memory 봉투, unless_near: $in_game $campsite $days $wound $clue $tell $malware}
  - verb: $strike $blade_verb $examine $study $tinker $help $block $protect $grapple $hinder $aim $finish $fire
    near: $food $household
    unless: "@move $memory"
    unless_near: >-
      $enemy $gun $danger @gear @move $clue $tell $closely $system $bystander $lore $ward $body $about_to 현장 시체 시신
  - {verb: "*", along: $real_life, unless_near: $enemy $gun $close_weapon $shot}
  - {verb: "*", along: 예비군 오락실 노래방 피시방 헬스장, unless_near: $enemy $rolling $clue}
  - {verb: $violence $examine, object: $food $family $feeling, unless: $enemy $gun}
  - verb: "@move $violence $crack $intrude $protect $block $dodge $rush"
    has: $abstract
    unless: $in_game $system $rolling
    unless_near: $enemy $gun $stat
  - {verb: $violence $coerce $urge $crack, has: $referee, unless: $in_game $system}

  # 확인해 is more often an order than a deed.
  - verb: $examine $look $help $recall $stay $offer $speak
    when: note_casual
    unless_near: $in_game $scene $clue $speaker

  - {verb: "*", along: 요망}
  - {verb: 상황파악 파악, near: 로그 톡 단톡 채팅 스크롤, unless_near: $barrier 서버 단말기 $in_game}

  # Spending hold is a command, not a move.
  - {verb: "*", near: [예비 홀드 hold, 쓰다 소모 사용 소비 남다 써보다]}

  # Violent verbs that hurt nobody.
  - verb: 치다
    object: >-
      뒷북 박수 손뼉 장난 농담 드립 타자 키보드 피아노 기타 드럼 시험 소리 고함 비명 헛웃음 코웃음 눈웃음 몸서리
      사고 커튼 벼락 번개 당구 골프 볼링 공 종 하이파이브 손사래 진저리 채팅 명령어 밑줄 난리 호통 선수
  - {verb: 치다 때리다, object: 무릎 이마 가슴 허벅지, has: 탁 자신 자기 $speaker, unless: $foe}
  - {verb: 때리다 치다, object: 멍 뼈 골 팩트 정곡 전화 낮잠 곡 노래 홈런 안타 돌직구}
  - {verb: 찌르다, object: 정곡 허 코 하늘 핵심 양심}
  - {verb: 차다, object: 혀 공 시계 수갑 홀스터 이불 깡통 자리 완장 목걸이 $gun $close_weapon}
  - {verb: 찍다, object: 사진 영상 도장 점 카드 지문 셀카 스탯 번호 바코드 답}
  - {verb: 긋다 가르다, object: 선 밑줄 성호 성냥 획 테이프}
  - {verb: 꺾다, object: 고집 기 의지 꽃 기세 손가락 관절 목 고개, unless_near: $foe}
  - {verb: 자르다 베다 끊다, object: 말 말허리 부탁 제안 머리카락 손톱 테이프 종이, unless: $close_weapon}
  - {verb: 물다 깨물다, object: 손전등 담배 빨대 사탕 입술 혀 이}
  - {verb: 구르다, object: 발}
  - {verb: "*", along: 미안 죄송 감사, when: ask_unfinished}
  - {verb: 태클, has: 말 의견 설정 룰}
  - {verb: 척 뻔 시늉 흉내, near: $violence}
  - {verb: 꽂다 연결, has: 충전 충전기 콘센트, unless: $foe}
  - {verb: 중지 금지 취소 포기 보류 대기, has: "@move $attack", unless: 해킹}
  - {verb: 따다, object: 뚜껑 캔 통조림 병}
  - {verb: $look, along: 멍 멍하니 물끄러미 하염없이 우두커니}
  - {verb: 두들기다 두들겨주다 두드리다 치다, object: 등 어깨, when: note_favour, unless_near: $enemy}
  - {verb: 부딪히다 부딪치다 맞대다 치다, has: [주먹 잔, 콩 짠 툭 인사 $comrade], unless: $enemy}
  - {verb: $protect $shield, instrument: 담요 이불 수건 목도리 외투 코트 숄 손수건, unless_near: $danger $enemy}
  - {verb: 이불킥}
  - {verb: 백업, object: 로그 데이터 파일 기록 사진 기억}
  - {verb: 비비다, object: 눈 손 담배 코 밥}
  - {verb: 돌파, has: 건 건수 명 회 개 만 천 억 점 퍼센트 기록, unless_near: $in_game $rolling}
  - {verb: "*", has: [사랑 애교 하트 윙크 팩트, $shot $attack $fire]}
  - {verb: 저격 공격 폭격 타격 폭행, has: 취향 팩트 심장 감성 지갑 통장, unless: $enemy $gun}
  - {verb: $fire, has: 스크린 프로젝터 화면 계좌 단톡방, unless_near: $enemy $gun}
  - verb: $fire $deliver $throw
    object: >-
      윙크 눈빛 시선 눈총 눈길 미소 농담 질문 멘트 한마디 말 메시지 문자 링크 주소 하트 키스 돌직구 팩트 독설 떡밥
      화두 주사위 다이스 폭죽 불꽃놀이 기프티콘 조명탄 신호탄 파일 명함 세이브 시간 기회 욕 잔소리 슛 비웃음 경례
    unless: $gun
  - {verb: $violence, along: 캔 다트판 과녁 표적지 사격장 연습장 훈련장 샌드백 허수아비 깡통 빈병 연습 훈련 파리채, unless: $enemy}
  - {verb: 찌르다 치다, has: [옆구리, 팔꿈치, $comrade], unless_near: $enemy}
  - verb: $strike $blade_verb 두드리다
    has: 툭 툭툭 톡 가볍다 장난스럽다 장난스레 콕 콕콕 쿡 쿡쿡 살짝 토닥이다
    unless: $enemy
    unless_near: 못 못하다
  - {verb: 꽂다 넣다 박다, has: 홀스터 칼집 총집 허리춤 품 가방 충전기 권총집 탄창 약실 이어폰 빨대 열쇠}
  - {verb: $violence, object: 책상 테이블 탁자 자판기 버튼 카운터 키보드 모니터 돌멩이 캔 쓰레기통 못, unless: $foe}

  # Avoiding, keeping and looking, with nothing at stake.
  - {verb: 피하다, object: 대답 질문 답 눈길 화제 언급 자리 연락 책임 비 소나기 햇빛 말 잔소리 웅덩이 물웅덩이}
  - {verb: 피하다, object: 시선 눈, unless_near: $enemy 감시 카메라 몰래 순찰}
  - {verb: $endure 참다, near: 웃음 울음 하품 재채기 딸꾹질 졸음, unless_near: $enemy $stealth $ordeal}
  - {verb: $endure 참다, object: $feeling 웃음 울음 눈물 하품 배고픔 한숨 욕 짜증 재채기}
  - {verb: $protect, object: 약속 침묵 비밀 시간 임종 빈소 신호 속도 법규 규칙 예의 순서 매너 법 원칙 의리 선 $feeling}
  - {verb: $block $protect, object: 귀 입 코 눈 얼굴 머리 컵 잔 말 하품 상처, unless_near: $danger $comrade $enemy}
  - {verb: $leap $dodge $throw 뛰어들다, has: 소파 침대 이불 의자 품 욕조 물웅덩이 웅덩이, unless_near: $danger $enemy}
  - {verb: "*", has: 카드값 월급 통장 잔고 학점 성적 체중 살 지각 타이틀, unless_near: $enemy $bystander}
  - {verb: 회복, near: 걱정 감사 아프다 감기 몸살 컨디션, unless_near: $days $base $rolling}
  - {verb: 회복, object: 기분 멘탈 컨디션 신뢰 관계 자신감 평정 정신 의식 명예 평정심}
  - verb: $study $examine $look
    object: >-
      $gun $game_talk 탄창 탄약 잔탄 장비 시계 시간 메시지 문자 메일 일정 메뉴 메뉴판 거울 건강 안부 가격 노래 손톱 화장 옷매무새 차림새
    unless_near: $enemy $clue
  - {verb: $study $examine, has: [$speaker, 의수 의체 몸 상태 손 옷], unless_near: $in_game $clue}
  - {verb: $recall, near: 추억 미소 웃음 고향 애인 연인 첫사랑 그리움, unless_near: $enemy 조직 정보 지식}
  - {verb: $recall, near: 어리다 유년 옛날 어머니 엄마, unless_near: 조직 정보 지식 배우다 듣다 소문 $memory}
  - {verb: $recall, object: 얼굴 목소리 모습 표정 웃음소리 눈빛 체온 손길, unless_near: $enemy $lore 누구 어디 수배}
  - {verb: $study $examine 뒤적 뒤적거리다, has: [$speaker, 가방 주머니 지갑], unless_near: $in_game $clue}
  - {verb: $study $look, object: 눈치, unless_near: $closely $enemy 거짓말}
  - {verb: 맞다 되다 아니다 틀리다 있다 없다, has: "@move", despite: quiet_state}
  - {verb: 맞다 되다 아니다, has: 거 것, when: note_their_deed}
  - {verb: "*", has: ["@move", 말다], when: note_verbless}
  - {verb: $help, near: 짐 장바구니 이사 정리 요리 서빙 학자금 회사 대학, unless_near: $in_game}
