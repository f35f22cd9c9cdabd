# Settings, and the words that the grammar and the word builder go by.

settings:
  signs: '[가-힣ㄱ-ㅎ]+'
  paraphrase: 0.45
  button: 0.12
  second_opinion: 0.55
  benefit_of_doubt: 0.15
  out_of_character: '(?:(?:사담|잡담|메타|오프|오너|플레이어|PL) ?[:)\]>]|(?<![가-힣])사담(?:인데|이지만|입니다| )|(?i:(?<![a-z])ooc(?![a-z])))'
  stat_phrase: '(?<![가-힣]){stat}(?: ?(?:판정|굴림|수치|보정|능력치)?(?:으?로(?!는|도)요?|(?= ?(?:판정|굴림|굴[리려릴립]|체크))))'
  stat_particle: ' ?으로요?|로요?|이?요|입니다|임|이용|(?=[하해할합굴판ㄱ-ㅎ])'
  respell:
    # Slips of the keyboard.
    '(?<=[가-힣])[ㄱㄴㄹㅁㅂㅅㅇ](?=[가-힣])': ''  # 찌를ㄹ게요
    '([가-힣])\1{3,}': \1\1\1
    '햇(?=[다어음습는고던])': 했
    '(?<!타)[겟갰겧]': 겠
    '(?<![을를] )잇(?=[나는어다])': 있
    '한태|헌티|한티': 한테
    '(자세|꼼꼼|유심|찬찬)[이하](?=\s)': \1히
    '샅샅히': 샅샅이
    '(?<=[해봐어아])바도': 봐도
    '될가요': 될까요
    '(?<=\s)(?:[되돼]여|되요)': 돼요
    '(?:^|(?<=[도킹]))\s?[대돼]나요': ' 되나요'
    '(?<=[본한쏜친린는])[디댜](?=$|[^가-힣\s])': 다

    # Playful and regional endings.
    '(?<=[할볼줄갈쏠을칠릴길를낼둘걸밀탈잘쉴킬])[께개꼐계](?=[요여용염뇨욤유]|$|[^가-힣])': 게
    '(?<=[가-힣])(?<![님분사장머버])께(?=요|$|[.!])': 게
    '(?<=[가-힣])(게|께|래|까)[여용염뇨욤유욥]+(?![가-힣])': \1요
    '(?<=[어아해봐워려쳐러라와져겨])[여용염욤](?=$|[^가-힣\s])': 요
    '[슴읍씀]니': 습니
    '겠슴다': 겠습니다
    '(?<=[합갑봅쏩습칩립깁릅납듭냅줍])(?:니[당닷댜더]|미다|니다아+|니디)(?![가-힣])': 니다
    '(?<=[함감봄쏨])(?:니다|미다|다)(?![가-힣])': ''
    '(?<=[을될할])는?지요': 까요
    '가즈아+|가보자고': 갑니다

    # What Kiwi or the grammar would misread.
    '있는 ?힘(껏|을 다해|다해)': 힘껏
    '(?<=[가-힣] )든(?= [가-힣])': 들고 있는
    '^\s*(?:마스터|지엠|GM)님?(?:,|(?= (?:저|제|나|내|여기|지금|.*(?:도 ?[되돼될됨]|가능)))) ': ''
    '(?<=[가-힣] )건지(?= )': 것인지
    '(?<=발 |리 )걸어(?=서|버| )': 걸고  # a trip, not a walk
    '(딜|거래|흥정|태클|해킹|협상|암바|초크) ?검(?![가-힣])': \1 건다
    '(어릴|어렸을|젊을|젊었을) ?적': \1 때
    '(?<=[가-힣]) ?꺼(?=임|야|[예에]요|다(?![가-힣]))': ' 거'
    '(뭐가?|누가|뭔가) (있|없)나 ?(?=[보봅봐본볼봄])': '\1 \2는지 '
    '(?<![가-힣])지난 ': '지난번 '
    '(?<=[년달주]) 전(?:에|\b)': ' 예전에'
    '(?<=[한본쏜친간온은린])담에': ' 다음에'
    '(?<=[가-힣]{3})(?<![못안])(?=하다|한다|합니다|할게|해요|하겠)': ' '  # an unknown 오버클럭한다 would be one noun
    '\s\d{1,3} ?일(?= ?[하할합해])': ''  # 회복 3일 할게요; the days are counted elsewhere
    '(?<=[다요어아자봐해줘마라야])\s+(?=라고|라며|라면서)': ''  # speech with no quotation marks

    # The full stops that chat leaves out.
    '^ {3,}(?=[가-힣])(?![하해할합했맞아안말굴가갑갈이인임판으로])': '. '  # where a stat tag stood after a name
    '(?:^|(?<=판정|굴림))이요(?![가-힣])': '. '
    '[ㅋㅎㅠㅜㄷ]{2,}|~+|고고+|ㄱ+(?![가-힣])|(?i:\bgo\b)': '. '
    '(?<=[할볼줄갈쏠을칠릴낼둘])게(?=$|[^가-힣\s]|\s+[^있없많뻔아못안\s])': 게.
    '(?<=[가-힣])(게요|래요|습니다|합니다),?(?=\s+[가-힣])(?!\s+하)': \1.
  days:
    '(\d{1,3}) ?일': 1
    '(\d{1,2}) ?주': 7
    하루: 1
    이틀: 2
    사흘|삼 ?일: 3
    나흘: 4
    닷새: 5
    엿새: 6
    일주일|한 주: 7
    열흘: 10
    보름: 15
    한 ?달: 30

