# At whom and with what. parser/prose/targets.py and weapons.py say what each class is for.

classes:
  aiming_marker: at into on onto toward towards against to in upon
  aiming_verb: aim take_aim level train line_up sight point target draw_a_bead track charge rush
  sparing_verb: protect shield save rescue spare cover avoid ignore miss free untie
  anybody: >-
    him her it them one ones guy dude man woman fellow bloke person figure thing someone somebody anyone anything
    whoever everyone everybody everything enemy foe opponent hostile adversary target attacker assailant bastard asshole
    fucker motherfucker sucker scumbag creep jerk bitch prick baddie bad_guy big_guy closest nearest other another last
    first this that those these rest tango
  describing_marker: with in
  undescribed: one ones
  own: my our mine
  bearing: hold carry wield wear have arm with in
  wounded: wound wounded hurt injure injured bleed bloody limp stagger damage damaged weaken weakened
  unhurt: unhurt unwounded uninjured unharmed untouched fresh healthy
  another: other another
  being: $someone
  concrete: >-
    $place $height $system $shelter tyre tire wheel engine windshield windscreen light lamp bulb chain padlock tank
    barrel bottle can bag sandbag dummy speaker antenna valve glass air
  not_a_target: >-
    $body $weapon $ammunition $blow $limb $missile $number $ranged_spell @self @move two couple few both pair trigger
    attack fire aim range distance second moment time chance opening move run turn way left right side back front hand
    finger toe foot guard_down weak_point weak_spot gap point_blank will surprise return reply response retaliation
    self_defense self_defence anger rage force strength weight might direction advantage middle center centre top base
    offensive fray fight lesson beating taste initiative armor armour shield
  innocent: hostage civilian child kid vip client witness baby bystander victim patient survivor refugee prisoner captive
  beside: "" # English says where with a preposition

  drawing_verb: >-
    draw pull pull_out unholster unsling unsheathe raise ready grab take whip level aim point shoulder swing lift heft
    prime arm cook switch swap use bring cock rack load snatch
  any_gun: gun firearm
  any_blade: blade
  arm_pistol: $any_gun pistol handgun sidearm revolver magnum six_shooter seburo mateba glock beretta deagle hand_cannon
  arm_rifle: $any_gun rifle carbine ak m4 musket longrifle
  arm_shotgun: $any_gun shotgun scattergun boomstick sawn_off sawed_off
  arm_smg: $any_gun smg uzi mp5 submachine subgun machine_pistol
  arm_machine_gun: $any_gun machinegun machine_gun lmg minigun gatling
  arm_launcher: launcher rpg bazooka grenade_launcher rocket_launcher
  arm_taser: taser stun_gun
  arm_bow: bow longbow shortbow crossbow arrow
  arm_knife: $any_blade knife dagger stiletto switchblade tanto shiv karambit kukri dirk bowie
  arm_sword: $any_blade sword katana saber sabre rapier longsword shortsword greatsword machete monoblade vibroblade
  arm_axe: axe ax hatchet handaxe greataxe battleaxe
  arm_club: baton club nightstick truncheon tonfa stun_stick shock_baton cattle_prod
  arm_thrown: grenade frag flashbang molotov bomb dynamite shuriken kunai throwing_star rock brick
  arm_body: >-
    $bare_hands punch kick headbutt elbow knee uppercut haymaker roundhouse slap strangle choke knuckle gauntlet
    brass_knuckles
  arm: $melee_weapon $arm_pistol $arm_rifle $arm_shotgun $arm_smg $arm_machine_gun $arm_launcher $arm_taser $arm_bow
    $arm_thrown $bare_hands flamethrower railgun cannon sling
