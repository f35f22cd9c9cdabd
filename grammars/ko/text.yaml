# What is known of Korean before any grammar reads a message. parser/text/conventions.py explains each key.

script: '[가-힣ᄀ-ᇿ]'

out_of_character:
  - '(?:사담|잡담|메타|오프|오너|플레이어|PL) ?[:)\]>]'
  - '(?<![가-힣])사담(?:인데|이지만|입니다| )'

# 한도윤 is also 도윤, and 남궁서연 is 서연. 남궁민 has only one syllable of his own, which is too little to go by.
full_name: '(?!{surname}.$){surname}(?P<given>[가-힣]{2})'
surnames: >-
  김 이 박 최 정 강 조 윤 장 임 한 오 서 신 권 황 안 송 류 유 전 홍 고 문 양 손 배 백 허 남 심 노 하 곽 성 차 주 우 구 민
  진 나 지 엄 채 원 천 방 공 현 함 변 염 여 추 도 소 석 선 설 마 길 연 위 표 명 기 반 라 왕 금 옥 육 인 맹 제 탁 국 은 편
  용 예 봉 경 태 리 남궁 황보 제갈 사공 선우 서문 독고 동방

# 도윤이가, 도윤 씨.
name_suffix: '이(?=[가는를의도랑와]|에게|한테)| ?[씨님](?=[이가은는을를의도랑와과께에]|한테|(?!\w))'
# 도윤아.
calling_suffix: '[아야](?!\w)'

named_move:
  roll: [판정, 굴림, 액션, 무브, ㄱ+]
  subject_particle: [은, 는, 이, 가]
  target_particle: [에게, 한테, 에, 을, 를, 과, 와]
  gear_particle: [으로, 로]
  day_unit: ['일간?']

namesakes:
  after_name:
    - '에게|한테|께|(?:이?[가는랑]|[이은의와과아야])(?!\w| [제내]가)| ?[씨님]'
    - '이?[을를](?! ?(?:[하해합했할한함]|시도|시작|개시|실시|계속|가[하한합해]|퍼[붓부]|굴|판정|선언|사용|[쓰쓴씁써]))'
  after_pronoun_as_name:
    - '에게|한테|[을를](?!\w)| ?[씨님]'
