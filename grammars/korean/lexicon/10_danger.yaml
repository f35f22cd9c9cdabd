# Acting in spite of danger. Most of these yield, since a dodge is often only the way to a blow.

frames:
  - {verb: $dodge, has: $danger $watch, moves: defy_danger, approach: dex}
  - {verb: 피하다 회피 따돌리다 dodge, moves: defy_danger, approach: dex}
  - {verb: 날리다 던지다 굴리다 빼다 피하다, object: 몸, moves: defy_danger, approach: dex, yields: true}
  - {verb: $tumble $dodge, near: $danger, moves: defy_danger, approach: dex, yields: true}
  - {verb: $leap, near: $danger $height $enemy, moves: defy_danger, approach: dex, yields: true}
  - {verb: $endure, near: $danger 정신 의식 고문 약물 환각 침식 해킹, moves: defy_danger, approach: con, yields: true}
  - {verb: 무릅쓰다 감수, moves: defy_danger}
  - {verb: 숨기다 감추다, object: 몸 기척, near: $danger $watch, moves: defy_danger, approach: dex, yields: true}
  - {verb: $rush, near: $danger, moves: defy_danger, approach: dex, yields: true}
  - {verb: $sneak, near: $danger, moves: defy_danger, approach: dex, yields: true}
  - {verb: $sneak $rush 접근 다가가다 이동, near: [$watch, 몰래 들키다 발각 살금살금 발소리 숨죽이다 광학미채 미채 사각 눈치채다], moves: defy_danger, approach: dex, yields: true}
  - {verb: $break_free, near: 무너지다 닫히다 떨어지다 추락 잔해 덮쳐오다 덮치다 쓰러지다 깔리다 내려오다 붙잡히다 잡히다 결박 구속 손아귀, moves: defy_danger, approach: str, yields: true}
  - {verb: $defuse 자르다 끊다, near: 폭탄 지뢰 기폭장치 뇌관 타이머 부비트랩 함정, moves: defy_danger, approach: int}
  - {verb: 잡다 유지 다잡다 붙들다 붙잡다, object: 균형 중심 정신 의식 자아, near: $danger $height, moves: defy_danger, yields: true}
  - {verb: 타다, object: 외벽 벽 배관 밧줄 로프 와이어 파이프 케이블 난간, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: 쫓다 뒤쫓다 추격, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: $leap 구르다 슬라이딩, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: $sneak 도망 도망치다 도망가다 달아나다 도주 탈출 돌파, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: 따다 훔치다 슬쩍 소매치기 빼돌리다, object: 자물쇠 문 지갑 카드 사원증 출입증 열쇠 키 카드키 신분증, moves: defy_danger hack, approach: dex, ask: unclear_trigger}
  - {verb: "*", has: 살금살금 몰래 슬그머니, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: $rush, has: $height, unless: 차 통로 건물 층 배 트럭 열차 승강기, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: 버티다 견디다 저항 버텨내다, moves: defy_danger defend, approach: con, ask: unclear_trigger}
  - {verb: "*", when: note_stat, moves: defy_danger, yields: true}
  - {verb: "*", has: $leverage, said: [-면 -으면 대신 조건, $leverage $demand], moves: parley, ask: unclear_trigger}
