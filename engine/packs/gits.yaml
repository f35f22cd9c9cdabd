# 공각기동대. docs/packs.md explains every field.
format: 1
name: {ko: 공각기동대, en: Ghost in the Shell}
credit:
  ko: 던전 월드(Sage LaTorra, Adam Koebel, CC BY 3.0. 한국어판 번역 김성일, 도서출판 초여명)를 바탕으로 한 팬 룰입니다.
  en: A fan hack of Dungeon World (Sage LaTorra and Adam Koebel, CC BY 3.0; Korean edition translated by 김성일, 도서출판 초여명).

rolling: {dice: d10, strong: 10, weak: 7, miss_xp: 1, debility: -1, death_move: brain_death}
scores:
  least: 3
  most: 18
  array: [16, 15, 13, 12, 9, 8]
  modifiers: {3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3}
body: {base_hp: 6, damage: d4, hp_stat: con, revived_hp: 1}
growth:
  level_cost: 7
  tech_points: 2
  tactical_points: 1
  tactical_every: 2
  bond_slots: 4
  bond_xp: 1
  question_xp: 1
  questions:
    learned: {ko: 세계의 중요한 사실을 알아냈다, en: We learned something that matters}
    overcame: {ko: 만만찮은 적을 꺾었다, en: We beat a notable enemy}
    gained: {ko: 기억에 남을 것을 손에 넣었다, en: We won a memorable prize}

stats:
  str:
    name: {ko: 근력, en: Strength}
    short: {ko: 근, en: STR}
    aliases: [힘]
    debility: {name: {ko: 근력 약화, en: Weak}, aliases: [무기력]}
  con:
    name: {ko: 체력, en: Constitution}
    short: {ko: 체, en: CON}
    debility: {name: {ko: 기동 제한, en: Impaired}, aliases: [쇠약]}
  dex:
    name: {ko: 민첩성, en: Dexterity}
    short: {ko: 민, en: DEX}
    aliases: [민첩, 덱스]
    debility: {name: {ko: 경련, en: Shaky}}
  int:
    name: {ko: 지능, en: Intelligence}
    short: {ko: 지, en: INT}
    debility: {name: {ko: 렉, en: Lag}, aliases: [랙, 얼떨떨]}
  wis:
    name: {ko: 지혜, en: Wisdom}
    short: {ko: 혜, en: WIS}
    debility: {name: {ko: 당황, en: Confused}}
  cha:
    name: {ko: 매력, en: Charisma}
    short: {ko: 매, en: CHA}
    aliases: [카리스마]
    debility: {name: {ko: 흉터, en: Scarred}}

statuses:
  active: {name: {ko: 정상, en: active}, aliases: [활동]}
  suspended: {name: {ko: 가사, en: suspended}}
  brain_dead: {name: {ko: 뇌사, en: brain-dead}, aliases: [brain dead]}
  dead: {name: {ko: 사망, en: dead}, aliases: [죽음]}
  out: {name: {ko: 전투 불능, en: out}}

ranges:
  hand: {name: {ko: 반걸음, en: hand}}
  close: {name: {ko: 한걸음, en: close}}
  reach: {name: {ko: 몇걸음, en: reach}}
  near: {name: {ko: 중거리, en: near}}
  far: {name: {ko: 장거리, en: far}}

tags:
  damage: {name: {ko: 피해, en: damage}, aliases: [dmg]}
  piercing: {name: {ko: 관통, en: piercing}, aliases: [pierce]}
  ignores_armor: {name: {ko: 장갑 무시, en: ignores armor}, aliases: [ignores armour, ignore armor, ignore armour, ignoring armor, ignoring armour]}
  ammo: {name: {ko: 발수, en: ammo}, aliases: [탄약]}
  armor: {name: {ko: 장갑, en: armor}, aliases: [armour, 아머]}
  uses: {name: {ko: 회분, en: uses}, aliases: [use, 회]}
  heals: {name: {ko: 치유, en: heals}, aliases: [heal]}
  cures: {name: {ko: 약화 치료, en: cures}}
  covers: {name: {ko: 대비, en: covers}}

marks:
  object: {name: {ko: 사물, en: object}, aliases: [물체]}
  precise: {name: {ko: 정밀, en: precise}}
  heavy: {name: {ko: 중장갑, en: heavy}}
  ration: {name: {ko: 식량, en: ration}, aliases: [rations]}

