# Dungeon World's basic moves, in our own words. docs/packs.md explains every field.
# The ids of the moves that both bundled packs have are the same, since the lexicon knows a move by its id.
format: 1
name: {ko: 던전 월드, en: Dungeon World}
credit:
  ko: 던전 월드(Sage LaTorra, Adam Koebel, CC BY 3.0. 한국어판 번역 김성일, 도서출판 초여명)의 기본 액션을 간추려 다시 썼습니다.
  en: The basic moves of Dungeon World (Sage LaTorra and Adam Koebel, CC BY 3.0; Korean edition translated by 김성일, 도서출판 초여명), shortened and reworded.

rolling: {dice: 2d6, strong: 10, weak: 7, miss_xp: 1, debility: -1, death_move: last_breath}
scores:
  least: 3
  most: 18
  array: [16, 15, 13, 12, 9, 8]
  modifiers: {3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3}
body: {base_hp: 6, damage: d6, hp_stat: con, revived_hp: 1}
growth:
  level_cost: 7
  tech_points: 0
  tactical_points: 0
  tactical_every: 1
  bond_slots: 4
  bond_xp: 1
  question_xp: 1
  questions:
    learned: {ko: 세상의 비밀을 하나 알게 되었다, en: The world gave up a secret}
    overcame: {ko: 이름난 괴물이나 적을 쓰러뜨렸다, en: A foe of note has fallen to us}
    gained: {ko: 대단한 보물을 차지했다, en: We carried off a great treasure}

stats:
  str: {name: {ko: 근력, en: Strength}, short: {ko: 근, en: STR}, aliases: [힘], debility: {name: {ko: 무기력, en: Weak}}}
  con: {name: {ko: 체력, en: Constitution}, short: {ko: 체, en: CON}, debility: {name: {ko: 쇠약, en: Sick}}}
  dex: {name: {ko: 민첩성, en: Dexterity}, short: {ko: 민, en: DEX}, aliases: [민첩], debility: {name: {ko: 경련, en: Shaky}}}
  int: {name: {ko: 지능, en: Intelligence}, short: {ko: 지, en: INT}, debility: {name: {ko: 얼떨떨, en: Stunned}}}
  wis: {name: {ko: 지혜, en: Wisdom}, short: {ko: 혜, en: WIS}, debility: {name: {ko: 당황, en: Confused}}}
  cha: {name: {ko: 매력, en: Charisma}, short: {ko: 매, en: CHA}, debility: {name: {ko: 흉터, en: Scarred}}}

