# Melee and shoot.

classes:
  # These need no known object.
  strike: >-
    stab punch slash headbutt uppercut pistol_whip backstab shank bludgeon decapitate behead impale disembowel dropkick
    suplex strangle garrote pummel clobber sucker_punch gut_punch bodyslam body_slam grapple smite roundhouse_kick
    clothesline eviscerate buttstroke butt_stroke shiv curb_stomp bodycheck body_check piledrive chokeslam karate_chop
    judo_chop throat_punch cold_cock spinkick spin_kick pistolwhip
  # These are attacks only on someone.
  hurt: >-
    kick knee elbow jab slap smack whack bash club batter beat deck slug sock wallop thump bonk chop slice cut cleave
    carve gut skewer spear pierce knife lance gore maul claw bite rake tackle choke throttle wrestle slam ram smash
    crush hammer stomp trample sweep backhand swipe lash whip sever brain floor flatten pounce knock_out carve_up
    knock_down beat_up beat_down cut_down choke_out lay_into tear_into rip_into wail_on whale_on bayonet judo_throw
    shoulder_check bull_rush coldcock clock belt thwack bop cuff pound maim hamstring bisect dismember mangle shred boot
    punt trounce thrash smite whomp hew rend lacerate gash brawl scuffle rough_up bum_rush jump_on clout cosh biff
    rugby_tackle spear_tackle flying_kick glass nut fillet gouge lamp
  manhandle: grab shove push pin trip disarm restrain subdue seize throw flip toss yank drag wrench twist snap break
  wield: >-
    swing thrust drive plunge bury sink slam ram jam smash bring shove stick run sweep whip lash slash jab smack crack
    hammer stab plant crash swipe arc punch kick dig force club bash whirl rake land snap pump launch lodge embed
  close_in: charge rush lunge leap jump spring pounce barrel come go fly launch
  assail: >-
    attack assault engage fight kill finish finish_off take_out take_down execute eliminate neutralize waste ambush gank
    geek ice whack slay murder destroy dispatch neutralise obliterate annihilate take_on light_into set_upon go_at
    come_at fall_upon assassinate incapacitate terminate flatline
  open_fire: >-
    shoot snipe open_fire return_fire gun_down mow_down double_tap headshot strafe blind_fire blindfire kneecap
    shoot_back fire_back tase taze mag_dump magdump hip_fire hipfire quickdraw quick_draw quickscope noscope no_scope
    blaze_away blast_away fire_upon plink dome
  riddle: >-
    blast pick_off plug cap spray pepper riddle light_up hose rake zap nail drill perforate suppress nuke tag wing pop
    shred stitch saturate bombard ventilate
  discharge: >-
    unload empty dump put pump send loose let_loose squeeze squeeze_off fire_off pop pop_off crack_off rattle_off snap
    snap_off let let_off rip spray unleash release launch sink plant place pour walk lay lay_down drill land fire shoot
    blast burn hammer spit stitch thread discharge
  hurl: throw hurl toss lob chuck fling pitch launch flick yeet huck
  anyone_or_none: "- $target $body it back again twice left right @unknown"
  harmless: >-
    sky air bottle can practice dummy flare grapple grappling_hook sandbag punching_bag paper_target tin shooting_range
    firing_range
  helpless: unconscious sleeping helpless tied bound handcuffed corpse defenseless defenceless cuffed
  fixture: lock light lamp camera window door hinge padlock glass chain rope cable panel wall pipe tire tyre console

