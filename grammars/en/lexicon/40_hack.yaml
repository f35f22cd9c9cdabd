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
  - {verb: hack, instrument: $blade, moves: melee}
  - {verb: hack, has: at off apart, goal: $target $body it, moves: melee}
  - {verb: hack hack_into hack_away, has: $monster, unless: $system $mind, moves: melee}
  - verb: hack hack_into hack_away
    has: $fighter
    near: $blade
    unless: $system $mind $deck
    moves: melee hack
    ask: which_move
  - {verb: hack, has: vine undergrowth jungle brush}

  # Breaking in
  - {verb: $netrun, moves: hack}
  - {verb: $intrude $enter_system, object: $system $mind, unless: against, moves: hack}
  - {verb: $intrude $enter_system, has: $ice $deck, moves: hack}
  - {verb: break_in, object: "-", near: $ice $deck autopilot, moves: hack}
  - {verb: $intrude, object: it, near: $ice, moves: hack}
  - {verb: dive, object: $ice $mind, moves: hack}
  - {verb: intrude, goal: $system $mind, moves: hack}
  - {verb: override reprogram crack, has: $secret $system credential key, moves: hack}
  - {verb: break_into tap_into jack_into slice_into, object: $secret, unless: door vault car van truck, moves: hack}
  - {verb: $batter, has: $ice, unless: $weapon room rack before, moves: hack}
  - {verb: defeat beat, object: security $ice, moves: hack}
  - {verb: get go, has: [into inside, $mind $ice], near: $system $deck, moves: hack}
  - verb: get break bust slip sneak slide
    has: [past through around into, security defence defense]
    near: computer system network terminal
    moves: hack
  - {verb: "*", object: way, goal: $ice, has: into, unless: room, moves: hack}
  - {verb: force worm work fight, object: way, goal: $system $mind $secret, unless: door gate vault, moves: hack}
  - {verb: force open, object: link connection, goal: $mind $system, moves: hack}
  - {verb: $deliver, object: $malware, moves: hack}
  - {verb: "*", has: [$malware, $ice], moves: hack}
  - {verb: pick, object: $system $ice protocol handshake, has: apart, moves: hack}
  - {verb: take_over, has: $machine $gun, near: wifi $system, moves: hack}
  - {verb: pick_apart unpick dismantle unravel, object: $ice defence defense, moves: hack}
  - {verb: strip peel, object: $ice, has: off from, moves: hack}
  - {verb: jailbreak, object: "*", moves: hack}
  - {verb: ride follow, has: into, goal: $ice, moves: hack}
  - {verb: launch mount, object: attack assault, near: $ice, unless_near: $weapon, moves: hack}

  # Taking over
  - verb: seize take steal wrest gain grab get
    object: control access root admin
    has: $system $mind $secret
    unless: wheel
    moves: hack
  - {verb: loop scramble corrupt overwrite rewrite take_over intercept, object: $system $mind footage, moves: hack}
  - {verb: steal borrow hijack, object: eye vision optic, has: $someone, moves: hack}
  - {verb: escalate elevate, has: root admin privilege, moves: hack}
  - {verb: $tamper, has: [$system $mind $secret, $deck $malware], moves: hack}

  # It may be their own machine, or lie open, or be done with a screwdriver.
  - {verb: $tamper, object: $ice, unless: server database network net login password, moves: hack, ask: unclear_trigger}
  - {verb: $tamper, object: $system footage, unless: open copy download, moves: hack defy_danger, ask: unclear_trigger}
  - {verb: $tamper, instrument: $system, moves: hack, ask: unclear_trigger}
  - {verb: jack_in jack_into, moves: hack, ask: unclear_trigger}
  - verb: plug connect link patch wire access log_into log_in interface dive
    has: $system
    unless: my $fighter $monster
    near: $deck $foe security terminal console kiosk port mainframe camera
    moves: hack
    ask: unclear_trigger
  - {verb: root hijack commandeer jailbreak, object: $secret taxi cab, unless: for, moves: hack, ask: unclear_trigger}
  - {verb: fry puppet, object: chrome cyberware implant $mind, moves: hack, ask: unclear_trigger}
  - {verb: fly dance race blur, actor: finger hand, has: keyboard key $system deck, moves: hack, ask: unclear_trigger}
  - {verb: take knock, has: [out down, camera alarm sensor turret security], moves: hack shoot, ask: which_move}
  - verb: dig comb trawl sift search pull
    has: log database record file archive server
    near: $system
    moves: hack discern
    ask: which_move
  - verb: try guess
    object: password passcode code login
    near: $system
    unless: "@own"
    moves: hack
    ask: unclear_trigger
  - {verb: plug_in, object: "-", goal: "-", moves: hack, ask: unclear_trigger}
  - {verb: "- *", near: [hackable, try], despite: quiet_question quiet_no_actor, moves: hack, ask: unclear_act}
  - verb: trace ping
    object: signal connection call transmission hacker source $ice
    moves: hack discern
    ask: which_move
