# An attack, but with what? A weapon named nearby may say. If not, the sheet's gear or the GM will.

classes:
  assail: >-
    attack assault engage fight kill finish finish_off take_out take_down execute eliminate neutralize waste ambush gank
    geek ice whack slay murder destroy dispatch neutralise obliterate annihilate take_on light_into set_upon go_at
    come_at fall_upon assassinate incapacitate terminate flatline zero vanquish massacre slaughter exterminate liquidate

frames:
  - {verb: attack, near: $melee_weapon, unless_near: $at_range $hurl, moves: melee,
     example: "I will attack it twice with the glaive."}
  - {verb: hit strike, object: $target, near: $melee_weapon $limb, unless_near: $at_range, moves: melee,
     example: "I hit the robber woth my bat"}
  - verb: make take use do go
    has: attack sneak_attack
    near: $melee_weapon
    unless_near: $at_range $hurl
    moves: melee
    example: "I'm going to take my two attacks against the fire giant with my longsword."

  - verb: attack counterattack retaliate fight_back strike_back sneak_attack lash_out flatline gank assassinate
    moves: melee shoot
    ask: which_attack
    example: "attack"
  - {verb: make take use do go, has: attack sneak_attack, moves: melee shoot, ask: which_attack,
     example: "I'll take another attack."}
  - {verb: go, has: kill offensive offense offence, moves: melee shoot, ask: which_attack,
     example: "*goes on the offensive*"}
  - {verb: hit strike, object: $target, unless: $abstract look glare, moves: melee shoot, ask: which_attack,
     example: "mind if i just hit him"}
  - {verb: hit strike kill, object: it, when: note_intent, moves: melee shoot, ask: which_attack,
     example: "I want to kill it."}
  - verb: $assail drop go_after go_for smoke deal_with
    object: $foe $bystander her one
    moves: melee shoot
    ask: which_attack
    example: "finish him off"
  - {verb: take finish put bring, object: $foe her, has: out down off, moves: melee shoot, ask: which_attack,
     example: "taking the turret offline"}
  - {verb: let, object: $target, has: have_it, moves: shoot melee, ask: which_attack,
     example: "*lets the pirate have it*"}
  - {verb: turn use, object: weapon, has: on, moves: melee shoot, ask: which_attack,
     example: "I turn the marine's weapon on the intruder"}
  - verb: "- attack shot swing strike second"
    near: "@another_attack"
    unless_near: $number miss damage
    despite: quiet_no_actor quiet_other_actor quiet_fragment quiet_topic
    moves: melee shoot
    ask: unclear_act
    example: "Second attack."