frames:
  - {verb: $strike $hurt $open_fire fire hit, object: $helpless}
  - {verb: "*", has: warning_shot, moves: parley shoot, ask: unclear_trigger}
  - {verb: $open_fire fire $strike, has: $harmless, unless: $foe}
  - {verb: $open_fire fire blast, has: $fixture, unless: $someone, moves: shoot defy_danger, ask: unclear_trigger}
  - {verb: $strike kick smash bash slam ram, object: $fixture $place table, unless: $someone $body, near: $danger, moves: defy_danger, approach: str}
  - {verb: $strike, object: $fixture table desk pillow bag, unless: $someone $body}
  - {verb: $strike $hurt hit attack, has: [bare_hand barehanded bare_handed bare_fist, tank mech armored armoured], moves: melee, ask: unclear_trigger}

  - {verb: slam shove pin grab slap, object: $target, along: ask demand question tell, moves: parley melee, ask: which_move}
  - {verb: $open_fire fire put, has: ceiling overhead feet dirt warning, unless: turret drone, near: $foe $ammunition, moves: parley shoot, ask: unclear_trigger}

  # Shoot
  - {verb: volley frag, has: at $target, moves: shoot}
  - {verb: $open_fire, object: $anyone_or_none $gun $ammunition, moves: shoot}
  - {verb: $open_fire, near: $foe $gun $ammunition at, moves: shoot}
  - {verb: $open_fire, moves: shoot, ask: unclear_trigger}
  - {verb: fire fire_off, has: $gun $ammunition $ranged_spell at into back again twice blindly, moves: shoot}
  - {verb: fire, object: "-", moves: shoot}
  - {verb: pull squeeze press, object: trigger, moves: shoot}
  - {verb: take make line_up get try go, object: shot potshot pot_shot, unless: at $target $gun, near: $foe $gun, moves: shoot}
  - {verb: take make line_up, object: shot potshot pot_shot, has: at $target $gun, moves: shoot}
  - {verb: take, object: shot, near: $in_play, unless: of, moves: shoot}
  - {verb: $discharge, object: $ammunition $named_shot covering_fire cover_fire, has: at into, unless: $gun pocket bag, moves: shoot}
  - {verb: $discharge, object: $ammunition, goal: $target $body $place, unless: $gun pocket, moves: shoot}
  - {verb: send put pump, object: $ammunition, has: toward towards at through downrange, moves: shoot}
  - {verb: let, object: $target, has: have_it, moves: shoot melee, ask: which_attack}
  - {verb: slam smash hammer swing crack drive jam ram, object: $gun, goal: $body, moves: melee}
  - {verb: $discharge, has: [$ammunition, at into on through toward towards], goal: $target $body, moves: shoot}
  - {verb: squeeze_off loose let_loose pop_off crack_off rattle_off snap_off let_off unleash, has: $ammunition $gun, moves: shoot}
  - {verb: lay lay_down provide give, has: $named_shot covering_fire cover_fire fire, moves: shoot aid}
  - {verb: let, has: fly loose rip, near: $ammunition $gun at, moves: shoot}
  - {verb: unload open_up let_loose let_rip, has: on at into, goal: $target, moves: shoot}
  - {verb: empty dump unload, object: magazine mag clip $gun, has: at into on, moves: shoot}
  - {verb: empty dump, object: magazine mag clip, moves: shoot}
  - {verb: squeeze_off fire_off pop_off snap_off crack_off rattle_off let_off, has: at into couple few two three @number, moves: shoot}
  - {verb: put, object: "@number two three one another", goal: $body, moves: shoot}
  - {verb: blast spray hose, object: "*", near: $gun $ammunition, moves: shoot}
  - {verb: $riddle, object: $target, near: $gun, unless: $melee_weapon $limb, moves: shoot}
  - {verb: $riddle, has: $gun $ammunition fire gunfire, moves: shoot}
  - {verb: blast pick_off light_up zap suppress riddle blast_away hose ventilate plug, has: $target, moves: shoot}
  - {verb: light pick gun mow blow, object: $target, has: up off down away, moves: shoot}
  - {verb: $hurl whip send, object: throwing_knife throwing_star throwing_axe, moves: shoot}
  - {verb: whip wing hurl fling sling pitch, has: at, near: $missile $gun $ranged_spell, goal: $target, moves: shoot}
  - {verb: release loose, along: draw nock, moves: shoot}
  - {verb: unload empty, has: into, goal: $body $foe, moves: shoot}
  - {verb: loose, has: at, moves: shoot}
  - {verb: give, object: both_barrels, moves: shoot}
  - {verb: $hurl, object: $missile, goal: $target $body it, unless: to, moves: shoot}
  - {verb: $hurl roll, object: grenade frag molotov shuriken kunai javelin, unless: to smoke, moves: shoot}
  - {verb: $hurl, object: $missile, unless: to, near: $foe, moves: shoot defy_danger, ask: unclear_trigger}
  - {verb: $hurl, has: at, goal: $foe $body, moves: shoot, ask: unclear_trigger}
  - {verb: cast use throw hurl launch send unleash do hit drop release, has: $ranged_spell, moves: shoot}
  - {verb: cast use, has: $touch_spell, moves: melee shoot, ask: which_attack}
  - {verb: $hurt hit strike crack clock, has: butt stock grip pommel hilt, moves: melee}
  - {verb: $assail hit strike drop tag nail, instrument: $gun $ammunition, moves: shoot}
  - {verb: bark roar boom spit crack kick buck chatter thunder cough, actor: $gun, moves: shoot}
  - {verb: "*", actor: $ammunition, has: $target $body, moves: shoot, ask: unclear_act}
  - {verb: aim take_aim level train line_up sight draw_a_bead, has: $foe $body, moves: shoot parley, ask: unclear_trigger}

  # Melee
  - {verb: $strike, object: $anyone_or_none, moves: melee}
  - {verb: $strike, near: $foe $melee_weapon $body, moves: melee}
  - {verb: $strike, moves: melee, ask: unclear_trigger}
  - {verb: $hurt crack, object: $target $body, unless: deal, moves: melee}
  - {verb: $hurt hit strike crack, object: "*", goal: $body, moves: melee}
  - {verb: $hurt hit strike, object: $target, instrument: "*", unless: $leverage $malware question look glare, moves: melee}
  - {verb: beat kick knock, has: [crap shit hell stuffing daylights, $target], moves: melee}
  - {verb: throw, object: hand, has: with at, moves: melee}
  - {verb: $limb $blow, has: to, goal: $body, when: note_bare, moves: melee}
  - {verb: $hurt hit strike swing lunge, has: at on into, goal: $target $body it, moves: melee}
  - {verb: $hurt hit strike clock crack, object: it, has: in with again, near: $body $melee_weapon $limb again, moves: melee}
  - {verb: $assail $hurt hit strike clock crack lunge charge go swing, instrument: $melee_weapon $limb $blow, near: $target, moves: melee}
  - {verb: attack strike lunge charge swing, instrument: $melee_weapon $limb $blow, moves: melee}
  - {verb: hit strike clock crack catch nail pop, object: $target, goal: $body, moves: melee}
  - {verb: $wield, object: $melee_weapon $limb, goal: $target $body it thing, moves: melee}
  - {verb: slam bash smash ram drive, object: shield, goal: $target $body, moves: melee}
  - {verb: bury plunge drive sink ram slam jam thrust, object: it, goal: $body $foe, moves: melee}
  - {verb: $wield, object: "@gear chair bottle stool extinguisher", has: at into across, goal: $target $body, moves: melee}
  - {verb: $wield, object: "*", goal: $body, has: into across over, unless: $ammunition $malware $deck own link connection, near: $foe $melee_weapon $limb his, moves: melee}
  - {verb: put throw send, object: $melee_weapon $limb, goal: $target $body, has: into through, moves: melee}
  - {verb: swing lunge go aim, has: for, goal: $body, moves: melee}
  - {verb: bring, has: [down, on onto], near: $melee_weapon, moves: melee}
  - {verb: meet greet answer catch, object: $target, instrument: $limb $blow $melee_weapon, moves: melee}
  - {verb: answer reply respond, instrument: $ammunition $gun fire, moves: shoot}
  - {verb: break smash, object: bottle chair stool, goal: $body, moves: melee}
  - {verb: give, has: [left right, to], goal: $body, moves: melee}
  - {verb: lay_into tear_into rip_into wail_on, object: "*", instrument: "*", moves: melee}
  - {verb: swing thrust, object: $melee_weapon fist, unless_near: warm_up practice, moves: melee}
  - {verb: go come come_down, has: to_town down, instrument: $melee_weapon, moves: melee}
  - {verb: use, object: fist knuckle claw, moves: melee}
  - {verb: cut_off chop_off lop_off, has: $body hand, moves: melee}
  - {verb: run stick bury sink, has: through into with deep, along: $melee_weapon, unless: $ammunition door, near: him his $foe it, moves: melee, ask: unclear_trigger}
  - {verb: swing, object: "-", goal: "-", moves: melee, ask: unclear_act}
  - {verb: throw land deliver aim launch unleash take give drive snap send follow follow_up make go do try, object: $blow, near: $target $body, unless: from, moves: melee}
  - {verb: throw land deliver, object: $blow, moves: melee}
  - {verb: take get, object: swing swipe, moves: melee}
  - {verb: knock beat run lay take, object: $foe, has: out down up through unconscious flat cold, unless: take, moves: melee}
  - {verb: put get lock catch, has: chokehold headlock armbar choke_hold sleeper_hold, moves: melee}
  - {verb: snap break slit, object: $body, near: $foe his, moves: melee}
  - {verb: throw flip hurl toss, object: $foe, has: over into against ground floor, moves: melee}
  - {verb: go, has: [for, jugular $body], moves: melee}
  - {verb: "*", actor: $melee_weapon $limb $blow, has: $target $body, unless: hand, moves: melee}
  - {verb: $assail, has: close_quarters hand_to_hand melee close_combat up_close, moves: melee}
  - {verb: $hurt swing, has: "it @unknown", when: note_intent, unless: $fixture, moves: melee, ask: unclear_trigger}
  - {verb: charge rush lunge, has: $foe, moves: melee defy_danger, ask: which_move}
  - {verb: $manhandle, object: $foe $body, unless: "@ally $money $abstract beer drink", near: $foe, moves: melee defy_danger, ask: which_move}
  - {verb: grab snatch seize, object: $weapon, has: his their, unless_near: "@self", moves: melee defy_danger, ask: which_move}
  - {verb: disarm wrestle wrest, has: $foe $weapon, unless: bomb trap, moves: melee defy_danger, ask: which_move}

  # An attack, but with what?
  - {verb: attack, near: $melee_weapon, unless_near: $gun, moves: melee}
  - {verb: attack, near: $gun, unless_near: $melee_weapon, moves: shoot}
  - {verb: hit strike, object: $target, near: $melee_weapon $limb, moves: melee}
  - {verb: hit strike, object: $target, moves: melee shoot, ask: which_attack}
  - {verb: hit strike, object: it, near: $in_play again, moves: melee shoot, ask: which_attack}
  - {verb: hit strike, object: it, when: note_intent, moves: melee shoot, ask: which_attack}
  - {verb: strike, object: "-", moves: melee shoot, ask: which_attack}
  - {verb: attack counterattack retaliate fight_back strike_back sneak_attack lash_out, moves: melee shoot, ask: which_attack}
  - {verb: $assail drop go_after go_for smoke, object: $foe her guy man one, moves: melee shoot, ask: which_attack}
  - {verb: kill, object: it, when: note_intent, moves: melee shoot, ask: which_attack}
  - {verb: deal_with, object: $foe, moves: melee shoot, ask: which_attack}
  - {verb: fight, object: "-", instrument: "-", unless_near: $affliction, moves: melee shoot, ask: which_attack}
  - {verb: flatline gank geek assassinate, moves: melee shoot, ask: which_attack}
  - {verb: go, has: attack kill offensive offense offence, moves: melee shoot, ask: which_attack}
  - {verb: turn use, object: weapon, has: on, moves: melee shoot, ask: which_attack}
  - {verb: take finish put bring, object: $foe her, has: out down off, moves: melee shoot, ask: which_attack}
  - {verb: make take use do go, has: attack sneak_attack, near: $melee_weapon, moves: melee}
  - {verb: make take use do go, has: attack sneak_attack, moves: melee shoot, ask: which_attack}
