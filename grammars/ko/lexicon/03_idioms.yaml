# Frames with no move. They come first, so these words are never taken for one.

frames:
  # Jokes, pastimes and life outside the game.
  - {verb: "*", near: [$earlier $usually, $pastime], example: "어제 배그에서 저격으로 5킬함"}
  - {verb: "*", near: $recap, example: "지난 화 요약 올립니다"}
  - {verb: "*", near: 계획 순서, when: ask_shared, example: "계획은 간단해요. 제가 카메라를 끄고, 렌이 경비를 치고, 유나가 금고를 엽니다."}
  - {verb: "*", has: $everyday, unless: $closely $memory 봉투, unless_near: $in_game $campsite $days $wound $clue $tell $malware,
     example: "썸을 탄다"}
  - verb: $strike $blade_verb $examine $study $tinker $help $block $protect $grapple $hinder $aim $finish $fire
    near: $food $household
    unless: "@move $memory"
    unless_near: >-
      $enemy $gun $danger @gear @move $clue $tell $closely $system $bystander $lore $ward $body $about_to 현장 시체 시신
    example: "화분을 관찰한다"
  - {verb: "*", along: $real_life, unless_near: $enemy $gun $close_weapon $shot, example: "택배 받고 옴"}
  - {verb: "*", along: 예비군 오락실 노래방 피시방 헬스장, unless_near: $enemy $rolling $clue, example: "예비군 가서 사격했다"}
  - {verb: $violence $examine, object: $food $family $feeling, unless: $enemy $gun, example: "침묵을 깬다"}
  - verb: "@move $violence $crack $intrude $protect $block $dodge $rush"
    has: $abstract
    unless: $in_game $system $rolling
    unless_near: $enemy $gun $stat
    example: "마음을 훔쳤다"

  - {verb: 상황파악 파악, near: 로그 톡 단톡 채팅 스크롤, unless_near: $barrier 서버 단말기 $in_game, example: "단톡 밀려서 상황 파악 중"}

  # Violent verbs that hurt nobody.
  - verb: 치다
    object: >-
      뒷북 박수 손뼉 장난 농담 드립 타자 키보드 피아노 기타 드럼 시험 소리 고함 비명 헛웃음 코웃음 눈웃음 몸서리
      사고 커튼 벼락 번개 당구 골프 볼링 공 종 하이파이브 손사래 진저리 채팅 명령어 밑줄 난리 호통 선수
    example: "커튼 칩니다"
  - {verb: 때리다 치다, object: 멍 뼈 골 팩트 정곡 전화 낮잠 곡 노래 홈런 안타 돌직구, example: "홈런을 때렸다"}
  - {verb: 찍다, object: 사진 영상 도장 점 카드 지문 셀카 스탯 번호 바코드 답, example: "답을 다 찍었다"}
  - {verb: 물다 깨물다, object: 손전등 담배 빨대 사탕 입술 혀 이, example: "(입술을 깨문다)"}
  - {verb: "*", along: 미안 죄송 감사, when: ask_unfinished, example: "(앗 오타 죄송)"}
  - {verb: 척 뻔 시늉 흉내, near: $violence, example: "쏘는 시늉만 한다"}
  - {verb: 꽂다 연결, has: 충전 충전기 콘센트, unless: $foe, example: "내 단말기 충전기에 꽂음"}
  - {verb: 중지 금지 취소 포기 보류 대기, has: "@move $attack", unless: 해킹, example: "사격 중지"}
  - {verb: $look, along: 멍 멍하니 물끄러미 하염없이 우두커니, example: "창밖 야경을 멍하니 바라봅니다"}
  - {verb: 두들기다 두들겨주다 두드리다 치다, object: 등 어깨, when: note_favour, unless_near: $enemy, example: "수고했다고 태오 등 툭 쳐 줍니다"}
  - {verb: 부딪히다 부딪치다 맞대다 치다, has: [주먹 잔, 콩 짠 툭 인사 $comrade], unless: $enemy, example: "다은이랑 주먹 콩 부딪힘ㅋㅋ"}
  - {verb: $protect $shield, instrument: 담요 이불 수건 목도리 외투 코트 숄 손수건, unless_near: $danger $enemy,
     example: "잠든 아이를 담요로 감싸 줍니다."}
  - {verb: 백업, object: 로그 데이터 파일 기록 사진 기억, example: "수고하셨습니다!! 로그는 제가 백업할게요"}
  - {verb: 비비다, object: 눈 손 담배 코 밥, example: "담배를 비벼 끈다"}
  - {verb: 돌파, has: 건 건수 명 회 개 만 천 억 점 퍼센트 기록, unless_near: $in_game $rolling, example: "팔로워 천 명 돌파"}
  - {verb: "*", has: [사랑 애교 하트 윙크 팩트, $shot $attack $fire], example: "애교 발사"}
  - {verb: 저격 공격 폭격 타격 폭행, has: 취향 팩트 심장 감성 지갑 통장, unless: $enemy $gun, example: "심장을 저격했다"}
  - {verb: $fire, has: 스크린 프로젝터 화면 계좌 단톡방, unless_near: $enemy $gun, example: "회의실 스크린에 빔을 쏴서 자료 띄울게요"}
  - verb: $fire $deliver $throw
    object: >-
      윙크 눈빛 시선 눈총 눈길 미소 농담 질문 멘트 한마디 말 메시지 문자 링크 주소 하트 키스 돌직구 팩트 독설 떡밥
      화두 주사위 다이스 폭죽 불꽃놀이 기프티콘 조명탄 신호탄 파일 명함 세이브 시간 기회 욕 잔소리 슛 비웃음 경례
    unless: $gun
    example: "슛을 날렸다"
  - {verb: $violence, along: 캔 다트판 과녁 표적지 사격장 연습장 훈련장 샌드백 허수아비 깡통 빈병 연습 훈련 파리채, unless: $enemy, example: "파리채를 휘두른다"}
  - {verb: 찌르다 치다, has: [옆구리, 팔꿈치, $comrade], unless_near: $enemy, example: "세온은 꾸벅꾸벅 조는 신입의 옆구리를 팔꿈치로 찔렀다."}
  - verb: $strike $blade_verb 두드리다
    has: 툭 툭툭 톡 가볍다 장난스럽다 장난스레 콕 콕콕 쿡 쿡쿡 살짝 토닥이다
    unless: $enemy
    unless_near: 못 못하다
    example: "다희 어깨 툭 치고 웃어요"
  - {verb: 꽂다 넣다 박다, has: 홀스터 칼집 총집 허리춤 품 가방 충전기 권총집 탄창 약실 이어폰 빨대 열쇠, example: "칼 닦아서 칼집에 넣어"}
  - {verb: $violence, object: 책상 테이블 탁자 자판기 버튼 카운터 키보드 모니터 돌멩이 캔 쓰레기통 못, unless: $foe, example: "웃겨서 테이블 탕탕 침"}

  # Avoiding, keeping and looking, with nothing at stake.
  - {verb: 피하다, object: 대답 질문 답 눈길 화제 언급 자리 연락 책임 비 소나기 햇빛 말 잔소리 웅덩이 물웅덩이, example: "비를 피해 카페에 들어왔다"}
  - {verb: 피하다, object: 시선 눈, unless_near: $enemy 감시 카메라 몰래 순찰, example: "(슬쩍 시선을 피한다)"}
  - {verb: $endure 참다, near: 웃음 울음 하품 재채기 딸꾹질 졸음, unless_near: $enemy $stealth $ordeal, example: "웃음 터지려는 거 간신히 참음"}
  - {verb: $protect, object: 약속 침묵 비밀 시간 임종 빈소 신호 속도 법규 규칙 예의 순서 매너 법 원칙 의리 선 $feeling, example: "약속을 지킨다"}
  - {verb: $leap $dodge $throw 뛰어들다, has: 소파 침대 이불 의자 품 욕조 물웅덩이 웅덩이, unless_near: $danger $enemy,
     example: "*침대에 뛰어든다*"}
  - {verb: 회복, near: 걱정 감사 아프다 감기 몸살 컨디션, unless_near: $days $base $rolling, example: "목이 아파서 회복하고 올게요"}
  - verb: $study $examine $look
    object: >-
      $gun $game_talk 탄창 탄약 잔탄 장비 시계 시간 메시지 문자 메일 일정 메뉴 메뉴판 거울 건강 안부 가격 노래 손톱 화장 옷매무새 차림새
    unless_near: $enemy $clue
    example: "건강을 살핀다"
  - {verb: $recall, near: 추억 미소 웃음 고향 애인 연인 첫사랑 그리움, unless_near: $enemy 조직 정보 지식, example: "추억을 떠올린다"}
  - {verb: $study $look, object: 눈치, unless_near: $closely $enemy 거짓말, example: "그 사람 눈치를 살핀다"}
  - {verb: $help, near: 짐 장바구니 이사 정리 요리 서빙 학자금 회사 대학, unless_near: $in_game, example: "학자금을 지원한다"}
