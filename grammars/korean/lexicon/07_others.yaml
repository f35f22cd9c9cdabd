# What is done for, against and to other people.

frames:
  # Defend.
  - {verb: $protect $block 맞다 받다, has: 대신, moves: defend}
  - {verb: $protect, near: $danger $enemy $comrade $ward, moves: defend}
  - {verb: $protect, has: 밤새 밤 하루 종일, moves: defend make_camp discern, ask: unclear_trigger}
  - {verb: $protect, object: $post, moves: defend}
  - {verb: $protect, object: "*", moves: defend, ask: unclear_trigger}
  - {verb: 되다 삼다 들다 세우다 펼치다 전개 나서다, has: 방패 실드 방패막이, near: $ward $comrade 앞, moves: defend}
  - {verb: 되다, has: 방패 방패막이, when: quiet_event, moves: defend}
  - {verb: $block, has: 몸 온몸 방패 실드 등, unless: 숨기다, moves: defend}
  - {verb: 막아서다 가로막다 막다 버티다 틀어막다, has: $post, moves: defend}
  - {verb: $block, near: $ward, moves: defend}
  - {verb: $block, has: $danger, near: $comrade, moves: defend}
  - {verb: 끌어안다 껴안다 안다 덮다 숨기다 감추다, has: $ward $comrade, near: $danger $enemy, moves: defend, yields: true}
  - {verb: 서다 나서다 끼어들다, has: 앞 사이, near: [$ward $comrade, $danger $enemy], moves: defend, yields: true}
  - {verb: 취하다 잡다 갖추다, has: [방어 가드 방어태세, 자세 태세 방어태세], moves: defend}
  - {verb: 받아내다 막아내다, has: $danger, moves: defend}
  - {verb: 서다 붙다, has: [앞 곁, $ward $comrade], moves: defend, ask: unclear_trigger}
  - {verb: $block, has: $danger, moves: defend defy_danger, ask: which_move}
  - {verb: $block, has: $enemy, moves: defend defy_danger, ask: which_move}
  - {verb: 봐주다 맡다 경계, has: 뒤 등 후방 옆, moves: aid defend, ask: which_move}
  - {verb: $cover, moves: aid defend shoot, ask: which_move}

  # Aid and interfere.
  - {verb: $help, object: $ward $enemy, unless: $comrade, moves: aid defend, ask: unclear_trigger}
  - {verb: 도움 힘 손, moves: ""}
  - {verb: $help, object: "*", unless: 회사 대학, moves: aid}
  - {verb: $help, near: 것 거 -게 -도록 같이 함께, moves: aid}
  - {verb: 불러주다 알려주다 비춰주다 받쳐주다 잡아주다 찍어주다 띄워주다 짚어주다, near: -게 -도록, moves: aid}
  - {verb: $help, near: $comrade @move $system $danger $enemy 옆 동안 곁, moves: aid}
  - {verb: $help, moves: aid, ask: unclear_trigger}
  - {verb: 싣다 실어주다 보태다 합치다, object: 힘 손, moves: aid}
  - {verb: 치다, object: 맞장구, moves: aid, ask: unclear_trigger}
  - {verb: 주다 빌려주다, object: 도움 손, moves: aid}
  - {verb: 끌다 돌리다 분산 유인, has: 시선 주의 어그로 관심 이목, moves: aid defy_danger, ask: which_move}
  - {verb: 놓다 걸다, object: 훼방 딴지 어깃장, moves: interfere}
  - {verb: 훼방 훼방놓다 딴지 방해공작, moves: interfere}
  - {verb: $hinder $block $grapple 끄다 끊다 치우다 숨기다 가리다, near: [못하다 못, -게 -도록], unless_near: $enemy, moves: interfere}
  - {verb: $block, near: -려는, unless_near: $enemy, moves: interfere defend, ask: which_move}
  - {verb: $hinder $block, when: note_their_deed, unless_near: $enemy, moves: interfere}
  - {verb: $hinder $block $grapple, has: $comrade, near: -려는, unless_near: $enemy, moves: interfere}
  - {verb: $hinder $block $grapple, has: $comrade, moves: interfere, ask: unclear_trigger}
  - {verb: $hinder 막아서다 가로막다, unless: $system, moves: interfere defend, ask: which_move}

  # Parley.
  - {verb: $coerce, moves: parley}
  - {verb: 주다, object: 겁, moves: parley, ask: unclear_trigger}
  - {verb: 놓다, object: 으름장 엄포, moves: parley}
  - {verb: $offer, object: 뇌물 뒷돈 웃돈 조건 거래 딜, moves: parley}
  - {verb: $urge, unless: $feeling 배 속, near: $leverage, moves: parley}
  - {verb: $urge, said: $leverage, moves: parley}
  - {verb: $offer $aim, has: $leverage, said: $demand, moves: parley}
  - {verb: $offer, has: $leverage, said: -면 -으면 대신, moves: parley}
  - {verb: $offer $aim, has: $leverage, near: -라고 -으라고 -라며 -자고, moves: parley}
  - {verb: $urge $speak, near: [-면 -으면, -다고 -ㄴ다고 -는다고 -다며, $leverage $demand], moves: parley}
  - {verb: $offer, has: $leverage, near: [$demand, $enemy $bystander], moves: parley}
  - {verb: 찔러주다 쥐여주다 쥐어주다, near: $demand, moves: parley}
  - {verb: $offer, has: 돈 현금 지폐 돈다발 돈뭉치 봉투 크레딧, near: $enemy, moves: parley}
  - {verb: 들이밀다 들이대다 흔들다 찔러주다 쥐여주다 쥐어주다, has: $leverage, moves: parley, ask: unclear_trigger}
  - {verb: $speak, near: [$leverage, $demand, $enemy $bystander], moves: parley, ask: unclear_trigger}
  - {verb: 설득 압박 심문 구슬리다 겁주다 뻥치다 둘러대다 사칭 블러핑 구워삶다 애원 간청 취조 추궁 꼬드기다 꼬시다 유혹 다그치다 윽박지르다 속이다 종용 강요 몰아세우다, moves: parley defy_danger, ask: unclear_trigger}
  - {verb: $offer 놓다 올리다 돌려놓다 펼치다 띄우다 틀다, has: $leverage, said: -면 -으면 대신 조건, moves: parley}
  - {verb: $offer 놓다 올리다 돌려놓다 펼치다 띄우다 틀다, has: $leverage, said: $demand, moves: parley, ask: unclear_trigger}
  - {verb: 떠보다 캐묻다, moves: discern parley, ask: which_move}