classes:
  # What may follow a name with no space between.
  after_name: >-
    이 가 은 는 을 를 의 에 한테 께 도 만 과 와 랑 로 으로 부터 까지 하 해 할 합 한 했 함 아 야 님 씨 들 요 입 판정 굴 시도
    갑 ㄱ ㅋ
  # Kiwi is taught these once, as it loads.
  taught_nouns: >-
    $enemy $bystander $blow $close_weapon $gun $shot $missile $distraction $system $malware $barrier $deed $base 제조사
    지점장 전과 $scene $lore $height $campsite $leverage $body 자신 리더기 한방 두방 데미지 대미지 어택 스나 헤드 근공
    상파 커버 탱킹 $danger $clue $tell $fire_noun $beat_noun $crack 해치 감정 뒷조사 설계도 몸빵 발버둥 인증서 프레스기
    결정권자 뽀찌 어시
  taught_readings: >-
    쏨=쏘/VV+ᆷ/EF 벰=베/VV+ᆷ/EF 뜀=뛰/VV+ᆷ/EF 아는=알/VV+는/ETM 여는=열/VV+는/ETM 푸는=풀/VV+는/ETM
    누군가=누구/NP+가/JKS 뭔가=뭐/NP+가/JKS 박습니다=박/VV+습니다/EF 뛰어듬=뛰어들/VV+ᆷ/EF 달려듬=달려들/VV+ᆷ/EF
    파고듬=파고들/VV+ᆷ/EF 숨어듬=숨어들/VV+ᆷ/EF 거듬=거들/VV+ᆷ/EF 흔듬=흔들/VV+ᆷ/EF 내밈=내밀/VV+ᆷ/EF 만듬=만들/VV+ᆷ/EF
    부는=불/VV+는/ETM 미는=밀/VV+는/ETM 우는=울/VV+는/ETM 노는=놀/VV+는/ETM 무는=물/VV+는/ETM
   
  # Kiwi cuts up a name that it has not heard, and the scene knows only the table's own. None is an everyday word too.
  given_name: >-
    가은 건우 경수 규리 나연 다빈 다은 다인 다현 도경 도연 도윤 도진 도하 도현 도훈 동현 라온 라희 루나 리나 리아 무진
    미나 미르 미오 민규 민서 민석 민수 민아 민우 민재 민준 민지 민호 민희 새롬 서아 서연 서영 서윤 서준 서진 서현 성민
    성호 세아 세진 소연 소율 소희 수빈 수아 수연 수진 수현 승민 승우 승현 시아 시온 시윤 시현 아영 아인 영수 영희 예나
    예린 예은 예준 우진 유나 유빈 유진 윤서 윤아 윤재 윤호 은비 은서 은설 은재 은지 은호 재민 재원 재윤 재하 재현 재희
    정우 주하 준서 준수 준영 준혁 준호 준희 지민 지아 지안 지오 지유 지윤 지은 지한 지현 지호 지후 지훈 진호 채원 철수
    카이 태민 태수 태오 태욱 태윤 태준 태호 태희 하람 하린 하윤 하은 하준 하진 해원 현서 현수 현우 현준 혜린 혜원 혜진
    효진 희수 희재 렌 레이 켄 켄지 유키 하루카 아키라 미카 사야 바토 토구사 모토코 사이토 이시카와 아라마키
  # Kiwi is barred from these, which it prefers to likelier readings.
  misreading: 쏠/VV 걸/NNG
  often_mistyped: >-
    해킹 공격 사격 방어 돌파 파악 협상 협조 방해 야영 회복 근거리 더듬기 회피 조사 관찰 저격 협박 침투 경비원 방아쇠 수류탄 단말기 방화벽
    시스템 네트워크 데이터 카메라 바이러스 컴퓨터 케이블 나이프 샷건 저격수
  possessed: 앞 뒤 옆 몸 등 팔 손 손목 다리 어깨 판정 해킹 사격 작업 공격 총 쪽
  determiner: 그 저 이 내 제 네
  stative: 있다 없다 비다 낡다 늙다 녹슬다 젖다
  # These stay in view of the grammar even inside a compound, which makes 알려줘 a request.
  telling_auxiliary: 주다 보다
  meaningful_auxiliary: 못하다 달다
  about_to: -려는 -으려는
  meaningful_ending: -면 -으면 -라고 -으라고 -자고 -다고 -ㄴ다고 -는다고 -다며 -라며 -도록 -게 -려는 -으려는
  empty_suffix: 들 님 씨 이 쯤 째 간 씩
  personal_particle: 에게 한테 께
  personal_suffix: 꾼 범 놈 객 맨 원 녀 남
  closing_particle: 까지 부터
  polite_particle: 요 이요
  closing_ending: ㄴ다 는다 ㅂ니다 습니다 ㄹ게 ㄹ게요 을게 을게요 어요 ㅁ 음 ㄹ래 을래 ㄹ래요 을래요
  quoting: 하다 치다 그러다 싶다 보다

  # 공격하다 and 공격을 시도하다 are the verb 공격. A deed_verb joins only a noun that the lexicon knows as a deed.
  deed_verb: >-
    시도 실시 개시 시작 시전 감행 진행 실행 수행 선언 사용 발동 판정 굴림 체크 액션 무브 도전 재시도 계속 속행 고고 롤 가하다 걸다 가다
    들어가다 굴리다 쓰다 날리다 먹이다 넣다 퍼붓다 펼치다 갈기다 때리다 박다 꽂다 치다 돌리다 나서다 벌이다 이어가다 기동 요청 감 신청 단행
    전개 깔다 시행 결행 태세 자세 행동 취하다 roll 롤링 다이스
  rolling: "@rolled 굴리다 굴림 판정 선언 액션 무브 롤 roll"
  deed_particle: 을 를 ㄹ 도 부터 만 에
  filler: >-
    한번 한 번 함 좀 다시 먼저 바로 일단 곧바로 즉시 더 또 그냥 빠르게 살짝 한번더 계속 제대로 직접 얼른 빨리 크게 세게 힘껏 있는힘껏
    냅다 그대로 그거 이거 그것 막 확 걍 우선 당장 열심히 조심히 최대한
  begin: 시작 시도 개시

  speaker: "@self 나 저 내 제 본인 캐릭터 캐 자신 캐릭 내캐 제캐"
  pronoun: $speaker $last_target
  you: 너 네 니 당신 너희 자네 다들 모두 여러분 얘들 님들 아무나 아무
  position: 위 아래 밑 앞 뒤 옆 곁 안 속 밖 너머 쪽 사이 근처 주변 주위 끝
  spot: 데 옆 곁 곳 쪽 방향 자리
  afterwards: 뒤 후 다음 직후 채 동시 이후 상태
  moment: >-
    동안 사이 틈 순간 찰나 와중 사이에 타이밍 틈새 김 대신 덕분 바람 탓 때문 만큼 대로 족족 내내 도중 중 중간중간 중간 사이사이 한편
    즉시
  occasion: 때 경우 시
  another_day: >-
    어제 그제 그저께 지난번 저번 지난주 지난달 작년 전번 엊그제 어젯밤 접때 지난세션 저번주 지난화 지난회 지난시간
  earlier: 아까 예전 옛날 그때 지난 방금 아까전 당시 왕년 요약 이미 그날 오래전 $another_day
  later: 나중 이따 이따가 내일 모레 다음번 다음주 담주 언젠가 다음턴 다음세션 다음판 다음달 내년 주말 조만간 여차하면 만약 만일 유사시 담턴
  time_of_day: 오전 오후 저녁 점심 연휴 휴일 방학 휴가 월요일 화요일 수요일 목요일 금요일 토요일 일요일
  usually: 보통 원래 항상 맨날 늘 평소 매번 매일 가끔 자주 주로 종종 대개 웬만하면 언제나
  urging: 빨리 얼른 제발 어서 야 당장 좀 누가
  question_word: 몇 언제 왜 어떻게 얼마나 얼마 어느 누가 뭘로
  follow_up: 더 다시 또 계속 한번더 재차 연속 재시도 마저 이어서 재도전
  follow_up_filler: >-
    한 두 번 한번 발 방 대 차례 한발 한방 한대 하다 가다 굴리다 시도 갈기다 그대로 똑같이 같다 그럼 좋다 나 저 이번 ㄱㄱ $last_target
  last_target: 그놈 그녀석 그자 그 그녀 놈 녀석 저놈 이놈 걔 쟤 그것 그거 그쪽 자식 새끼 상대

  # Verbs that take no object, so that one before them belongs to the main verb.
  motion: >-
    오다 가다 들어오다 나오다 달려오다 달려들다 다가오다 날아오다 날아들다 쫓아오다 올라오다 내려오다 몰려오다 밀려오다 덤비다 덤벼들다
    튀어나오다 도망치다 도망가다 달아나다 쓰러지다 떨어지다 무너지다 쏟아지다 돌진 접근 서다 숨다 닫히다 잠기다 열리다 남다 불타다 뛰어오다
    몰려들다 파고들다 덤벼오다 덮쳐오다 뛰어들다 다가서다 쳐들어오다 들이닥치다 뛰쳐나가다 빠져나가다 지나가다 굴러오다 흔들리다 도주 기어오다
    내려앉다 타오르다 치솟다

  # What an "if" inside a modifying clause leads to, as in 스치면 잘리는 레이저.
  harmed: 죽다 다치다 잘리다 베이다 터지다 녹다 타다 감전 즉사 끝장나다 무너지다 울리다 떨어지다 폭발 들키다

  # Verbs whose subject stays inside a modifying clause, as in 용병이 던진 칼.
  transitive: >-
    $strike $beat $blade_verb $fire $throw 휘두르다 가리키다 말하다 주다 건네다 남기다 보내다 만들다 들다 열다 찾다 알다 보다 듣다 쓰다
    떨어뜨리다 두다 놓다 설치 표시 지목 알리다 알려주다 겨누다 노리다 내밀다 내지르다 조종 지키다 타다 숨기다 흘리다 뿌리다 깔다 준비 확보
    발견 언급 입다 차다 맡다 잡다 붙잡다 상대 쫓다 부르다 내놓다 가져오다 보여주다 띄우다 심다 걸다 뻗다