statuses:
  active: {name: {ko: 정상, en: active}}
  suspended: {name: {ko: 기절, en: unconscious}}
  brain_dead: {name: {ko: 빈사, en: at Death's door}, aliases: [dying]}
  dead: {name: {ko: 사망, en: dead}}
  out: {name: {ko: 전투 불능, en: out}}

ranges:
  hand: {name: {ko: 반걸음, en: hand}}
  close: {name: {ko: 한걸음, en: close}}
  reach: {name: {ko: 몇걸음, en: reach}}
  near: {name: {ko: 중거리, en: near}}
  far: {name: {ko: 장거리, en: far}}

tags:
  damage: {name: {ko: 피해, en: damage}}
  piercing: {name: {ko: 관통, en: piercing}}
  ignores_armor: {name: {ko: 장갑 무시, en: ignores armor}, aliases: [ignores armour, ignoring armor, ignoring armour]}
  ammo: {name: {ko: 발수, en: ammo}}
  armor: {name: {ko: 장갑, en: armor}, aliases: [armour]}
  uses: {name: {ko: 회분, en: uses}, aliases: [use, 회]}
  heals: {name: {ko: 치유, en: heals}}
  cures: {name: {ko: 약화 치료, en: cures}}
  covers: {name: {ko: 대비, en: covers}}

marks:
  object: {name: {ko: 사물, en: object}, aliases: [물체]}
  precise: {name: {ko: 정밀, en: precise}}
  ration: {name: {ko: 식량, en: ration}}

moves:
  melee:
    name: {ko: 접근전, en: Hack and Slash}
    aliases: [근거리 공격, hack & slash, melee]
    sources: [dungeon_world]
    trigger: {ko: 적과 맞붙어 무기를 주고받을 때, en: When you trade blows with an enemy}
    stats: [str]
    attack: {ranges: [hand, close, reach], bare_handed: true, stat_by_mark: {precise: dex}}
    strong:
      rule:
        ko: 맞지 않고 피해를 줍니다. 1d6을 더할 수도 있지만 그러면 반격을 받습니다.
        en: Your blow lands and theirs does not. You may add 1d6, but then they strike back.
      effects:
        - do: choose
          options:
            safe: {name: {ko: 안전하게, en: Stay safe}, effects: [{do: damage}]}
            extra:
              name: {ko: 피해 +1d6 (반격), en: +1d6 and take a blow}
              effects:
                - {do: damage, extra: 1d6}
                - &struck_back
                  do: choose
                  by: gm
                  optional: true
                  options:
                    counter: {name: {ko: "{target}의 반격", en: "{target} strikes back"}, effects: [{do: suffer}]}
    weak:
      rule: {ko: 피해를 주고 반격을 받습니다., en: "Your blow lands, and they strike back."}
      text: {ko: "마스터: 적은 {who}에게 어떻게 반격하나요?", en: "GM: how does the enemy strike back at {who}?"}
      effects: [{do: damage}, *struck_back]

  shoot:
    name: {ko: 사격, en: Volley}
    aliases: [shoot]
    sources: [dungeon_world]
    trigger: {ko: 멀리 있는 적에게 쏘거나 던질 때, en: When you loose a missile at a distant enemy}
    stats: [dex]
    attack: {ranges: [near, far]}
    strong:
      rule: {ko: 맞혀서 피해를 줍니다., en: You hit for your damage.}
      effects: [{do: damage}]
    weak:
      rule:
        ko: "맞히지만 대가가 하나 있습니다: 위험한 자리, 피해 −1d6, 발수 1."
        en: "You hit, at one cost: a dangerous spot, −1d6 damage, or one ammo."
      effects:
        - do: choose
          options:
            exposed:
              name: {ko: 위험한 자리, en: A dangerous spot}
              text: {ko: "마스터: {who:은/는} 어디로 몰리나요?", en: "GM: where does {who} end up?"}
              effects: [{do: damage}]
            weak: {name: {ko: 피해 −1d6, en: −1d6 damage}, effects: [{do: damage, extra: -1d6}]}
            ammo: {name: {ko: 발수 소모, en: Spend ammo}, effects: [{do: use}, {do: damage}]}

  defy_danger:
    name: {ko: 위험 돌파, en: Defy Danger}
    aliases: [위돌, defy]
    sources: [dungeon_world]
    trigger: {ko: 닥쳐온 위험 앞에서 밀고 나가거나 버틸 때, en: When danger is upon you and you push on or bear it}
    stats: [str, con, dex, int, wis, cha]
    gear_may_cover: true
    strong:
      rule: {ko: 무사히 해냅니다., en: You come through unharmed.}
      text: {ko: "{who:이/가} 무사히 해냅니다.", en: "{who} comes through."}
    weak:
      rule: {ko: 삐끗합니다. 마스터가 값을 부릅니다., en: "You falter, and the GM names the cost."}
      text: {ko: "마스터: {who:은/는} 무엇을 내주어야 하나요?", en: "GM: what must {who} give up?"}

  defend:
    name: {ko: 방어, en: Defend}
    sources: [dungeon_world]
    trigger: {ko: 공격받는 누군가나 무언가의 앞을 막아설 때, en: When you put yourself between an attack and what it is aimed at}
    stats: [con]
    strong: {rule: {ko: 예비 3을 받습니다., en: Hold 3.}, effects: [{do: hold, amount: 3}]}
    weak: {rule: {ko: 예비 1을 받습니다., en: Hold 1.}, effects: [{do: hold, amount: 1}]}
    hold:
      redirect: {name: {ko: 대신 맞기, en: Take the hit}, aliases: [대신], effects: [{do: intercept, how: redirect}]}
      halve: {name: {ko: 피해 절반, en: Halve the damage}, aliases: [절반], effects: [{do: intercept, how: halve}]}
      opening:
        name: {ko: 빈틈 만들기, en: Make an opening}
        aliases: [빈틈]
        rule: {ko: 동료의 다음 판정에 +1., en: +1 forward for an ally.}
        effects: [{do: forward, amount: 1, to: ally}]
      strike:
        name: {ko: 받아치기, en: Strike back}
        rule: {ko: 공격자에게 레벨만큼 피해., en: Your level in damage to the attacker.}
        effects: [{do: damage, by_level: true}]

  spout_lore:
    name: {ko: 지식 더듬기, en: Spout Lore}
    sources: [dungeon_world]
    trigger: {ko: 배우고 들은 것을 되짚을 때, en: When you search your memory for what you have learned}
    stats: [int]
    strong:
      rule: &useful_lore {ko: 마스터가 지금 써먹을 수 있는 것을 알려 줍니다., en: The GM tells you something that you can use now.}
      text: *useful_lore
    weak:
      rule: &idle_lore {ko: 마스터가 하나 알려 줍니다. 쓸 데는 직접 찾아야 합니다., en: "The GM tells you something, and finding a use for it is up to you."}
      text: *idle_lore

  discern:
    name: {ko: 상황 파악, en: Discern Realities}
    aliases: [discern]
    sources: [dungeon_world]
    trigger: {ko: 장소나 사람을 찬찬히 뜯어볼 때, en: When you take a hard look at a place or a person}
    stats: [wis]
    strong:
      rule: {ko: 셋을 묻습니다. 답을 따르는 판정 하나에 +1., en: "Ask three, with +1 on a roll that follows an answer."}
      effects:
        - &insight {do: forward, amount: 1, claimed: true}
        - do: choose
          picks: 3
          options: &questions
            happened: {name: {ko: "얼마 전 여기서 있었던 일은?", en: "What took place here lately?"}}
            coming: {name: {ko: "곧 닥칠 일은?", en: "What is coming?"}}
            danger: {name: {ko: "조심할 것은?", en: "Where is the danger?"}}
            useful: {name: {ko: "값지거나 쓸모 있는 것은?", en: "What is worth taking or using?"}}
            control: {name: {ko: "여기를 쥐고 있는 자는?", en: "Who holds the power here?"}}
            hidden: {name: {ko: "속임수는 어디에?", en: "What is a deception?"}}
    weak:
      rule: {ko: 하나를 묻습니다. +1은 같습니다., en: "Ask one, with the same +1."}
      effects: [*insight, {do: choose, options: *questions}]

  parley:
    name: {ko: 협상, en: Parley}
    sources: [dungeon_world]
    trigger: {ko: 상대가 원하거나 두려워하는 것을 쥐고 요구할 때, en: "When you make a demand, holding something that they want or fear"}
    stats: [cha]
    strong:
      rule: &on_your_word {ko: 상대가 말만 믿고 들어줍니다., en: They take your word and agree.}
      text: *on_your_word
    weak:
      rule: {ko: 상대가 먼저 담보를 원합니다., en: They want a pledge first.}
      text: {ko: "마스터: 상대는 어떤 담보를 원하나요?", en: "GM: what pledge do they want?"}

  aid:
    name: {ko: 협조, en: Aid}
    sources: [dungeon_world]
    trigger: {ko: 동료에게 힘을 보탤 때, en: When you lend a companion a hand}
    adds_bonds: true
    strong:
      rule: {ko: 동료의 다음 판정에 +1., en: +1 forward for them.}
      effects: &aided [{do: forward, amount: 1, to: ally, stacks: false}]
    weak:
      rule: &at_a_risk {ko: 효과는 같지만 자신도 값을 치릅니다., en: "The same, but it costs you too."}
      text: &the_risk {ko: "마스터: {who:은/는} 어떤 값을 치르나요?", en: "GM: what does it cost {who}?"}
      effects: *aided

  interfere:
    name: {ko: 방해, en: Interfere}
    sources: [dungeon_world]
    trigger: {ko: 동료의 발목을 잡을 때, en: When you get in a companion's way}
    adds_bonds: true
    strong:
      rule: {ko: 동료의 다음 판정에 −2., en: −2 forward for them.}
      effects: &hindered [{do: forward, amount: -2, to: ally}]
    weak: {rule: *at_a_risk, text: *the_risk, effects: *hindered}

  make_camp:
    name: {ko: 야영, en: Make Camp}
    aliases: [camp]
    sources: [dungeon_world]
    trigger: {ko: 길 위에서 밤을 보낼 때, en: When you bed down on the road}
    always:
      rule: {ko: 식량 1회분을 먹고 최대 HP의 절반을 되찾습니다., en: "Eat a ration, and regain half your max HP."}
      effects: [{do: heal, percent: 50}, {do: use, mark: ration}]

  recover:
    name: {ko: 회복, en: Recover}
    sources: [dungeon_world]
    trigger: {ko: 편한 곳에서 아무것도 하지 않고 쉴 때, en: When you lie up somewhere comfortable}
    always:
      rule: {ko: "하루에 HP 전부, 사흘에 약화 하나가 낫습니다.", en: "One day mends all HP, and three days one debility."}
      effects: [{do: heal, percent: 100}, {do: rest, days_each: 3}]

  last_breath:
    name: {ko: 황천길, en: Last Breath}
    sources: [dungeon_world]
    trigger: {ko: HP가 0이 되어 저승 문턱에 설 때, en: When you fall to 0 HP and Death comes for you}
    strong:
      rule: {ko: 정신을 잃지만 살아 있습니다., en: "You are senseless, but alive."}
      effects: [&alive {do: status, status: suspended}]
    weak:
      rule: {ko: 사신이 거래를 내놓습니다. 받으면 살고 물리치면 죽습니다., en: "Death has an offer. Take it and live, or turn it down and die."}
      text: {ko: "마스터: 사신은 {who}에게 무엇을 요구하나요?", en: "GM: what does Death ask of {who}?"}
      effects:
        - {do: status, status: brain_dead}
        - do: choose
          options:
            accept: {name: {ko: 받아들인다, en: Take the offer}, effects: [*alive]}
            refuse: {name: {ko: 물리친다, en: Turn it down}, effects: [&gone {do: status, status: dead}]}
    miss:
      rule: {ko: 죽습니다. 그때는 마스터가 정합니다., en: "You die, at a moment that the GM picks."}
      text: {ko: "마스터: {who}의 마지막은 어떤 모습인가요?", en: "GM: how does {who}'s end come?"}
      effects: [*gone]

  # A few moves for each class. They are house rules, and not the book's.

  battle_hardened:
    name: {ko: 백전노장, en: Battle-Hardened}
    classes: [fighter]
    trigger: {ko: 접근전이 12+이면 적이 한 걸음 밀려납니다., en: "On a 12+ in melee, you drive the enemy back."}
    standing: true
    perks:
      - moves: [melee]
        least: 12
        result:
          rule: {ko: 적이 한 걸음 밀려납니다., en: You drive the enemy back.}

  mighty_blows:
    name: {ko: 묵직한 일격, en: Mighty Blows}
    classes: [fighter]
    learned: true
    trigger: {ko: 피해에 +1d4 보너스를 받습니다., en: Deal +1d4 damage.}
    standing: true
    perks: [{damage: "+1d4"}]

  thick_skinned:
    name: {ko: 두꺼운 살가죽, en: Thick-Skinned}
    classes: [fighter, cleric]
    learned: true
    trigger: {ko: 장갑에 +1 보너스를 받습니다., en: You have +1 armor.}
    standing: true
    perks: [{armor: 1}]

  pinning_arrow:
    name: {ko: 못 박는 화살, en: Pinning Arrow}
    classes: [ranger]
    trigger: {ko: 사격이 12+이면 적이 그 자리에 묶입니다., en: "On a 12+ at range, you pin the enemy where they stand."}
    standing: true
    perks:
      - moves: [shoot]
        least: 12
        result:
          rule: {ko: 적이 그 자리에 묶입니다., en: You pin the enemy where they stand.}

  deep_draw:
    name: {ko: 만작, en: Deep Draw}
    classes: [ranger]
    learned: true
    trigger: {ko: 사격의 피해에 +1d4 보너스를 받습니다., en: Deal +1d4 damage at range.}
    standing: true
    perks: [{moves: [shoot], damage: "+1d4"}]

  wary_eyes:
    name: {ko: 경계하는 눈, en: Wary Eyes}
    classes: [ranger, thief]
    learned: true
    trigger: {ko: 상황 파악 판정에 +1을 받습니다., en: Take +1 to Discern Realities.}
    standing: true
    perks: [{moves: [discern], bonus: 1}]

  light_fingers:
    name: {ko: 가벼운 손끝, en: Light Fingers}
    classes: [thief]
    trigger:
      ko: 위험 돌파가 12+이면 지나는 길에 작은 물건 하나를 챙깁니다.
      en: "On a 12+ to Defy Danger, you pocket something small on the way."
    standing: true
    perks:
      - moves: [defy_danger]
        least: 12
        result:
          rule: {ko: 지나는 길에 작은 물건 하나를 챙깁니다., en: You pocket something small on the way.}

  alley_fencing:
    name: {ko: 뒷골목 검술, en: Alley Fencing}
    classes: [thief]
    learned: true
    trigger: {ko: 접근전 판정을 +민으로 할 수 있습니다., en: You may roll +DEX to Hack and Slash.}
    standing: true
    perks: [{moves: [melee], stat: dex}]

  mending_prayer:
    name: {ko: 아무는 기도, en: Mending Prayer}
    classes: [cleric]
    trigger: {ko: 동료의 상처에 손을 얹고 기도할 때, en: When you pray over an ally's wounds}
    stats: [wis]
    strong:
      rule: {ko: 동료를 1d8 치유합니다., en: Heal an ally for 1d8.}
      effects: [{do: heal, amount: 1d8, to: ally}]
    weak:
      rule: {ko: "동료를 1d4 치유하고, 자신은 다음 판정에 −1을 받습니다.", en: "Heal an ally for 1d4, and take −1 forward."}
      effects: [{do: heal, amount: 1d4, to: ally}, {do: forward, amount: -1}]

  temple_schooling:
    name: {ko: 신전의 가르침, en: Temple Schooling}
    classes: [cleric]
    learned: true
    trigger: {ko: 지식 더듬기 판정을 +혜로 할 수 있습니다., en: You may roll +WIS to Spout Lore.}
    standing: true
    perks: [{moves: [spout_lore], stat: wis}]

  spark_lance:
    name: {ko: 불꽃 창, en: Spark Lance}
    classes: [wizard]
    trigger: {ko: 날것의 마력을 적에게 쏘아 낼 때, en: When you hurl raw magic at an enemy}
    stats: [int]
    strong:
      rule: {ko: 2d4 피해를 줍니다., en: Deal 2d4 damage.}
      effects: [{do: damage, amount: 2d4}]
    weak:
      rule: {ko: 2d4 피해를 주고 다음 판정에 −1을 받습니다., en: "Deal 2d4 damage, and take −1 forward."}
      effects: [{do: damage, amount: 2d4}, {do: forward, amount: -1}]

  widely_read:
    name: {ko: 만 권의 책, en: Widely Read}
    classes: [wizard]
    learned: true
    trigger: {ko: 지식 더듬기 판정에 +1을 받습니다., en: Take +1 to Spout Lore.}
    standing: true
    perks: [{moves: [spout_lore], bonus: 1}]

  warded_robe:
    name: {ko: 수호의 옷자락, en: Warded Robe}
    classes: [wizard]
    learned: true
    trigger: {ko: 장갑에 +1 보너스를 받습니다., en: You have +1 armor.}
    standing: true
    perks: [{armor: 1}]

money: {name: {ko: 닢, en: coins}, aliases: [coin]}

items:
  sword: {name: {ko: 장검, en: longsword}, aliases: [롱소드], tags: {ranges: [close], damage: "+1"}, price: 15}
  mace: {name: {ko: 철퇴, en: mace}, aliases: [메이스], tags: {ranges: [close]}, price: 8}
  staff: {name: {ko: 지팡이, en: staff}, tags: {ranges: [close]}, price: 1}
  dagger: {name: {ko: 단도, en: dagger}, aliases: [단검, knife], tags: {ranges: [hand]}, price: 2}
  rapier: {name: {ko: 레이피어, en: rapier}, tags: {ranges: [close], marks: [precise]}, price: 25}
  bow: {name: {ko: 활, en: bow}, tags: {ranges: [near, far], ammo: 3}, price: 60}
  leather: {name: {ko: 가죽 갑옷, en: leather armor}, aliases: [leather armour], tags: {armor: 1}, price: 10}
  scale: {name: {ko: 비늘 갑옷, en: scale armor}, aliases: [scale armour], tags: {armor: 2}, price: 50}
  shield: {name: {ko: 방패, en: shield}, tags: {extra_armor: 1}, price: 15}
  potion: {name: {ko: 치료약, en: healing potion}, aliases: [포션, 물약, potion], tags: {heals: "10", uses: 1}, price: 50}
  bandages: {name: {ko: 붕대, en: bandages}, tags: {heals: "4", uses: 3}, price: 5}
  rations: {name: {ko: 던전용 식량, en: dungeon rations}, tags: {marks: [ration], uses: 5}, price: 3}
  arrows: {name: {ko: 화살 한 다발, en: bundle of arrows}, aliases: [화살, arrows], tags: {ammo: 3}, price: 1}

classes:
  fighter:
    name: {ko: 전사, en: Fighter}
    base_hp: 10
    damage: d10
    favours: [str, con, dex, wis, cha, int]
    kits: {armed: [sword, scale, shield, rations]}
    sources: [dungeon_world, house]
  ranger:
    name: {ko: 사냥꾼, en: Ranger}
    base_hp: 8
    damage: d8
    favours: [dex, wis, con, str, int, cha]
    kits: {armed: [bow, dagger, leather, rations]}
    sources: [dungeon_world, house]
  thief:
    name: {ko: 도적, en: Thief}
    base_hp: 6
    damage: d8
    favours: [dex, int, cha, wis, con, str]
    kits: {armed: [rapier, leather, potion, rations]}
    sources: [dungeon_world, house]
  cleric:
    name: {ko: 사제, en: Cleric}
    base_hp: 8
    damage: d6
    favours: [wis, con, str, cha, int, dex]
    kits: {armed: [mace, shield, bandages, rations]}
    sources: [dungeon_world, house]
  wizard:
    name: {ko: 마법사, en: Wizard}
    base_hp: 4
    damage: d4
    favours: [int, dex, con, wis, cha, str]
    kits: {armed: [staff, potion, rations]}
    sources: [dungeon_world, house]

enemies:
  goblin:
    name: {ko: 고블린, en: goblin}
    hp: 3
    armor: 1
    damage: d6
    sources: [dungeon_world]
    instinct: {ko: 남의 것을 탐낸다, en: To have what is yours}
    moves:
      - {ko: 짐을 낚아채 달아난다, en: Snatch a pack and run}
  bandit:
    name: {ko: 산적, en: bandit}
    hp: 3
    armor: 1
    damage: d6
    sources: [dungeon_world]
    instinct: {ko: 손쉬운 벌이를 찾는다, en: To find easy coin}
    moves:
      - {ko: 퇴로를 막는다, en: Close the road behind you}
  skeleton:
    name: {ko: 해골, en: skeleton}
    hp: 7
    armor: 1
    damage: d6
    sources: [dungeon_world]
    instinct: {ko: 옛 명령을 지킨다, en: To keep an old order}
    moves:
      - {ko: 흩어진 뼈가 다시 붙는다, en: Rattle back together}
  ogre:
    name: {ko: 오우거, en: ogre}
    hp: 10
    armor: 1
    damage: d8+5
    sources: [dungeon_world]
    instinct: {ko: 배를 채운다, en: To fill its belly}
    moves:
      - {ko: 사람을 집어 던진다, en: Throw one of you at another}

bonds:
  - {ko: "{target:이/가} 나를 구덩이에서 끌어올려 준 적이 있다.", en: "{target} once hauled me out of a pit."}
  - {ko: "{target}에게는 보물 지도를 맡기지 않겠다.", en: "I would not trust {target} with the map."}

topics:
  rolling:
    name: {ko: 판정, en: rolling}
    aliases: [주사위, dice]
    text:
      ko: 2d6에 능력수정치를 더합니다. 10+는 성공, 7–9는 대가가 따르는 성공, 6−는 실패이고 경험치를 1 얻습니다.
      en: Roll 2d6 and add the modifier. 10+ is a strong hit, 7–9 a hit with a cost, and 6 or less a miss, worth 1 XP.
  damage:
    name: {ko: 피해, en: damage}
    text:
      ko: 피해 주사위를 굴리고 장갑을 뺍니다. HP가 0이 되면 황천길을 굴립니다.
      en: Roll the damage die and take away armor. At 0 HP, roll Last Breath.
  debilities:
    name: {ko: 약화, en: debilities}
    text:
      ko: 무기력(근), 쇠약(체), 경련(민), 얼떨떨(지), 당황(혜), 흉터(매). 그 능력치의 판정에 −1이고 겹치지 않습니다.
      en: Weak (STR), Sick (CON), Shaky (DEX), Stunned (INT), Confused (WIS), Scarred (CHA). Each is −1 on its stat's rolls, and none stacks.
