# The Korean words of commands, in the shape of the English file. Spacing makes no difference.

choices:
  LANGUAGE: {en: [영어], ko: [한국어, 한글]}
  MODE: {natural: [자연, 자동, 기본], trust: [신뢰, 자율], confirm: [확인, 승인], explicit: [명시], "off": [끄기, 끔, 휴식]}
  SWITCH: {"on": [켜기, 켬, 예], "off": [끄기, 끔, 아니요, 해제, 복귀]}
  KEEPING: {month: [한 달], keep: [보관, 계속], "off": [끄기, 끔]}
  UNIT: {minutes: [분], hours: [시간], days: [일]}
  FIELD:
    hp: [생명력]
    xp: [경험치]
    level: [레벨]
    armor: [장갑]
    base_hp: [기본, 기본 hp, 기본 생명력]
    tech_points: [포인트, 테크, 테크 포인트]
    tactical_points: [전술, 전술 포인트]
  TOPIC: {classes: [직업], enemies: [적]}
  OUTCOME: {strong: [완전 성공, 대성공], weak: [부분 성공], miss: [실패], hit: [성공]}
  HOW_MANY: {"1": [하나, 한], "2": [둘, 두], "3": [셋, 세], "4": [넷, 네]}

keywords:
  # In a command, any word may carry one of these.
  PARTICLE: [은, 는, 이, 가, 을, 를, 에게, 에게서, 한테, 께, 에, 의, 와, 과, 랑, 이랑, 하고, 도, 로, 으로, 님, 님께, 님에게, 번, 점]

  # Commands
  ADD: [추가]
  ADVANTAGE: [유리, 유리하게, 유리함, 이점, 어드밴티지]
  AND: [와, 과, 랑, 이랑, 하고, 및, 그리고]
  BASE: [기본, 기본 hp, 기본 생명력]
  CLASS_WORD: [직업]
  CLOCK_WORD: [시계]
  COST: [비용, 포인트]
  DAMAGE: [데미지, 대미지]
  DICE_OPERATION: [최저 제외, 최고 제외, 최솟값 제외, 최댓값 제외, 낮은 거 빼고, 높은 거 빼고, 낮은 것 빼고, 높은 것 빼고]
  DISADVANTAGE: [불리, 불리하게, 불리함, 디스어드밴티지]
  EVERYONE: [전원, 모두, 전부, 다들, 일행, 일행 모두, 일행 전원, 여러분]
  EVERYTHING: [전부, 모두]
  HEADS: [명, 대, 기, 마리]
  HP: [생명력, 체력]
  HOUR: [시]
  HURT: [피해, 피해 입을 때, 피해를 입을 때, 피해 받을 때, 피해를 받을 때, 피해 입기 전, 피해를 입기 전, 피해 받기 전,
         피해를 받기 전, 피해 시, 맞을 때, 다칠 때]
  MEANWHILE: [중, 중에, 동안, 하는 동안]
  NAME: [이름]
  NEVER: [끄기, 끔]
  MARKDOWN: [마크다운]
  NO_OOC: [사담 빼고, 사담 제외, 사담 숨기기]
  WEB_PAGE: [웹]
  NOTHING: [없음]
  PREPARE: [준비]
  QUIET: [방해 금지]
  REMOVE: [해제, 제거, 빼기, 삭제]
  ROLL_NOUN: [판정, 굴림, 체크]
  SEGMENTS: [칸]
  STATUS_WORD: [상태]
  STOPS: [중단, 종료, 끝, 끝날 때, 이 끝날 때, 멈출 때, 을 멈출 때, 를 멈출 때, 그만둘 때, 을 그만둘 때, 를 그만둘 때,
          중단할 때, 을 중단할 때, 를 중단할 때, 끝낼 때, 을 끝낼 때, 를 끝낼 때, 종료할 때, 을 종료할 때, 를 종료할 때]
  TACTICAL: [전술, 전술 포인트]
  THROUGH: [부터]
  TILL: [까지]

  # Effects, in commands and in written moves
  SUBJECT: [은, 는, 이, 가, 도, 께서, 께서는]
  OBJECT: [을, 를]
  DATIVE: [에게, 에게는, 에게도, 한테, 한테는, 한테도, 께, 에]
  GENITIVE: [의]
  LOCATIVE: [에, 에는, 시, 때, 할 때]
  INSTRUMENTAL: [로, 으로]
  POINTS_OF: [점, 만큼, 씩, 점씩]
  NEXT: [다음, 다음 번]
  DEBILITY_WORD: [약화]
  BONUS_WORD: [보너스, 페널티, 패널티, 수정치]
  COPULA: [입니다, 이에요, 예요, 이요, 요, 이다, 임]
  RECEIVES: [받습니다, 받아요, 받는다, 받음, 받으세요, 받아, 받아 주세요, 받네요, 받았습니다, 받았어요, 받았다, 받게 됩니다]
  SUFFERS: [입습니다, 입어요, 입는다, 입음, 입으세요, 입어, 입네요, 입었습니다, 입었어요, 입었다, 입게 됩니다]
  LOSES: [잃습니다, 잃어요, 잃는다, 잃음, 감소, 감소합니다, 깎입니다, 깎여요]
  GAINS: [얻습니다, 얻어요, 얻는다, 얻음, 얻으세요, 얻었습니다, 얻었어요, 얻었다, 획득, 획득합니다, 획득해요, 획득한다, 추가,
          올리세요, 올려 주세요, 적으세요, 가져가세요]
  GIVES: [줍니다, 줘요, 준다, 줌, 줄게요, 주겠습니다, 드립니다, 드려요, 드릴게요, 들어갑니다, 들어가요, 들어간다, 들어옵니다,
          붙습니다, 붙어요, 적용, 적용합니다, 부여, 부여합니다]
  INFLICTS: [입힙니다, 입혀요, 입힌다, 입힘, 입혔습니다, 입혔다]
  CATCHES: [걸립니다, 걸려요, 걸린다, 걸림, 걸렸습니다, 걸렸다, 생깁니다, 생겨요, 생긴다]
  HEALING: [치유, 회복, 치료, 힐]
  DOES: [합니다, 해요, 해, 갑니다, 한다, 함, 하세요, 해 주세요, 했습니다, 했다, 됩니다, 돼요, 된다, 됨, 되었습니다, 됐습니다]

  # Moves written in chat
  JOINER: [그리고, 하지만, 그러나]
  JOINING_ENDING: [고, 며, 지만, 되]
  HEDGE: [만약, 또는, 혹은, 대신, 경우, 수 있, 수도]
  HEDGING_ENDING: [면, 거나, 때, 마다, 동안]
  IF_SO: [이면, 면, 이라면, 라면, 이 나오면, 가 나오면, 나오면, 일 때, 의 경우, 인 경우, 하면, 시, 에서는, 은, 는]
  OR_MORE: [이상]
  OR_LESS: [이하]
  TRIGGER_WORD: [조건, 발동, 발동 조건, 트리거]
  RESULT_WORD: [결과, 효과]
  EXAMPLES_WORD: [예문, 예시, 예, 표현]
  STAT_WORD: [능력치, 능력수정치]
  NO_STAT: [없음, 능력치 없이, 수정치 없이]
  BONDS: [인연]
  OR: [또는, 혹은, 이나, 나]
  HOLD: [예비]
  SPENDS: [당, 써서, 쓰면, 쓰고, 쓰기, 사용, 사용하여, 사용해, 사용해서, 사용하면, 소비, 소비하여, 소비해, 소비해서, 소비하면, 소모하여,
           소모해, 소모해서, 소모하면]
  YOU: [자신, 당신, 캐릭터]
  THEY: [상대, 대상, 적]
  ALLY: [동료, 아군, 동료 하나, 동료 한 명, 아군 하나, 아군 한 명]
  THE_GM: [마스터]
  OF_THESE: [다음 중, 다음 중에서, 다음에서, 아래에서, 아래 중, 목록에서, 질문, 질문을, 다음 질문 중,
             아래 목록에서, 다음 목록에서, 둘 중, 셋 중, 넷 중]
  ONLY: [만]
  PIECES: [개, 가지]
  PICKS: [택, 고릅니다, 고른다, 고르세요, 고르십시오, 골라요, 골라, 고르기, 고르고, 고름, 고를, 선택, 선택합니다, 선택한다, 선택하세요,
          선택하고, 선택해요, 묻습니다, 묻는다, 물어봅니다]
  RECEIVES_AND: [받고, 받으며, 받지만, 받되, 얻고, 얻으며, 얻지만, 입고, 입으며, 입지만, 걸리고, 걸리지만]
  GIVES_AND: [주고, 주며, 주지만, 주되, 입히고, 입히며, 입히지만]
  DOES_AND: [하고, 하며, 하지만, 되고, 되지만]
