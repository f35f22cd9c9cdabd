# The bundled rules, and open to all, a move for each kind of effect and perk that they keep for classes or lack.
extends: gits
moves:
  gamble:
    name: Gamble
    trigger: When you risk it all
    stats: cha
    best:
      least: 11
      rule: Learn from it.
      effects: [xp, {do: forward, damage: +1d4}, {do: clock, name: Flood, size: 4, ticks: -1}]
    strong: {rule: Press on., effects: [{do: forward, amount: 1, against: true}, {do: ongoing, amount: 1, until_hurt: true}]}
    weak: {rule: Pay., effects: [{do: ongoing, amount: -1, move: hack, until: fog}, {do: clock, name: Flood, size: 4, ticks: 2}]}
  momentum:
    name: Momentum
    trigger: Each blow leads to the next.
    standing: true
    learned: true
    perks:
      - {damage: +1d4, armor: 1}
      - {moves: [melee, gamble], bonus: 1, stat: dex, least: 9, result: {rule: Go on., effects: [{do: forward, amount: 1}]}}
