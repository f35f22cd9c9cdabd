# People and creatures.

classes:
  # Shared code asks for these, and English has no use for them.
  given_name: ""
  speaker: ""

  fighter: >-
    guard thug goon merc mercenary soldier trooper sniper gunman gunner shooter rifleman marksman assassin hitman
    attacker assailant enemy foe opponent hostile adversary target bodyguard bouncer enforcer ganger gangster punk
    yakuza triad mobster terrorist raider bandit brute bruiser henchman minion grunt sentry sentinel lookout watchman
    patrol pursuer intruder kidnapper captor killer commando operative agent cop policeman police officer swordsman
    samurai ninja ronin biker smuggler pirate mugger robber looter cultist zealot rebel insurgent militia squad tango
    bogey muscle heavy bastard asshole fucker motherfucker sucker scumbag creep jerk bitch prick mook baddie bad_guy
    spotter hunter stalker jailer warden ringleader leader captain lieutenant sergeant commander colonel boss knight
    archer warrior fighter swat security gang chrome_head cyberpsycho psycho brawler boxer rentacop rent_a_cop
    shotgunner spearman swordswoman bowman crossbowman guardsman paladin barbarian rogue ranger monk cleric gladiator
    champion berserker brigand highwayman thugs heavy_gunner point_man interloper aggressor combatant contractor pmc
    cyborg strongman hoodlum gunhand triggerman bomber hijacker hostage_taker marine deputy sheriff marshal wingman
    rider marauder scav scavenger bounty_hunter puppeteer goliath big_guy boarder underboss oyabun skinhead patrolman
    docker frogman gunwoman diver militiaman duelist duellist footpad cutthroat ruffian swashbuckler lancer pikeman
    axeman horseman cavalryman musketeer crossbowmen legionnaire centurion slaver poacher outlaw renegade deserter
    saboteur infiltrator stormtrooper juggernaut sellsword tough hood torturer executioner knifeman gunslinger dockhand
    roughneck lackey flunky underling crony accomplice challenger rival nemesis villain chief_guard horde mob scout army
    warband
  machine: >-
    drone android cyborg borg robot bot mech mecha tank turret gynoid automaton walker doll puppet synth
    exosuit exoskeleton tachikoma fuchikoma gunship helicopter chopper quadcopter spider_tank think_tank golem
    construct
  monster: >-
    monster creature beast goblin hobgoblin bugbear orc ogre troll giant dragon wyvern drake kobold gnoll zombie
    skeleton ghoul ghost wraith specter spectre vampire lich undead demon devil fiend imp elemental beholder spider wolf
    hound dog bear rat snake serpent worm hydra harpy hag witch wizard mage sorcerer warlock necromancer caster
    spellcaster priest shaman druid mimic ooze slime minotaur cyclops basilisk manticore chimera kraken tentacle swarm
    mutant abomination duergar drow dwarf elf gnome halfling lizard shark yeti werewolf gargoyle owlbear lizardfolk
    gorgon centaur griffon treant golem revenant mummy banshee wight shade aberration mind_flayer illithid tiefling
    dinosaur boar lion tiger panther crocodile scorpion centipede crab wasp frog toad blob horror behemoth titan wyrm
    wyrmling dracolich roper umber_hulk bulette ettin efreeti djinn djinni genie rakshasa succubus incubus hellhound
    mephit myconid naga sphinx roc hippogriff cockatrice displacer otyugh chuul aboleth shambler dryad satyr fey
    sahuagin merrow troglodyte grick ghast vrock hezrou glabrezu balor marilith pit_fiend erinyes goristro remorhaz
    behir fomorian jackal hyena ape gorilla mammoth eel squid octopus insect beetle leech vulture raptor critter
    doppelganger simulacrum apparition phantom medusa
  bystander: >-
    man woman guy dude lady girl boy kid person fellow stranger figure suspect witness informant contact fixer dealer
    broker courier driver pilot clerk bartender barman barkeep receptionist doorman secretary manager executive exec ceo
    director minister senator politician diplomat ambassador official inspector detective doctor doc surgeon nurse medic
    scientist researcher engineer technician tech mechanic janitor foreman worker dockworker vendor merchant shopkeeper
    owner landlord innkeeper hacker netrunner prisoner captive thief spy client customer passenger chief waiter waitress
    hostess salaryman snitch fence accountant lawyer reporter journalist traitor runner attendant dispatcher supervisor
    customs king queen lord noble mayor skipper harbormaster harbourmaster concierge landlady barista cook chef teller
    banker cashier administrator admin sysadmin programmer professor student intern priest monk elder councilman
    councillor judge prosecutor quartermaster drunk junkie addict pimp madam dancer singer cabbie conductor operator
    inmate source mole buyer seller supplier guardian gatekeeper watchwoman negotiator handler old_man teenager shopkeep
    constable ruffian wrestler boxer croupier bosun boatswain deckhand sailor porter butler valet maid chauffeur envoy
    widow widower heir heiress baron baroness duke duchess prince princess countess magistrate warlord kingpin chieftain
    headman nomad farmer fisherman ferryman blacksmith smith tailor baker butcher barber peddler pawnbroker bookie
    gambler swindler conman forger burglar pickpocket vigilante loan_shark landowner aide advisor adviser deputy
    assistant steward abbot nun bishop acolyte apprentice scholar librarian archivist curator coroner pathologist
    chemist alchemist herbalist courtesan bard jester gentleman visitor guest tenant neighbour neighbor resident tourist
    commuter passerby onlooker bloke fella chap lad youth hag crone corpo solo booster gonk cultist boatman postman
    fireman barmaid nobleman tradesman craftsman businessman businesswoman salesman spokesman chairman headmaster consul
    typist chaplain attache delegate fishmonger hawker grocer stevedore longshoreman foreigner commissioner
    superintendent bureaucrat functionary registrar notary magnate tycoon financier investor proprietor hotelier
    stablehand miller reeve squire emissary herald nephew niece uncle aunt housekeeper caretaker custodian orderly
    trucker count earl marquis viscount preacher prophet slaver priestess
  foe: "$fighter $machine $monster @npc him them"
  someone: "$foe $bystander @name @ally"
  target: $someone her one other closest nearest
  ward: >-
    @ally @name hostage civilian child kid girl boy witness client vip patient victim wounded survivor refugee partner
    teammate ally friend companion comrade team party crew squad group prisoner minister senator ambassador doctor
    scientist informant medic hacker principal convoy everyone others bystander him them baby woman man old_man
    passenger driver courier lady princess prince king queen villager worker nurse engineer captain daughter son sister
    brother mother father body injured fallen unconscious downed asset
  comrade: "@ally @name partner teammate ally friend companion comrade buddy"
  body: >-
    head face jaw chin nose throat neck chest gut stomach belly rib knee kneecap leg shin ankle arm wrist elbow shoulder
    spine skull temple eye groin crotch ball heart torso kidney thigh mouth tooth forehead sternum windpipe flank
    midsection solar_plexus center_mass centre_mass optic faceplate visor chassis hamstring armpit collarbone cheek hip
    calf thigh_muscle abdomen guts liver lung jugular artery nape scalp ribcage breastbone shoulder_blade helmet mask
    joint servo socket hide underbelly wing snout maw vitals nuts diaphragm instep cranium dome kisser mug noggin gob
    tendon navel brow waist haunch hindquarters jowl gullet neckline eyestalk sinew flesh breast shoulderblade
