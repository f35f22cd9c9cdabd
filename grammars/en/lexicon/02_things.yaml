# The things of a scene.

classes:
  # Weapons
  blade: >-
    blade knife sword katana dagger machete axe ax hatchet cleaver saber sabre rapier scimitar tanto wakizashi bayonet
    shiv stiletto scalpel razor spear lance pike halberd glaive scythe sickle trident longsword shortsword greatsword
    broadsword greataxe battleaxe handaxe cutlass monoblade vibroblade monowire garrote claw talon switchblade karambit
    chainsaw shank kukri kris dirk falchion claymore naginata polearm pitchfork pickaxe icepick ice_pick screwdriver
    shard mantis_blade wrist_blade arm_blade boxcutter box_cutter sai syringe gaff epee broadaxe waraxe tomahawk bowie
    kama katar nodachi zweihander flamberge estoc meathook boathook cold_steel
  cudgel: >-
    baton club bat crowbar pipe wrench hammer warhammer sledgehammer maul mace flail staff quarterstaff nightstick
    truncheon tonfa knuckle whip chain cane rebar morningstar prod stun_stick gauntlet butt pommel hilt extinguisher
    shovel spanner tire_iron plank cudgel blackjack sap nunchaku nunchuck stun_gun cattle_prod shock_baton
    brass_knuckles frying_pan skillet oar poker ashtray mallet rolling_pin lead_pipe broken_bottle shillelagh greatclub
    bo_staff pool_cue
  limb: fist elbow knee boot heel foot forehead palm forearm shoulder bare_hand knuckle shin headbutt
  melee_weapon: $blade $cudgel
  gun: >-
    gun pistol rifle shotgun revolver handgun sidearm smg carbine uzi magnum firearm cannon railgun minigun launcher
    blaster laser taser seburo mateba glock beretta ak m4 mp5 lmg autocannon flamethrower rpg bazooka musket pepperbox
    blunderbuss bow longbow shortbow crossbow sling slingshot blowgun barrel muzzle machinegun six_shooter sawn_off
    sawed_off submachine subgun gatling autogun coilgun needler dart_gun speargun harpoon_gun scattergun boomstick
    deagle desert_eagle colt smartgun hand_cannon machine_pistol nine_mil grenade_launcher rocket_launcher lasgun raygun
    peacemaker derringer luger autopistol flintlock arbalest ballista longrifle repeater lazer pea_shooter peashooter
  ammunition: >-
    bullet round shot slug burst volley salvo barrage magazine mag clip shell buckshot lead arrow bolt dart rocket
    missile tracer pellet flechette hollow_point cartridge quarrel double_tap potshot pot_shot both_barrels harpoon
    torpedo
  missile: >-
    grenade frag flashbang molotov bomb dynamite explosive emp shuriken kunai javelin throwing_star knife dagger
    axe hatchet handaxe spear rock brick dart harpoon
  weapon: "$melee_weapon $gun weapon @gear"
  blow: >-
    punch kick jab hook uppercut haymaker roundhouse elbow knee headbutt strike blow swing slash stab thrust chop cut
    swipe combo flurry takedown tackle chokehold headlock armbar suplex backhand left_hook right_cross slam stomp
    body_blow sucker_punch palm_strike riposte lariat clothesline dropkick piledriver right_hook whack multiattack
    one_two backswing pommel_strike body_shot overhand downswing upswing
  ranged_spell: >-
    fireball firebolt fire_bolt eldritch_blast magic_missile lightning_bolt chain_lightning guiding_bolt scorching_ray
    ray_of_frost sacred_flame witch_bolt chromatic_orb disintegrate blight ice_storm ice_knife cone_of_cold
    call_lightning sunbeam sunburst flame_strike acid_splash acid_arrow chill_touch toll_the_dead finger_of_death
    shatter thunderwave burning_hands moonbeam hellish_rebuke vicious_mockery poison_spray fire_storm firestorm
    hail_of_thorns conjure_barrage thorn_whip fire_ball ice_bolt frostbolt lightning_arrow explosive_arrow
    lightning_strike dissonant_whispers phantasmal_killer mind_spike psychic_scream cloudkill flaming_sphere
    erupting_earth tidal_wave spirit_guardians heat_metal sickening_radiance destructive_wave synaptic_static
    delayed_blast meteor_swarm prismatic_spray ray_of_sickness produce_flame vitriolic_sphere circle_of_death
    insect_plague power_word_kill mind_sliver chaos_bolt ball_of_flame ball_of_fire beam_of_fire bolt_of_lightning
    bolt_of_fire shard_of_ice bolt_of_energy
  touch_spell: shocking_grasp inflict_wounds smite divine_smite spiritual_weapon flame_blade
  warding_spell: >-
    shield_of_faith sanctuary death_ward warding_bond wall_of_force globe_of_invulnerability shield wall_of_stone
    wall_of_fire wall_of_thorns mage_armor protection_from_evil
  helping_spell: >-
    guidance bless bardic_inspiration enhance_ability heroism healing_word cure_wounds cure_wound lay_on_hands
    healing_potion mass_cure_wounds greater_restoration lesser_restoration stoneskin freedom_of_movement
    pass_without_trace pass_without_a_trace bardic revivify healing_touch healing_hands mass_healing_word
    spare_the_dying song_of_rest greater_invisibility protection_from_energy beacon_of_hope
  seeing_spell: >-
    detect_magic detect_thoughts detect_evil true_seeing see_invisibility divine_sense identify scry scrying
    locate_object locate_creature primeval_awareness

  # Systems
  system: >-
    system network net server mainframe terminal console computer database cyberbrain ebrain e_brain implant camera cam
    cctv feed firewall barrier ice encryption security alarm sensor keypad panel maglock lock grid node subnet router
    uplink comms transmission signal satellite controller control interface port archive protocol authentication
    biometrics scanner reader firmware surveillance elevator optic cyberware prosthetic autopilot datapad laptop phone
    tablet device account password passcode cipher intranet relay hub core ai targeting $machine intercom frequency
    channel datalink wireless bluetooth datastore storage hard_drive workstation kiosk cyberdeck mainboard motherboard
    circuit circuitry processor chip cpu os software admin login credential certificate token gateway proxy switchboard
    plc scada hvac ventilation sprinkler traffic_light billboard broadcast navigation nav iff telemetry cyber_eye
    cybereye neural braincase wetware ghost_line ghostline autolock smartlock e_lock defenses defence defense
    countermeasure sandbox permission directory backend cyberspace matrix vr maze radio db auth registry access_control
    autodoc transponder wifi setting
  mind: brain mind head memory ghost eye vision skull neck
  secret: file data record log manifest registry email footage code vault safe door gate car van truck vehicle
  malware: >-
    virus worm trojan malware exploit payload rootkit backdoor daemon icebreaker ice_breaker spyware keylogger
    logic_bomb ransomware quickhack zero_day intrusion decryptor cracker script crawler sniffer overflow injection
    killswitch kill_switch
  deck: deck cyberdeck cable cord jack datajack remotely wirelessly

  # Danger
  gunfire: >-
    gunfire crossfire bullet tracer shrapnel barrage volley salvo gunshot under_fire incoming suppressing_fire
    line_of_fire hail grenade missile rocket sniper turret laser blast explosion shockwave detonation shooting firing
    open_up strafing fusillade muzzle_flash ricochet suppression kill_zone killzone firefight shootout buckshot minigun
    machine_gun machinegun mortar artillery spray strafe
  # These are as often part of the scenery.
  nuisance: >-
    smoke steam spark debris rubble wreckage storm traffic fire gas closing falling dropping swinging spinning timer
    burning searchlight spotlight floodlight vapor vapour chemical coolant descending tumbling slamming lightning ember
    arc boiling flooded shattered buckle piston propeller shutter ticking mine trap freezing spike fume boulder sinking
    flame countdown mist
  peril: >-
    blaze inferno toxin poison venom acid radiation electrified live_wire collapse collapsing crumbling crumble cave_in
    avalanche landslide flood torrent lava tripwire minefield oncoming speeding exploding explode bomb chasm abyss toxic
    scalding runaway detonate nerve_agent nerve_gas tear_gas plummeting plummet toppling topple crashing careening
    hurtling rockfall rockslide fireball undertow whirlpool quicksand sawblade crusher grinder rotor fan_blade
    blast_door laser_grid arcing sparking molten flooding shattering buckling give_way caving stampede wildfire aflame
    ablaze on_fire detonator blow_up skidding tipping jackknife out_of_control no_brakes slipping rapids blizzard
    crushing turbine tidal_wave tsunami sandstorm furnace ammonia chlorine fraying narrowing landslip mudslide backdraft
    firestorm flashover decompression meltdown stampeding onrushing riptide maelstrom spike_pit dragonfire brimstone
    magma coming_down closing_in caving_in spillway floodwater gears compactor live_rail whirling
  height: >-
    gap ledge rooftop roof edge cliff shaft pit balcony railing scaffolding scaffold girder beam catwalk crane ravine
    drop window skylight bridge fence wall tower drainpipe cable rope train traffic helicopter tightrope facade ladder
    fire_escape gutter parapet pylon mast antenna zipline zip_line walkway overpass viaduct gantry hull monorail river
    canal harbor harbour cliffside mountain rafter chandelier turnstile void precipice crevasse gorge rigging battlement
    rampart windowsill trellis mooring_line handrail skybridge
  affliction: >-
    pain agony poison toxin venom gas drug sedative tranquilizer shock nausea dizziness fatigue exhaustion cold heat
    fear panic terror torture interrogation virus feedback surge intrusion burn wound bleeding blood_loss impact blast
    blow pressure current charm illusion hallucination compulsion hack backlash overload conscious consciousness smoke
    fume radiation seizure vertigo spell influence voltage electricity neurotoxin overwrite brainwash brainwashing
    mind_control flashbang stun taser noise screech static whiteout blackout drowsiness withdrawal hunger thirst
    suffocation sting ache injury concussion stench trance hypnosis suggestion probe ice paralysis frostbite hypothermia
    fever sickness beating punishment strain g_force
  hazard: $peril $nuisance
  plain_danger: $gunfire $peril
  danger: $plain_danger $nuisance
  onslaught: $danger $blow attack shot fire blade charge round arrow hit claw
  shelter: >-
    cover crate pillar barricade dumpster counter column barrier wreck pylon planter bollard container bulkhead boulder
    sandbag vending_machine forklift

  # What is studied, and what is known
  place: >-
    room area scene surroundings place hall hallway corridor alley street warehouse building lobby office lab laboratory
    apartment floor wall ceiling door doorway entrance exit window rooftop roof perimeter compound facility dock pier
    yard garage basement tunnel cave cavern chamber vault bar club market station platform crowd horizon skyline shadow
    darkness terrain ground layout situation battlefield site courtyard stairwell vent container crate desk drawer shelf
    cabinet locker chest altar statue wreck wreckage rubble vehicle car van truck ship deck cell forest tree sky field
    ruin temple tomb passage balcony checkpoint interior vicinity environment premises bookshelf stall shop store
    restaurant kitchen bedroom suite penthouse hangar factory plant refinery shipyard harbor harbour port wharf bay
    bridge road highway lot parking_lot car_park skybridge atrium foyer reception ward morgue clinic hospital
    server_room booth cabin cockpit carriage train sewer shaft duct crawlspace attic cellar stairs staircase gate fence
    outpost bunker base hideout den lair dungeon crypt library shrine church tavern inn village town square plaza
    clearing path trail woods treeline ridge valley shore river lake pool water mural painting map blueprint diagram
    document paper note letter journal ledger manifest log photo photograph box briefcase suitcase bag safe machine
    device panel mechanism lock hinge bed closet wardrobe trunk table throne pedestal sarcophagus coffin orb crystal gem
    artifact item object shell setup formation defenses position bench rack stack corner surface carpet mirror screen
  clue: >-
    clue evidence trace sign track footprint print fingerprint blood bloodstain stain mark marking scratch wound body
    corpse remains casing residue trap tripwire ambush threat danger weakness weak_point weak_spot opening pattern
    movement tell expression face reaction posture demeanor demeanour body_language behavior behaviour motive intention
    lie lying bluff hidden secret suspicious unusual odd strange amiss out_of_place anomaly tail footage symbol rune
    inscription route escape_route way_out vantage heat_signature tampering bug discrepancy inconsistency irregularity
    weak_link flaw gap blind_spot seam exit entrance way_in way_through compartment lever wire pressure_plate sniper
    surveillance watcher follower mole bullet_hole entry_wound trajectory splatter spatter scuff dust smudge tire_track
    hint pupil sweat twitch microexpression micro_expression tic gesture voice tone breathing pulse heartbeat sincerity
    deception deceit honesty guilt nervous nervousness wrong weird fishy useful valuable important interesting missed
    missing guard_rotation rotation routine cause_of_death aura magic writing draft draught ash drag_mark false_note
    stammer fidget hesitation detail engraving carving glyph scorch burn_mark indentation disturbance latch
  attention: >-
    closely carefully intently thoroughly methodically slowly close closer careful hard good long thorough detail inch
    intense intensely keenly sharply systematically meticulously painstakingly critically warily suspiciously proper
    properly deep once_over top_to_bottom minutely narrowly attentively
  sensor: >-
    thermal infrared binoculars scope optic scanner sensor night_vision magnification flashlight magnifying_glass
    spyglass telescope loupe
  lore: >-
    history lore legend rumor rumour reputation background origin insignia emblem logo symbol tattoo crest model make
    design corporation corp company faction syndicate gang clan cult organization organisation protocol weakness spec
    training briefing dossier case war military academy tech technology manufacturer serial sigil rune language mo m_o
    modus_operandi method signature style accent dialect uniform badge colors colours brand type kind species anatomy
    biology chemistry compound drug poison creature religion god deity myth tale ritual spell magic artifact law
    regulation procedure doctrine tactic layout floor_plan schematic blueprint architecture name face unit regiment
    politics family house lineage custom etiquette ballad folklore heraldry genealogy prophecy scripture
  recollection: >-
    memory brain knowledge training experience expertise education study mind recollection memory_bank external_memory
    archive case_file school schooling lesson lecture reading background past trivia

  # Leverage
  money: >-
    money cash credit cred yen nuyen dollar buck grand coin gold silver platinum bill bribe credstick credchip
    credit_chip payment reward envelope wad eddies fee cut share double thousand hundred million big_ones banknote tip
    percent percentage cheque wallet purse pouch copper gp chip paycheck bonus salary bankroll greenback tenner fiver
    stipend
  leverage: >-
    $money deal trade exchange return favor favour immunity protection amnesty freedom leniency pardon evidence photo
    recording footage dirt secret debt badge warrant blackmail proof leak expose arrest prison jail family daughter wife
    affair ledger safe_passage leverage price ransom payoff incentive information intel info location tape video
    testimony confession sentence plea asylum passage ticket medicine cure antidote life hostage loan pension license
    licence permit raid audit report husband son mother

  number: >-
    @number three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen twenty seventeen
    eighteen nineteen thirty forty fifty sixty seventy eighty ninety

  # Rest
  night: night tonight overnight dawn sunrise daybreak nightfall first_light sunup curfew until_morning
  days: day week month fortnight weekend downtime the_next_week the_next_month all_week
  bedding: >-
    camp tent bedroll sleeping_bag tarp campfire bivouac ration blanket cot shelter campsite hammock bivvy bivy bedding
    mattress pallet watch_rotation stove heater shut_eye shuteye
  haven: >-
    safehouse safe_house base hq headquarters clinic hospital infirmary medbay hideout home apartment bed inn barracks
    ward safe_room bolthole bolt_hole motel hotel flat dorm workshop repair_bay sickbay sick_bay recovery_tank body_shop
    ripperdoc tavern temple

  # What shows that a line is about the game at all.
  in_play: >-
    $foe $weapon $body $ammunition $missile $danger $blow $shelter $ranged_spell $bedding $clue $place $haven $bystander
    $affliction @move @title @ally @speech $call $system $height $lore $leverage spout_lore defy_danger her $strike
    $evade think_back rappel attack counterattack parley bribe camp stealth sneak defend aid assist interfere hack
    recover discern $days open_fire bodyblock lay_low lie_low shoot trip dodge block @self @emote
  # Words that everyday chatter seldom has.
  fiction: $weapon $missile $ranged_spell $bedding $monster @self @emote @ally @npc
  hindering_spell: >-
    hold_person hold_monster hex bane banishment polymorph entangle faerie_fire dominate_monster dominate_beast
    hideous_laughter hypnotic_pattern blindness feeblemind bestow_curse telekinesis cutting_words grasping_vine
