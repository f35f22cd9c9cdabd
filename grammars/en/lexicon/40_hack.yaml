# Hack. It comes before the attacks, whose verbs it borrows: `I attack the firewall`.

classes:
  netrun: >-
    hack ghost_hack ghosthack brain_hack brainjack brain_dive ghost_dive ghostdive hax netrun quickhack decrypt
    brute_force bruteforce spoof
  intrude: >-
    breach crack bypass override infiltrate penetrate compromise hijack spoof subvert decrypt exploit jailbreak
    brute_force bruteforce reprogram backdoor root pwn circumvent commandeer ddos crack_open hotwire rootkit phish
    sideload unscramble intrude piggyback reflash
  enter_system: >-
    break_into break_in break_through jack_into jack_in dive_into tap_into slice_into patch_into worm_into tunnel_into
    tunnel_through burrow_into splice_into ghost_into bust_into crack_into slip_into sneak_into force_into burn_through
    punch_through punch_into bore_into drill_into dial_into remote_into ssh_into
  # Of nothing but a system's defences do these mean hacking.
  batter: >-
    attack assault tunnel burrow bust blow hit break smash punch tear rip cut burn chew slice slip slide sneak force
    worm work dig get push probe peel siege besiege lay_siege storm batter hammer pry prise pick crawl insinuate unspool
    pour seep ooze thread sink claw gnaw eat melt shred carve tease coax
  ice: >-
    firewall barrier ice encryption mainframe cyberbrain ebrain e_brain network subnet server database net
    attack_barrier black_ice server_core cyberspace ghost_line defense_barrier authentication login auth password
  tamper: >-
    loop disable scramble jam corrupt overwrite rewrite wipe erase edit alter reroute overload seize take_over shut_down
    tap intercept fry crash unlock blind hotwire rewire kill cut spoof fake forge redirect reverse flood spam glitch
    freeze brick lock_out knock_out open download copy steal siphon dump pull extract exfiltrate scrape mess_with tamper
    tinker fiddle mess_around hijack shut turn_off deactivate delete
  deliver: upload put inject plant deploy launch run send push slip install unleash load drop execute feed