moves:
  melee:
    name: {ko: 근거리 공격, en: Melee}
    aliases: [접근전, 근접 공격, 근접전, 근공, melee attack, hack and slash, hack & slash, hack n slash]
    sources: [rulebook, dungeon_world]
    trigger: {ko: 맞서 싸울 수 있는 적을 가까이에서 공격할 때, en: "When you attack an enemy who can fight back, at close quarters"}
    stats: [str]
    attack: {ranges: [hand, close, reach], bare_handed: true, too_tough: heavy, stat_by_mark: {precise: dex}}
    strong:
      rule:
        ko: 피해를 줍니다. 안전하게 빠지거나, 빈틈을 보이는 대신 피해를 1d6 더합니다.
        en: Deal your damage. Stay safe, or add 1d6 and leave the enemy an opening.
      effects:
        - do: choose
          options:
            safe:
              name: {ko: 안전하게, en: Stay safe}
              aliases: [안전]
              effects: [{do: damage}]
            extra:
              name: {ko: 추가 피해 +1d6 (빈틈), en: +1d6 and an opening}
              aliases: [추가 피해, 추가]
              text: {ko: "마스터: {who:이/가} 빈틈을 보입니다.", en: "GM: {who} leaves an opening."}
              effects:
                - {do: damage, extra: 1d6}
                - &counterattack
                  do: choose
                  by: gm
                  optional: true
                  options:
                    counter:
                      name: {ko: "{target}의 반격", en: "{target} hits back"}
                      aliases: [반격]
                      effects: [{do: suffer}]
    weak:
      rule: {ko: 피해를 주지만 불리한 상황에 놓입니다., en: "Deal your damage, but you end up at a disadvantage."}
      text: {ko: "마스터: {who}에게 어떤 불리한 상황이 생기나요?", en: "GM: what disadvantage is {who} left in?"}
      effects: [{do: damage}, *counterattack]

  shoot:
    name: {ko: 사격, en: Shoot}
    aliases: [원거리 공격, volley, ranged attack]
    sources: [dungeon_world]
    trigger: {ko: 떨어져 있는 적을 겨누어 공격할 때, en: When you attack an enemy at range}
    stats: [dex]
    attack: {ranges: [near, far]}
    strong:
      rule: {ko: 피해를 줍니다., en: Deal your damage.}
      effects: [{do: damage}]
    weak:
      rule:
        ko: "하나를 고르고 피해를 줍니다: 위험에 노출, 피해 −1d6, 발수 1 소모."
        en: "Pick one, then deal your damage: you are exposed, −1d6 damage, or one less ammo."
      effects:
        - do: choose
          options:
            exposed:
              name: {ko: 위험에 노출, en: Exposed}
              aliases: [노출]
              text: {ko: "마스터: {who:이/가} 어떤 위험에 노출되나요?", en: "GM: what danger is {who} exposed to?"}
              effects: [{do: damage}]
            weak:
              name: {ko: 피해 −1d6, en: −1d6 damage}
              aliases: [약하게, 피해 감소]
              effects: [{do: damage, extra: -1d6}]
            ammo:
              name: {ko: 발수 소모, en: Spend ammo}
              aliases: [발수, 탄약]
              effects: [{do: use}, {do: damage}]

  defy_danger:
    name: {ko: 위험 돌파, en: Defy Danger}
    aliases: [위돌, 위험 회피, 위험 극복, defy]
    sources: [rulebook, dungeon_world]
    trigger:
      ko: 눈앞의 위험을 무릅쓰고 움직이거나 재난을 견딜 때. 위험이 없으면 굴리지 않습니다
      en: When you act in spite of an immediate danger, or endure a calamity. With no danger there is no roll
    stats: [str, con, dex, int, wis, cha]
    gear_may_cover: true
    strong:
      rule: {ko: 해냅니다., en: You do it.}
      text: {ko: "{who:이/가} 해냅니다.", en: "{who} does it."}
    weak:
      rule: {ko: 마스터가 대가나 어려운 선택을 내놓습니다., en: The GM offers a cost or a hard choice.}
      text: {ko: "마스터: {who}에게 어떤 대가나 어려운 선택을 내놓나요?", en: "GM: what cost or hard choice does {who} face?"}

  defend:
    name: {ko: 방어, en: Defend}
    sources: [dungeon_world]
    trigger: {ko: "공격받는 사람, 물건, 장소를 지키고 설 때", en: "When you stand guard over a person, a thing or a place under attack"}
    stats: [con]
    strong:
      rule: {ko: 예비 3을 받습니다., en: Hold 3.}
      effects: [{do: hold, amount: 3}]
    weak:
      rule: {ko: 예비 1을 받습니다., en: Hold 1.}
      effects: [{do: hold, amount: 1}]
    hold:
      redirect:
        name: {ko: 대신 맞기, en: Take the hit}
        aliases: [대신]
        rule: {ko: "남에게 간 공격을 자신이 받습니다.", en: "Take an attack meant for another."}
        effects: [{do: intercept, how: redirect}]
      halve:
        name: {ko: 피해 절반, en: Halve the damage}
        aliases: [절반, 반감]
        rule: {ko: "공격 하나의 피해를 절반(올림)으로 줄입니다.", en: "Halve an attack's damage, rounded up."}
        effects: [{do: intercept, how: halve}]
      opening:
        name: {ko: 빈틈 만들기, en: Make an opening}
        aliases: [빈틈, 기회]
        rule: {ko: "동료가 다음 판정에 +1을 받습니다.", en: "An ally takes +1 forward."}
        effects: [{do: forward, amount: 1, to: ally}]
      strike:
        name: {ko: 받아치기, en: Strike back}
        aliases: [반격]
        rule: {ko: 자기 레벨만큼 피해를 줍니다., en: Deal damage equal to your level.}
        effects: [{do: damage, by_level: true}]

  spout_lore:
    name: {ko: 지식 더듬기, en: Spout Lore}
    aliases: [지더, 지식 굴림]
    sources: [rulebook, dungeon_world]
    trigger: {ko: 이미 알고 있는 것을 떠올릴 때, en: When you call on what you already know about something}
    stats: [int]
    strong:
      rule: {ko: 쓸모 있는 사실을 압니다. 마스터는 어떻게 알았는지 물을 수 있습니다., en: You know a useful fact. The GM may ask how.}
      text:
        ko: "마스터: 쓸모 있는 사실을 하나 알려 주세요. {who:은/는} 그걸 어떻게 알았을까요?"
        en: "GM: tell a useful fact. How does {who} know it?"
    weak:
      rule: {ko: 흥미로운 사실을 압니다., en: You know an interesting fact.}
      text: {ko: "마스터: 흥미로운 사실을 하나 알려 주세요.", en: "GM: tell an interesting fact."}

  discern:
    name: {ko: 상황 파악, en: Discern}
    aliases: [상파, 상황 판단, discern realities, discern reality]
    sources: [dungeon_world]
    trigger: {ko: 상황이나 사람을 주의 깊게 살필 때, en: When you study a situation or a person closely}
    stats: [wis]
    strong:
      rule:
        ko: 여섯 질문 중 셋을 묻습니다. 그 답에 따라 움직이는 판정 하나에 +1을 받습니다.
        en: Ask three of the six questions. Take +1 on one roll that acts on an answer.
      effects:
        - &insight {do: forward, amount: 1, claimed: true}
        - do: choose
          picks: 3
          options: &questions
            happened: {name: {ko: "여기서 무슨 일이 있었나?", en: "What went on here?"}}
            coming: {name: {ko: "이제 무슨 일이 벌어지나?", en: "What happens next?"}}
            danger: {name: {ko: "무엇을 경계해야 하나?", en: "What should I watch for?"}}
            useful: {name: {ko: "쓸 만한 것은 무엇인가?", en: "What here can I use?"}}
            control: {name: {ko: "진짜 주도권은 누구에게 있나?", en: "Who is really in charge?"}}
            hidden: {name: {ko: "겉보기와 다른 것은 무엇인가?", en: "What is not as it seems?"}}
    weak:
      rule: {ko: 하나만 묻습니다. +1은 똑같이 받습니다., en: "Ask one, with the same +1."}
      effects: [*insight, {do: choose, options: *questions}]

  parley:
    name: {ko: 협상, en: Parley}
    sources: [dungeon_world]
    trigger: {ko: "뇌물, 협박, 거래처럼 쥐고 있는 패로 NPC를 움직일 때", en: "When you press an NPC with leverage: a bribe, a threat, a deal"}
    stats: [cha]
    strong:
      rule: {ko: 약속만으로 들어줍니다., en: A promise is enough.}
      text: {ko: "{who}의 약속만으로 상대가 움직입니다.", en: "A promise from {who} is enough for them."}
    weak:
      rule: {ko: 상대가 지금 당장 보장을 원합니다., en: They want assurance now.}
      text: {ko: "마스터: 상대는 지금 당장 어떤 보장을 요구하나요?", en: "GM: what assurance do they want right now?"}

  aid:
    name: {ko: 협조, en: Aid}
    aliases: [협력]
    sources: [dungeon_world]
    trigger: {ko: 다른 PC가 하는 일을 도울 때, en: When you help another player character}
    adds_bonds: true
    strong:
      rule: {ko: 상대가 다음 판정에 +1을 받습니다. 협조는 겹치지 않습니다., en: They take +1 forward. Aid does not stack.}
      effects: &aided [{do: forward, amount: 1, to: ally, stacks: false}]
    weak:
      rule: &exposed_too {ko: 효과는 같지만 자신도 위험에 노출됩니다., en: "The same, and you are exposed."}
      text: &exposure {ko: "마스터: {who}도 휘말립니다. 어떤 위험인가요?", en: "GM: {who} is caught up in it too. How?"}
      effects: *aided

  interfere:
    name: {ko: 방해, en: Interfere}
    sources: [dungeon_world]
    trigger: {ko: 다른 PC가 하는 일을 가로막을 때, en: When you hinder another player character}
    adds_bonds: true
    strong:
      rule: {ko: 상대가 다음 판정에 −2를 받습니다., en: They take −2 forward.}
      effects: &hindered [{do: forward, amount: -2, to: ally}]
    weak: {rule: *exposed_too, text: *exposure, effects: *hindered}

  hack:
    name: {ko: 해킹, en: Hack}
    aliases: [hacking]
    sources: [house]
    trigger: {ko: "시스템, 장치, 전뇌에 침입할 때", en: "When you break into a system, a device or a cyberbrain"}
    stats: [int]
    strong:
      rule:
        ko: 그 대상에 예비 3을 받습니다. 해킹을 멈추거나 다른 것을 해킹하면 사라집니다.
        en: Hold 3 on that target, until you stop or hack something else.
      effects: [{do: hold, amount: 3}]
    weak:
      rule: {ko: 예비 1을 받고 대가를 치릅니다., en: "Hold 1, at a cost."}
      text: {ko: "마스터: {who:은/는} 어떤 대가를 치르나요?", en: "GM: what does it cost {who}?"}
      effects:
        - {do: hold, amount: 1}
        - &backlash
          do: choose
          by: gm
          optional: true
          options:
            barrier:
              name: {ko: 공성 방벽 d6, en: Attack barrier d6}
              aliases: [공성 방벽, attack barrier]
              effects: [{do: suffer, amount: d6, ignores_armor: true}]
            lag:
              name: {ko: 렉, en: Lag}
              effects: [{do: debility, stat: int}]
            clock:
              name: {ko: 역추적 시계, en: Trace clock}
              aliases: [시계, 역추적]
              effects: [{do: clock, name: {ko: 역추적, en: Trace}, size: 4}]
    miss:
      rule: {ko: 예비 없이 대가만 치릅니다., en: "No hold, only the cost."}
      text: {ko: "마스터: 침입이 막혔습니다. {who}에게 무슨 일이 생기나요?", en: "GM: the intrusion fails. What happens to {who}?"}
      effects: [*backlash]
    hold:
      read:
        name: {ko: 정보 읽기, en: Read data}
        aliases: [읽기, 열람]
        rule: {ko: "대상의 데이터나 기억에서 질문 하나의 답을 얻습니다.", en: "The GM answers a question from the target's data or memory."}
        text:
          ko: "마스터: 대상의 데이터나 기억으로 {who}의 질문 하나에 답해 주세요."
          en: "GM: answer one question of {who}'s from the target's data or memory."
      seize:
        name: {ko: 장악, en: Seize control}
        aliases: [조종]
        rule: {ko: "장치나 의체를 한 번 움직입니다.", en: "One action of a device or a body."}
        text: {ko: "{who:이/가} 장치나 의체를 한 번 뜻대로 움직입니다.", en: "{who} makes a device or a body do one thing."}
      impair:
        name: {ko: 교란, en: Impair}
        aliases: [손상, 약화]
        rule: {ko: "캐릭터에게는 약화 하나, 적에게는 다음 피해에 −1d6.", en: "A debility on a character, or −1d6 on an NPC's next damage."}
        effects: [{do: impair, damage: -1d6}]
      cover:
        name: {ko: 흔적 지우기, en: Cover tracks}
        aliases: [은폐, 흔적]
        rule: {ko: "침입의 흔적이 남지 않습니다.", en: "The intrusion leaves no trace."}
        text: {ko: "{who}의 침입은 흔적을 남기지 않습니다.", en: "{who}'s intrusion leaves no trace."}

  make_camp:
    name: {ko: 야영, en: Make Camp}
    aliases: [camp]
    sources: [rulebook, dungeon_world]
    trigger: {ko: 현장에서 자리를 잡고 밤을 날 때, en: When you settle in for the night in the field}
    always:
      rule: {ko: 최대 HP의 절반(올림)을 치유합니다. 식량이 있으면 1회분 씁니다., en: "Heal half your max HP, rounded up. Use a ration if you carry one."}
      effects: [{do: heal, percent: 50}, {do: use, mark: ration}]

  recover:
    name: {ko: 회복, en: Recover}
    sources: [rulebook, dungeon_world]
    trigger: {ko: 안전한 본거지에서 며칠 쉴 때, en: When you rest for days at a safe base}
    always:
      rule: {ko: "하루면 HP가 모두 돌아오고, 사흘마다 약화가 하나 사라집니다.", en: A day restores all HP. Each three days clear one debility.}
      effects: [{do: heal, percent: 100}, {do: rest, days_each: 3}]

  brain_death:
    name: {ko: 뇌사 판정, en: Brain Death}
    aliases: [죽음 판정]
    sources: [rulebook, house]
    trigger: {ko: HP가 0이 되는 순간. 능력수정치는 붙지 않습니다, en: "The moment that you reach 0 HP, with no stat"}
    strong:
      rule: {ko: 가사. 치유받으면 깨어나고 피해를 입으면 뇌사합니다., en: "Suspended: healing wakes you, and damage leaves you brain-dead."}
      text: {ko: 치유받으면 깨어나지만 또 피해를 입으면 뇌사합니다., en: "Healing wakes {who}; any more damage is brain death."}
      effects: [{do: status, status: suspended}]
    weak:
      rule: {ko: 뇌사. 마스터가 전뇌 복구의 대가를 정합니다., en: Brain-dead. The GM names the price of restoring you.}
      text: &price {ko: "마스터: {who}의 전뇌를 복구하는 대가는 무엇인가요?", en: "GM: what is the price of restoring {who}'s cyberbrain?"}
      effects: [{do: status, status: brain_dead}]
    miss:
      rule: {ko: 뇌사. 복구할 길이 남았는지는 마스터가 정합니다., en: Brain-dead. The GM decides whether any price will do.}
      text: {ko: "마스터: {who:을/를} 되살릴 길이 남아 있나요?", en: "GM: will any price bring {who} back?"}
      effects:
        - {do: status, status: brain_dead}
        - do: choose
          by: gm
          options:
            price: {name: {ko: 대가를 치르면 된다, en: At a price}, aliases: [대가], text: *price}
            dead: {name: {ko: 사망, en: Dead}, effects: [{do: status, status: dead}]}

  # The moves of each class: two to start with, and a list to pick from on levelling. All are house rules.

  squad_signal:
    name: {ko: 분대 수신호, en: Squad Signal}
    classes: [soldier]
    trigger: {ko: 교전 중에 동료가 움직일 길을 짚어 줄 때, en: When you show an ally their way through a firefight}
    stats: [wis]
    strong:
      rule: {ko: 동료가 다음 판정에 +2를 받습니다., en: An ally takes +2 forward.}
      effects: [{do: forward, amount: 2, to: ally}]
    weak:
      rule: {ko: 동료가 다음 판정에 +1을 받습니다., en: An ally takes +1 forward.}
      effects: [{do: forward, amount: 1, to: ally}]

  shock_trooper:
    name: {ko: 돌격 교범, en: Shock Trooper}
    classes: [soldier]
    trigger:
      ko: 근거리 공격이 12+이면 적을 넘어뜨리거나 무기를 떨어뜨리게 합니다.
      en: "On a 12+ in melee, you floor or disarm the enemy."
    standing: true
    perks:
      - moves: [melee]
        least: 12
        result:
          rule: {ko: 적을 넘어뜨리거나 무기를 떨어뜨리게 합니다., en: You floor or disarm the enemy.}

  heavy_hands:
    name: {ko: 강철 주먹, en: Heavy Hands}
    classes: [soldier]
    learned: true
    trigger: {ko: 근거리 공격의 피해에 +1d4 보너스를 받습니다., en: Deal +1d4 damage in melee.}
    standing: true
    perks: [{moves: [melee], damage: "+1d4"}]

  battle_scarred:
    name: {ko: 역전의 용사, en: Battle-Scarred}
    classes: [soldier]
    learned: true
    trigger: {ko: 장갑에 +1 보너스를 받습니다., en: You have +1 armor.}
    standing: true
    perks: [{armor: 1}]

  human_wall:
    name: {ko: 인간 방벽, en: Human Wall}
    classes: [soldier]
    learned: true
    trigger: {ko: 방어 판정에 +1을 받습니다., en: Take +1 to Defend.}
    standing: true
    perks: [{moves: [defend], bonus: 1}]

  wrecking_hands:
    name: {ko: 파쇄 주먹, en: Wrecking Hands}
    classes: [soldier]
    learned: true
    level: 6
    replaces: heavy_hands
    trigger: {ko: 근거리 공격의 피해에 +1d8 보너스를 받습니다., en: Deal +1d8 damage in melee.}
    standing: true
    perks: [{moves: [melee], damage: "+1d8"}]

  windage_check:
    name: {ko: 탄도 보정, en: Windage Check}
    classes: [sniper]
    trigger: {ko: 쏘기 전에 시간을 들여 바람과 거리를 잴 때, en: When you take time to measure wind and distance before a shot}
    stats: [wis]
    strong:
      rule: {ko: 다음 사격의 피해에 +1d6 보너스를 받습니다., en: Your next shot deals +1d6 damage.}
      effects: [{do: forward, damage: "+1d6", move: shoot}]
    weak:
      rule: {ko: 다음 사격 판정에 +1을 받습니다., en: Take +1 forward to Shoot.}
      effects: [{do: forward, amount: 1, move: shoot}]

  no_muzzle_flash:
    name: {ko: 보이지 않는 총구, en: No Muzzle Flash}
    classes: [sniper]
    trigger:
      ko: 사격이 12+이면 어디서 쐈는지 아무도 모릅니다.
      en: "On a 12+ to Shoot, nobody can tell where the shot came from."
    standing: true
    perks:
      - moves: [shoot]
        least: 12
        result:
          rule: {ko: 어디서 쐈는지 아무도 모릅니다., en: Nobody can tell where the shot came from.}

  vital_point:
    name: {ko: 급소 조준, en: Vital Point}
    classes: [sniper]
    learned: true
    trigger: {ko: 사격의 피해에 +1d4 보너스를 받습니다., en: Deal +1d4 damage when you Shoot.}
    standing: true
    perks: [{moves: [shoot], damage: "+1d4"}]

  patient_trigger:
    name: {ko: 기다림의 미학, en: Patient Trigger}
    classes: [sniper]
    learned: true
    trigger: {ko: 사격 판정을 +혜로 할 수 있습니다., en: You may roll +WIS to Shoot.}
    standing: true
    perks: [{moves: [shoot], stat: wis}]

  spotters_eye:
    name: {ko: 관측수의 눈, en: Spotter's Eye}
    classes: [sniper]
    learned: true
    trigger: {ko: 상황 파악 판정에 +1을 받습니다., en: Take +1 to Discern.}
    standing: true
    perks: [{moves: [discern], bonus: 1}]

  one_round_each:
    name: {ko: 일발필중, en: One Round Each}
    classes: [sniper]
    learned: true
    level: 6
    replaces: vital_point
    trigger: {ko: 사격의 피해에 +1d8 보너스를 받습니다., en: Deal +1d8 damage when you Shoot.}
    standing: true
    perks: [{moves: [shoot], damage: "+1d8"}]

  borrowed_face:
    name: {ko: 빌린 얼굴, en: Borrowed Face}
    classes: [infiltrator]
    trigger: {ko: 그곳 사람인 척하고 검문을 지날 때, en: When you pass a checkpoint as someone who belongs there}
    stats: [cha]
    strong:
      rule: &borrowed_face_strong {ko: 아무도 의심하지 않습니다., en: Nobody looks twice.}
      text: *borrowed_face_strong
    weak:
      rule: &borrowed_face_weak {ko: 통과하지만 누군가 얼굴을 기억합니다., en: "You are through, but someone will remember you."}
      text: *borrowed_face_weak

  never_there:
    name: {ko: 없던 사람, en: Never There}
    classes: [infiltrator]
    trigger:
      ko: 위험 돌파가 12+이면 목격자도 기록도 남지 않습니다.
      en: "On a 12+ to Defy Danger, you leave no witness and no record."
    standing: true
    perks:
      - moves: [defy_danger]
        least: 12
        result:
          rule: {ko: 목격자도 기록도 남지 않습니다., en: You leave no witness and no record.}

  joint_locks:
    name: {ko: 관절기 숙련, en: Joint Locks}
    classes: [infiltrator]
    learned: true
    trigger: {ko: 근거리 공격 판정을 +민으로 할 수 있습니다., en: You may roll +DEX to Melee.}
    standing: true
    perks: [{moves: [melee], stat: dex}]

  quiet_blade:
    name: {ko: 소리 없는 칼, en: Quiet Blade}
    classes: [infiltrator]
    learned: true
    trigger: {ko: 근거리 공격의 피해에 +1d4 보너스를 받습니다., en: Deal +1d4 damage in melee.}
    standing: true
    perks: [{moves: [melee], damage: "+1d4"}]

  cats_footing:
    name: {ko: 고양이 걸음, en: Cat's Footing}
    classes: [infiltrator]
    learned: true
    trigger: {ko: 위험 돌파 판정에 +1을 받습니다., en: Take +1 to Defy Danger.}
    standing: true
    perks: [{moves: [defy_danger], bonus: 1}]

  final_whisper:
    name: {ko: 마지막 속삭임, en: Final Whisper}
    classes: [infiltrator]
    learned: true
    level: 6
    replaces: quiet_blade
    trigger: {ko: 근거리 공격의 피해에 +1d8 보너스를 받습니다., en: Deal +1d8 damage in melee.}
    standing: true
    perks: [{moves: [melee], damage: "+1d8"}]

  barrier_maze:
    name: {ko: 방벽 미로, en: Barrier Maze}
    classes: [hacker]
    trigger: {ko: 동료의 전뇌에 임시 방벽을 짜 줄 때, en: When you weave a makeshift barrier round an ally's cyberbrain}
    stats: [int]
    strong:
      rule: {ko: 동료가 다음 판정에 +2를 받습니다., en: An ally takes +2 forward.}
      effects: [{do: forward, amount: 2, to: ally}]
    weak:
      rule:
        ko: "동료가 다음 판정에 +1을 받고, 역추적 시계가 한 칸 찹니다."
        en: "An ally takes +1 forward, and the Trace clock ticks."
      effects: [{do: forward, amount: 1, to: ally}, {do: clock, name: {ko: 역추적, en: Trace}, size: 4}]

  spare_key:
    name: {ko: 여벌 열쇠, en: Spare Key}
    classes: [hacker]
    trigger: {ko: 해킹이 12+이면 나중에 다시 들어올 뒷문을 남깁니다., en: "On a 12+ to Hack, you leave yourself a way back in."}
    standing: true
    perks:
      - moves: [hack]
        least: 12
        result:
          rule: {ko: 나중에 다시 들어올 뒷문을 남깁니다., en: You leave yourself a way back in.}

  wizard_class:
    name: {ko: 위저드급, en: Wizard Class}
    classes: [hacker]
    learned: true
    trigger: {ko: 해킹 판정에 +1을 받습니다., en: Take +1 to Hack.}
    standing: true
    perks: [{moves: [hack], bonus: 1}]

  stolen_eyes:
    name: {ko: 훔친 눈, en: Stolen Eyes}
    classes: [hacker]
    learned: true
    trigger: {ko: 상황 파악 판정을 +지로 할 수 있습니다., en: You may roll +INT to Discern.}
    standing: true
    perks: [{moves: [discern], stat: int}]

  fire_control:
    name: {ko: 사격 관제 소프트, en: Fire Control}
    classes: [hacker]
    learned: true
    trigger: {ko: 사격 판정을 +지로 할 수 있습니다., en: You may roll +INT to Shoot.}
    standing: true
    perks: [{moves: [shoot], stat: int}]

  net_native:
    name: {ko: 넷의 주민, en: Net Native}
    classes: [hacker]
    learned: true
    level: 6
    trigger: {ko: 해킹이 10+이면 다음 판정에 +1을 받습니다., en: "On a 10+ to Hack, take +1 forward."}
    standing: true
    perks:
      - moves: [hack]
        least: 10
        result:
          rule: {ko: 다음 판정에 +1을 받습니다., en: Take +1 forward.}
          effects: [{do: forward, amount: 1}]

  old_informant:
    name: {ko: 오래된 정보원, en: Old Informant}
    classes: [detective]
    trigger: {ko: 예전에 알던 뒷골목 사람을 찾아갈 때, en: When you look up someone from your days on the street}
    stats: [cha]
    strong:
      rule: &old_informant_strong {ko: 필요한 이름이나 장소를 알려 줍니다., en: They have the name or the place that you need.}
      text: *old_informant_strong
    weak:
      rule: &old_informant_weak {ko: 알려 주지만 먼저 부탁을 하나 합니다., en: "They have it, but want a favour first."}
      text: *old_informant_weak

  ghosts_whisper:
    name: {ko: 고스트의 속삭임, en: Ghost's Whisper}
    classes: [detective]
    trigger:
      ko: 상황 파악이 12+이면 목록에 없는 질문을 하나 더 합니다.
      en: "On a 12+ to Discern, ask one more question, from no list."
    standing: true
    perks:
      - moves: [discern]
        least: 12
        result:
          rule: {ko: 목록에 없는 질문을 하나 더 합니다., en: "Ask one more question, from no list."}

  interview_room:
    name: {ko: 취조실의 요령, en: Interview Room}
    classes: [detective]
    learned: true
    trigger: {ko: 협상 판정을 +혜로 할 수 있습니다., en: You may roll +WIS to Parley.}
    standing: true
    perks: [{moves: [parley], stat: wis}]

  case_files:
    name: {ko: 사건 기록부, en: Case Files}
    classes: [detective]
    learned: true
    trigger: {ko: 지식 더듬기 판정에 +1을 받습니다., en: Take +1 to Spout Lore.}
    standing: true
    perks: [{moves: [spout_lore], bonus: 1}]

  old_faithful:
    name: {ko: 손에 익은 총, en: Old Faithful}
    classes: [detective]
    learned: true
    trigger: {ko: 사격의 피해에 +1 보너스를 받습니다., en: Deal +1 damage when you Shoot.}
    standing: true
    perks: [{moves: [shoot], damage: "+1"}]

  parting_question:
    name: {ko: 마지막 한 가지, en: Parting Question}
    classes: [detective]
    learned: true
    level: 6
    trigger: {ko: 협상이 10+이면 상대가 숨기던 것을 하나 흘립니다., en: "On a 10+ to Parley, they let a secret slip."}
    standing: true
    perks:
      - moves: [parley]
        least: 10
        result:
          rule: {ko: 상대가 숨기던 것을 하나 흘립니다., en: They let a secret slip.}

  field_splice:
    name: {ko: 야전 접합, en: Field Splice}
    classes: [mechanic]
    trigger:
      ko: 현장에서 동료의 의체를 열어 끊어진 곳을 이을 때
      en: When you open an ally's body in the field and rejoin what is cut
    stats: [int]
    strong:
      rule: {ko: 동료를 1d8 치유합니다., en: Heal an ally for 1d8.}
      effects: [{do: heal, amount: 1d8, to: ally}]
    weak:
      rule: {ko: "동료를 1d4 치유하고, 자신은 다음 판정에 −1을 받습니다.", en: "Heal an ally for 1d4, and take −1 forward."}
      effects: [{do: heal, amount: 1d4, to: ally}, {do: forward, amount: -1}]

  service_manual:
    name: {ko: 정비 교범, en: Service Manual}
    classes: [mechanic]
    trigger:
      ko: 지식 더듬기가 12+이면 관련된 기계의 약점도 압니다.
      en: "On a 12+ to Spout Lore, you also know the weak point of any machine involved."
    standing: true
    perks:
      - moves: [spout_lore]
        least: 12
        result:
          rule: {ko: 관련된 기계의 약점도 압니다., en: You also know the weak point of any machine involved.}

  homemade_plating:
    name: {ko: 수제 장갑판, en: Homemade Plating}
    classes: [mechanic]
    learned: true
    trigger: {ko: 장갑에 +1 보너스를 받습니다., en: You have +1 armor.}
    standing: true
    perks: [{armor: 1}]

  tuned_action:
    name: {ko: 총기 튜닝, en: Tuned Action}
    classes: [mechanic]
    learned: true
    trigger: {ko: 사격의 피해에 +1 보너스를 받습니다., en: Deal +1 damage when you Shoot.}
    standing: true
    perks: [{moves: [shoot], damage: "+1"}]

  third_hand:
    name: {ko: 세 번째 손, en: Third Hand}
    classes: [mechanic]
    learned: true
    trigger: {ko: 협조 판정에 +1을 받습니다., en: Take +1 to Aid.}
    standing: true
    perks: [{moves: [aid], bonus: 1}]

  custom_shell:
    name: {ko: 특제 외장, en: Custom Shell}
    classes: [mechanic]
    learned: true
    level: 6
    replaces: homemade_plating
    trigger: {ko: 장갑에 +2 보너스를 받습니다., en: You have +2 armor.}
    standing: true
    perks: [{armor: 2}]

  # What tech points and tactical points buy, for any class. These are house rules too.

  targeting_link:
    name: {ko: 조준 연동, en: Targeting Link}
    tech_points: 4
    trigger: {ko: 사격 판정에 +1을 받습니다., en: Take +1 to Shoot.}
    standing: true
    perks: [{moves: [shoot], bonus: 1}]

  sensor_suite:
    name: {ko: 복합 센서, en: Sensor Suite}
    tech_points: 2
    trigger: {ko: 상황 파악 판정에 +1을 받습니다., en: Take +1 to Discern.}
    standing: true
    perks: [{moves: [discern], bonus: 1}]

  external_memory:
    name: {ko: 외부 기억 장치, en: External Memory}
    tech_points: 2
    trigger: {ko: 지식 더듬기 판정에 +1을 받습니다., en: Take +1 to Spout Lore.}
    standing: true
    perks: [{moves: [spout_lore], bonus: 1}]

  boosted_actuators:
    name: {ko: 강화 구동계, en: Boosted Actuators}
    tech_points: 2
    trigger: {ko: 근거리 공격의 피해에 +1 보너스를 받습니다., en: Deal +1 damage in melee.}
    standing: true
    perks: [{moves: [melee], damage: "+1"}]

  dermal_weave:
    name: {ko: 피하 장갑 섬유, en: Dermal Weave}
    tech_points: 4
    trigger: {ko: 장갑에 +1 보너스를 받습니다., en: You have +1 armor.}
    standing: true
    perks: [{armor: 1}]

  military_coprocessor:
    name: {ko: 군용 보조 전뇌, en: Military Coprocessor}
    tech_points: 4
    trigger: {ko: 해킹 판정에 +1을 받습니다., en: Take +1 to Hack.}
    standing: true
    perks: [{moves: [hack], bonus: 1}]

  buddy_drill:
    name: {ko: 2인 1조 훈련, en: Buddy Drill}
    tactical_points: 1
    trigger: {ko: 협조 판정에 +1을 받습니다., en: Take +1 to Aid.}
    standing: true
    perks: [{moves: [aid], bonus: 1}]

  counter_drill:
    name: {ko: 반격 훈련, en: Counter Drill}
    tactical_points: 1
    trigger: {ko: 방어가 10+이면 다음 판정에 +1을 받습니다., en: "On a 10+ to Defend, take +1 forward."}
    standing: true
    perks:
      - moves: [defend]
        least: 10
        result:
          rule: {ko: 다음 판정에 +1을 받습니다., en: Take +1 forward.}
          effects: [{do: forward, amount: 1}]

  leapfrog_drill:
    name: {ko: 교차 전진 훈련, en: Leapfrog Drill}
    tactical_points: 2
    trigger: {ko: 사격이 10+이면 동료가 다음 판정에 +1을 받습니다., en: "On a 10+ to Shoot, an ally takes +1 forward."}
    standing: true
    perks:
      - moves: [shoot]
        least: 10
        result:
          rule: {ko: 동료가 다음 판정에 +1을 받습니다., en: An ally takes +1 forward.}
          effects: [{do: forward, amount: 1, to: ally}]

money: {name: {ko: 엔, en: yen}}

items:
  assault_rifle: {name: {ko: 돌격소총, en: assault rifle}, aliases: [자동소총, 어설트 라이플], tags: {ranges: [near, far], damage: "+1", ammo: 3}, price: 1200}
  sniper_rifle: {name: {ko: 저격총, en: sniper rifle}, aliases: [저격소총, 스나이퍼 라이플], tags: {ranges: [far], damage: "+1", piercing: 2, ammo: 3}, price: 2000}
  shotgun: {name: {ko: 산탄총, en: shotgun}, aliases: [샷건, scattergun], tags: {ranges: [near], damage: "+2", ammo: 2}, price: 800}
  smg: {name: {ko: 기관단총, en: SMG}, aliases: [submachine gun], tags: {ranges: [near], damage: "+1", ammo: 4}, price: 900}
  pistol: {name: {ko: 권총, en: pistol}, aliases: [피스톨, 핸드건, handgun, sidearm], tags: {ranges: [near], ammo: 3}, price: 400}
  revolver: {name: {ko: 리볼버, en: revolver}, tags: {ranges: [near], piercing: 1, ammo: 2}, price: 500}
  knife: {name: {ko: 단검, en: knife}, aliases: [나이프], tags: {ranges: [hand], marks: [precise]}, price: 50}
  blade: {name: {ko: 고주파 검, en: vibro blade}, aliases: [고주파 블레이드], tags: {ranges: [close], damage: "+1", piercing: 1}, price: 1500}
  baton: {name: {ko: 전기봉, en: shock baton}, aliases: [전기 충격봉, stun baton], tags: {ranges: [close]}, price: 200}
  wrench: {name: {ko: 대형 렌치, en: heavy wrench}, tags: {ranges: [close], damage: "+1"}, price: 30}
  combat_armor: {name: {ko: 전투복, en: combat armor}, aliases: [combat armour], tags: {armor: 2}, price: 2500}
  vest: {name: {ko: 방탄복, en: vest}, aliases: [방탄조끼, bulletproof vest], tags: {armor: 1}, price: 600}
  shield: {name: {ko: 방탄 방패, en: riot shield}, tags: {extra_armor: 1}, price: 400}
  medkit: {name: {ko: 구급팩, en: medkit}, aliases: [구급상자, 구급 키트, 응급팩, 메디킷, 메드킷, medpack, first aid kit], tags: {heals: "4", uses: 2}, price: 150}
  toolkit: {name: {ko: 정비 키트, en: repair kit}, aliases: [수리 키트, 공구함, toolkit], tags: {cures: true, uses: 2}, price: 300}
  rations: {name: {ko: 전투 식량, en: field rations}, tags: {marks: [ration], uses: 3}, price: 20}
  camouflage: {name: {ko: 광학 미채, en: optical camo}, aliases: [열광학 미채, thermoptic camo], price: 5000}
  deck: {name: {ko: 해킹 단말, en: cyberdeck}, aliases: [사이버덱], price: 1500}
  dummy_barrier: {name: {ko: 대역 방벽, en: dummy barrier}, tags: {uses: 1}, price: 500}
  badge: {name: {ko: 수사관 신분증, en: badge}}
  drone: {name: {ko: 정찰 드론, en: scout drone}, price: 1000}
  grenade: {name: {ko: 수류탄, en: grenade}, aliases: [파편 수류탄, frag, frag grenade], tags: {ranges: [near], damage: "+2", uses: 1}, price: 200}
  plating: {name: {ko: 장갑판, en: plating}, tags: {armor: 2}}
  magazine: {name: {ko: 예비 탄창, en: spare magazine}, aliases: [탄창, magazine, mag, spare mag], tags: {ammo: 1}, price: 30}

classes:
  soldier:
    name: {ko: 군인, en: Soldier}
    aliases: [병사, 전투원]
    base_hp: 10
    damage: d10
    favours: [str, con, dex, wis, int, cha]
    kits:
      assault: [assault_rifle, baton, combat_armor, rations]
      breach: [shotgun, blade, vest, shield]
  sniper:
    name: {ko: 저격수, en: Sniper}
    base_hp: 8
    damage: d8
    favours: [dex, wis, con, int, str, cha]
    kits:
      overwatch: [sniper_rifle, pistol, vest, rations]
      stalker: [assault_rifle, knife, camouflage, rations]
  infiltrator:
    name: {ko: 잠입 요원, en: Infiltrator}
    aliases: [잠입자]
    base_hp: 8
    damage: d8
    favours: [dex, str, int, con, cha, wis]
    kits:
      ghost: [knife, pistol, camouflage, medkit]
      raider: [blade, smg, vest]
  hacker:
    name: {ko: 해커, en: Hacker}
    base_hp: 6
    damage: d6
    favours: [int, dex, wis, cha, con, str]
    kits:
      diver: [deck, dummy_barrier, pistol]
      field: [smg, deck, drone, vest]
  detective:
    name: {ko: 형사, en: Detective}
    aliases: [수사관, 탐정]
    base_hp: 8
    damage: d6
    favours: [wis, cha, dex, int, con, str]
    kits:
      street: [revolver, badge, vest, medkit]
      undercover: [pistol, knife, drone, rations]
  mechanic:
    name: {ko: 정비사, en: Mechanic}
    base_hp: 8
    damage: d6
    favours: [int, con, str, wis, dex, cha]
    kits:
      workshop: [wrench, toolkit, shotgun, vest]
      medic: [medkit, toolkit, pistol, rations]
  drone:
    name: {ko: 드론, en: Drone}
    second: true
    base_hp: 0
    damage: d4
    favours: [dex, wis, int, cha, str, con]
  think_tank:
    name: {ko: 사고 전차, en: Think-tank}
    aliases: [싱크탱크, think tank]
    second: true
    base_hp: 6
    damage: d8
    favours: [str, con, int, dex, cha, wis]
    kits:
      armed: [smg, plating]

enemies:
  thug:
    name: {ko: 폭력배, en: thug}
    aliases: [깡패]
    hp: 3
    damage: d6
    instinct: {ko: 얕보이지 않는다, en: To save face}
    moves:
      - {ko: 패거리를 부른다, en: Whistle up the gang}
      - {ko: 지나가던 사람을 붙잡는다, en: Grab a bystander}
  guard:
    name: {ko: 경비원, en: guard}
    hp: 6
    armor: 1
    damage: d6
    instinct: {ko: 맡은 자리를 지킨다, en: To hold the post}
    moves:
      - {ko: 무전으로 지원을 부른다, en: Radio for backup}
      - {ko: 격벽을 내린다, en: Drop the shutters}
  drone:
    name: {ko: 드론, en: drone}
    hp: 3
    damage: d4
    instinct: {ko: 놓치지 않는다, en: To keep you in sight}
    moves:
      - {ko: 위치를 전송한다, en: Report your position}
      - {ko: 손이 닿지 않는 곳으로 떠오른다, en: Climb out of reach}
  puppet:
    name: {ko: 인형, en: puppet}
    hp: 4
    damage: d6
    instinct: {ko: 심어진 명령을 따른다, en: To obey a planted order}
    moves:
      - {ko: 고통을 모르고 달려든다, en: Keep coming through any pain}
      - {ko: 조종자의 목소리로 말한다, en: Speak in its master's voice}
  mercenary:
    name: {ko: 용병, en: mercenary}
    hp: 6
    armor: 1
    damage: d8
    instinct: {ko: 살아서 보수를 받는다, en: To live to be paid}
    moves:
      - {ko: 측면으로 돌아 들어온다, en: Work round your flank}
      - {ko: 연막을 치고 빠진다, en: Pull back under smoke}
  cyborg:
    name: {ko: 전투 의체, en: combat cyborg}
    aliases: [사이보그, cyborg]
    hp: 12
    armor: 2
    damage: d8+1
    tags: {piercing: 1}
    instinct: {ko: 힘으로 찍어 누른다, en: To overpower}
    moves:
      - {ko: 벽을 뚫고 나온다, en: Come through a wall}
      - {ko: 무기를 잡아 우그러뜨린다, en: Crush a weapon in one hand}
  tank:
    name: {ko: 다각 전차, en: spider tank}
    aliases: [전차, tank]
    hp: 20
    armor: 4
    damage: d10+2
    tags: {marks: [heavy], piercing: 2}
    instinct: {ko: 구역을 쓸어버린다, en: To clear the area}
    moves:
      - {ko: 엄폐물을 갈아 없앤다, en: Grind your cover away}
      - {ko: 벽을 타고 올라 사각을 없앤다, en: Climb a wall for a clear shot}

bonds:
  - {ko: "{target}에게 갚지 못한 빚이 있다.", en: "I owe {target} a debt that I never paid."}
  - {ko: "{target:은/는} 내게 뭔가를 숨기고 있다.", en: "{target} is hiding something from me."}
  - {ko: "{target:과/와} 함께라면 어떤 작전도 두렵지 않다.", en: "With {target} beside me, no job scares me."}
  - {ko: "{target}의 고스트가 진짜인지 확신이 없다.", en: "I am not sure that {target}'s ghost is real."}

topics:
  rolling:
    name: {ko: 판정, en: rolling}
    aliases: [주사위, 예비, 다음 판정, 계속, dice, roll, hold, forward, ongoing]
    text:
      ko: |-
        d10 하나에 능력수정치를 더합니다. 10+는 성공, 7–9는 부분 성공, 6−는 실패이고 경험치를 1 얻습니다. (룰북)
        다음 판정 보너스는 맞는 판정 한 번에, 계속 보너스는 끝날 때까지 매번 붙습니다. 예비는 그것을 준 액션에만 씁니다. (룰북)
        같은 액션을 다시 굴리면 예비는 새것으로 바뀝니다. 선언에 직접 적은 보너스도 더해집니다. (하우스 룰)
      en: |-
        Roll one d10 and add the modifier. 10+ is a strong hit, 7–9 a weak hit, and 6 or less a miss, worth 1 XP. (rulebook)
        Forward counts on the next roll that it fits, and ongoing on each until it ends. Hold buys only its own move's options. (rulebook)
        Rolling a move again replaces its hold. A bonus typed into a declaration counts. (house rule)
  stats:
    name: {ko: 능력치, en: stats}
    aliases: [능력수정치, scores]
    text:
      ko: |-
        근력, 체력, 민첩성, 지능, 지혜, 매력은 3에서 18 사이입니다. 최대 HP는 기본 HP와 체력 수치로 정해집니다. (룰북)
        수정치: 3은 −3, 4–5는 −2, 6–8은 −1, 9–12는 0, 13–15는 +1, 16–17은 +2, 18은 +3. 권장 배열은 16 15 13 12 9 8. (던전 월드)
        직업이 없으면 기본 HP 6, 피해 d4입니다. (시작 가이드, 하우스 룰) 직업, 장비 세트, 기본 적은 하우스 룰입니다.
      en: |-
        The six scores run from 3 to 18. Max HP comes from base HP and the Constitution score. (rulebook)
        Modifiers: 3 is −3, 4–5 −2, 6–8 −1, 9–12 0, 13–15 +1, 16–17 +2, 18 +3. The suggested array is 16 15 13 12 9 8. (Dungeon World)
        With no class, base HP is 6 and damage d4. (starter guide, house rule) The classes, kits and stock enemies are house rules.
  damage:
    name: {ko: 피해, en: damage}
    aliases: [치유, 장갑, 관통, HP, healing, armor, piercing]
    text:
      ko: |-
        피해 주사위에 가감을 적용하고(최소 0) 장갑을 한 번 뺍니다. HP는 0과 최대치 사이에 머뭅니다. (룰북)
        관통은 그만큼 장갑을 낮추며 적의 공격에도 적용됩니다. (던전 월드)
        장갑이 다 막은 공격은 피해를 입은 것으로 치지 않습니다. 피해 절반은 장갑을 빼기 전에 계산합니다. (하우스 룰)
        맞설 수 없는 상대를 해치는 것은 액션이 아닙니다. 마스터가 그 캐릭터의 피해를 바로 줍니다. (룰북, 던전 월드)
      en: |-
        Roll the damage die, add and take away (to no less than 0), then subtract armor once. HP stays between 0 and max. (rulebook)
        Piercing lowers armor, for enemies too. (Dungeon World)
        A hit that armor stops entirely is not taking damage. Halving comes before armor. (house rule)
        Harming someone who cannot fight back is no move: the GM deals the character's damage. (rulebook, Dungeon World)
  debilities:
    name: {ko: 약화, en: debilities}
    aliases: [근력 약화, 기동 제한, 경련, 렉, 당황, 흉터, debility, weak, impaired, shaky, lag, confused, scarred]
    text:
      ko: |-
        근력 약화(근), 기동 제한(체), 경련(민), 렉(지), 당황(혜), 흉터(매). 그 능력치의 판정에 −1이고 같은 약화는 겹치지 않습니다. (룰북)
        정비, 물품, 전문 기술, 긴 휴식으로 사라집니다. (룰북) 수정치가 −3이어도 적용됩니다. (하우스 룰)
      en: |-
        Weak (STR), Impaired (CON), Shaky (DEX), Lag (INT), Confused (WIS), Scarred (CHA). Each is −1 on its stat's rolls, and none stacks. (rulebook)
        A mechanic, an item, a specialist or long rest clears one. (rulebook) It counts even on a −3. (house rule)
  gear:
    name: {ko: 장비, en: gear}
    aliases: [태그, 무기, 거리, 발수, 정밀, 중장갑, tags, weapons, range, ammo, precise, heavy]
    text:
      ko: |-
        장비에 따라 액션이 발동하기도, 하지 않기도 합니다. (룰북) 맨손 대 중장갑, 맞지 않는 거리, 바닥난 발수, 대비가 된 위험은 마스터에게 묻습니다. (하우스 룰)
        거리: 반걸음, 한걸음, 몇걸음, 중거리, 장거리. 무기: 피해 +n, 관통 n, 장갑 무시, 정밀, 발수 n. 그 밖에: 장갑 n, 장갑 +n, n회분, 식량, 치유 n. (던전 월드)
        대비 ○○, 약화 치료, 중장갑은 하우스 룰입니다. 나머지 태그는 묘사로 남습니다.
      en: |-
        Gear can rule a move in or out. (rulebook) Bare hands against a heavy NPC, the wrong range, no ammo and a covered danger go to the GM. (house rule)
        Ranges: hand, close, reach, near, far. Weapons: damage +n, piercing n, ignores armor, precise, ammo n. Others: armor n, armor +n, n uses, ration, heals n. (Dungeon World)
        Covers, cures and heavy are house rules. Any other tag is kept as description.
  levels:
    name: {ko: 성장, en: levels}
    aliases: [레벨, 레벨업, 경험치, 테크, xp, techs]
    text:
      ko: |-
        현재 레벨 + 7의 경험치를 내고 레벨을 올리며, 능력치 하나가 1 오릅니다. (던전 월드)
        테크 포인트 2를 받고, 짝수 레벨에는 전술 포인트 1도 받습니다. 테크는 마스터가 포인트를 받고 주는 계속 보너스입니다. (시작 가이드)
        레벨마다 직업의 목록에서 액션을 하나 고르고, 포인트로는 값이 정해진 액션도 배울 수 있습니다. (하우스 룰)
      en: |-
        A level costs your present level + 7 XP, and raises one score by 1. (Dungeon World)
        It gives 2 tech points, and on even levels 1 tactical point. A tech is an ongoing bonus that the GM grants for points. (starter guide)
        Each level also gives one pick from your class's list of moves, and points buy the moves that have a price. (house rule)
  bonds:
    name: {ko: 인연, en: bonds}
    aliases: [bond, 해소]
    text:
      ko: |-
        인연은 다른 PC 한 명에 대한 한 문장이고, 누구나 하나는 있어야 합니다. 빈 칸은 언제든 채울 수 있습니다. (룰북) 칸은 넷입니다. (하우스 룰)
        세션이 끝나면 상대의 동의를 얻어 하나를 해소하고 새로 씁니다. (룰북) 해소하면 경험치 1을 얻습니다. (던전 월드)
      en: |-
        A bond is a sentence about one other player character. Everyone needs one, and may fill an empty slot at any time. (rulebook) There are four slots. (house rule)
        When a game ends you may resolve one, if the other player agrees, and write a new one. (rulebook) That gives 1 XP. (Dungeon World)
