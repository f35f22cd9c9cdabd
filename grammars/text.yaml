# What is known of each language before any grammar reads a message. Every list of patterns holds for all languages.

# Each puts the rest of its line out of character.
out_of_character:
  - '(?i:\b(?:ooc\s*[:,)\]-]|out of character\b))'
  - '(?i:(?<![a-z])ooc(?![a-z]))'
  - '(?:사담|잡담|메타|오프|오너|플레이어|PL) ?[:)\]>]'
  - '(?<![가-힣])사담(?:인데|이지만|입니다| )'

# A Korean name of one of these and two more syllables also goes by those two.
surnames: >-
  김 이 박 최 정 강 조 윤 장 임 한 오 서 신 권 황 안 송 류 유 전 홍 고 문 양 손 배 백 허 남 심 노 하 곽 성 차 주 우 구 민
  진 나 지 엄 채 원 천 방 공 현 함 변 염 여 추 도 소 석 선 설 마 길 연 위 표 명 기 반 라 왕 금 옥 육 인 맹 제 탁 국 은 편
  용 예 봉 경 태 리 남궁 황보 제갈 사공 선우 서문 독고 동방

# What may follow a name and leave it the same name: 도윤이가, 도윤 씨.
name_suffix: '이(?=[가는를의도랑와]|에게|한테)| ?[씨님](?=[이가은는을를의도랑와과께에]|한테|(?!\w))'
# What follows the name of someone who is called: 도윤아.
calling_suffix: '[아야](?!\w)'

# A name may also be a move, a verb or a pronoun. The words beside it tell which is meant.
namesakes:
  before_word:
    - '\b(?:i|we|you|they|roll|rolls|rolling|use|uses|using|try|tries|will|gonna|can|let.s)'
    - '[''’](?:ll|d)'
  # These count only before a word with no capital.
  before_plain_word:
    - '\b(?:to|and|or|then|but|a|an|the|my|his|her|their|this|that|another|just|also|now|me|not|go|do|\w+ly)'
    - '\b(?:could|would|should|might|must|may|still|again|first|so|ok|okay)|n[''’]t'
  after_word:
    - ' (?:the|an?|my|his|her|their|its|it|him|them|this|that|these|those|into|at|through|roll|check)\b'
  after_name:
    - '[''’]s\b|, (?!(?:with|using|on|at|then|and|please)\b)[a-z]'
    - ' (?!(?:his|its|this|us|as|towards|across)\b)(?:[a-z]+(?:[^\Ws]s|sses|ed)|is|will|can)\b'
    - '에게|한테|께|(?:이?[가는랑]|[이은의와과아야])(?!\w| [제내]가)| ?[씨님]'
    - '이?[을를](?! ?(?:[하해합했할한함]|시도|시작|개시|실시|계속|가[하한합해]|퍼[붓부]|굴|판정|선언|사용|[쓰쓴씁써]))'
  # A pronoun is a name only where someone else is meant by it.
  after_object:
    - ' *(?:$|[.,!?;)\]*\n])| (?:with|in|from|by|and|up|out)\b'
  after_pronoun_as_name:
    - '에게|한테|[을를](?!\w)| ?[씨님]'