frames:
  # With a blade it is another verb.
  - {verb: hack, instrument: $blade, moves: melee, example: "*hacks at the lunging mannequin with a fire axe*"}
  - {verb: hack, has: at off apart, goal: $target $body it, moves: melee,
     example: "Then I'm going to hack at it again."}
  - {verb: hack hack_into hack_away, has: $monster, unless: $system $mind, moves: melee,
     example: "All right. Seeing her go down, I lose it a little bit. I come around the sarcophagus, both hands on the greataxe, and I just start hacking into the ghoul that did it. Come on, blue die, don't do this to me."}

  # Breaking in
  - {verb: $netrun, moves: hack, example: "hack cams"}
  - {verb: $intrude $enter_system, object: $system $mind, unless: against, moves: hack,
     example: "breaching the subnet"}
  - {verb: $intrude $enter_system, has: $ice $deck, moves: hack, example: "jack in n crack the firewall"}
  - {verb: break_in, object: "-", near: $ice $deck autopilot, moves: hack,
     example: "their autopilot's wireless so I break in and take the helm"}
  - {verb: $intrude, object: it, near: $ice, moves: hack,
     example: "The district's network is a quilt of stolen wire and discarded relays, and in the middle of it stands a military firewall, bright as a new coin. It is too good a lock for so poor a street. I close my eyes and begin to breach it."}
  - {verb: dive, object: $ice $mind, moves: hack, example: "I dive the coma patient's cyberbrain."}
  - {verb: intrude, goal: $system $mind, moves: hack,
     example: "(She intrudes upon the patrol drone's control system.)"}
  - {verb: override reprogram crack, has: $secret $system credential key, moves: hack,
     example: "*cracking the code on the electric fence box*"}
  - {verb: $batter, has: $ice, unless: $weapon room rack before, moves: hack, example: "i break the encryption"}
  - {verb: defeat beat, object: security $ice, moves: hack,
     example: "I splice into the pump station and defeat its password"}
  - {verb: get go, has: [into inside, $mind $ice], near: $system $deck, moves: hack,
     example: "so I, like, go into the cyborg's brain with my brain, and break in"}
  - verb: get break bust slip sneak slide
    has: [past through around into, security defence defense]
    near: computer system network terminal
    moves: hack
    example: "I get past the security on the trains computer"
  - {verb: "*", object: way, goal: $ice, has: into, unless: room, moves: hack,
     example: "I crowbar my way into their database."}
  - {verb: force worm work fight, object: way, goal: $system $mind $secret, unless: door gate vault, moves: hack,
     example: "I worm my way into the limo's autopilot."}
  - {verb: force open, object: link connection, goal: $mind $system, moves: hack,
     example: "전뇌 dive! I force a link into the puppet's head"}
  - {verb: $deliver, object: $malware, moves: hack, example: "I upload a virus"}
  - {verb: "*", has: [$malware, $ice], moves: hack, example: "My icebreaker goes to work on the vault's firewall"}
  - {verb: pick, object: $system $ice protocol handshake, has: apart, moves: hack,
     example: "I pick the drone swarm's handshake apart and feed it my own orders."}
  - {verb: take_over, has: $machine $gun, near: wifi $system, moves: hack,
     example: "taking over the sentry gun thru its wifi"}
  - {verb: pick_apart unpick dismantle unravel, object: $ice defence defense, moves: hack,
     example: "Her hands were zip-tied and they had taken her gun, but nobody had thought to collar her. Eyes lowered like a good hostage, Seon reached out over the air and began picking apart the nearest captor's neural defences."}
  - {verb: strip peel, object: $ice, has: off from, moves: hack,
     example: "Seon strips the barrier off the doll's cyberbrain, layer by layer."}
  - {verb: jailbreak, object: "*", moves: hack, example: "*jailbreaks the shock collar*"}
  - {verb: ride follow, has: into, goal: $ice, moves: hack,
     example: "As he transmits I ride the signal into his cyberbrain."}
  - {verb: launch mount, object: attack assault, near: $ice, unless_near: $weapon, moves: hack,
     example: "Military barrier, foreign make, the sort that burns you for knocking. Behind it are the locks on every door in the residence. \"If I start smoking, pull the plug,\" I tell Farid, and I launch my attack on it."}

  # Taking over
  - verb: seize take steal wrest gain grab get
    object: control access root admin
    has: $system $mind $secret
    unless: wheel
    moves: hack
    example: "Could I get into the crane's controls from here?"
  - {verb: loop scramble corrupt overwrite rewrite take_over intercept, object: $system $mind footage, moves: hack,
     example: "Seon scrambles his optics, then sweeps his legs."}
  - {verb: steal borrow hijack, object: eye vision optic, has: $someone, moves: hack,
     example: "Seon steals the guard's eyes."}
  - {verb: $tamper, has: [$system $mind $secret, $deck $malware], moves: hack,
     example: "I pulled the cable from my neck and forced my way into the doll's cyberbrain."}

  # It may be their own machine, or lie open, or be done with a screwdriver.
  - {verb: $tamper, object: $system footage, unless: open copy download, moves: hack defy_danger, ask: unclear_trigger,
     example: "i fry the turret"}
  - {verb: $tamper, instrument: $system, moves: hack, ask: unclear_trigger,
     example: "I fiddle with the floodgate panel"}
  - verb: plug connect link patch wire access log_into log_in interface dive
    has: $system
    unless: my $fighter $monster
    near: $deck $foe security terminal console kiosk port mainframe camera
    moves: hack
    ask: unclear_trigger
    example: "I plug into the kiosk"
  - verb: dig comb trawl sift search pull
    has: log database record file archive server
    near: $system
    moves: hack discern
    ask: which_move
    example: "I'll go ahead and, um, bypass the login and pull up the patient files."
  - verb: try guess
    object: password passcode code login
    near: $system
    unless: "@own"
    moves: hack
    ask: unclear_trigger
    example: "*tries a few passwords*"
  - {verb: plug_in, object: "-", goal: "-", moves: hack, ask: unclear_trigger, example: "i plug in"}
  - {verb: "- *", near: [hackable, try], despite: quiet_question quiet_no_actor, moves: hack, ask: unclear_act,
     example: "is the vending machine hackable? can I try?"}
  - verb: trace ping
    object: signal connection call transmission hacker source $ice
    moves: hack discern
    ask: which_move
    example: "i trace the call"
