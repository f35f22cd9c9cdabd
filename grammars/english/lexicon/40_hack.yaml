# Hack. It comes before the attacks, whose verbs it borrows: `I attack the firewall`.

classes:
  intrude: >-
    breach crack bypass override infiltrate penetrate compromise hijack spoof subvert decrypt exploit jailbreak
    brute_force bruteforce reprogram backdoor root pwn circumvent commandeer ddos crack_open hotwire rootkit phish
    sideload unscramble intrude defeat piggyback
  enter_system: >-
    break_into break_in break_through jack_into jack_in dive_into tap_into slice_into patch_into worm_into tunnel_into
    tunnel_through burrow_into splice_into ghost_into bust_into crack_into slip_into sneak_into force_into burn_through
    punch_through punch_into bore_into drill_into dial_into remote_into ssh_into
  ice: >-
    firewall barrier ice encryption mainframe cyberbrain ebrain e_brain network subnet server database net
    attack_barrier black_ice server_core cyberspace ghost_line defense_barrier authentication login auth password
  tamper: >-
    loop disable scramble jam corrupt overwrite rewrite wipe erase edit alter reroute overload seize take_over shut_down
    tap intercept fry crash unlock blind hotwire rewire kill cut spoof fake forge redirect reverse flood spam glitch
    freeze brick lock_out knock_out open download copy steal siphon dump pull extract exfiltrate scrape mess_with tamper
    tinker fiddle mess_around hijack shut turn_off deactivate delete

frames:
  - {verb: hack, instrument: $blade, moves: melee}
  - {verb: hack, has: at off apart, goal: $target $body it, moves: melee}
  - {verb: hack, has: vine undergrowth jungle brush}
  - {verb: hack ghost_hack ghosthack brain_hack brainjack brain_dive ghost_dive ghostdive hax haxx netrun quickhack, moves: hack}
  - {verb: $intrude, object: $system $mind, unless: defeat, moves: hack}
  - {verb: defeat beat, object: security $ice, moves: hack}
  - {verb: intrude, goal: $system $mind, moves: hack}
  - {verb: $intrude, object: it, near: $ice, moves: hack}
  - {verb: $intrude, has: $ice $deck, moves: hack}
  - {verb: override spoof decrypt brute_force bruteforce reprogram crack, has: $secret $system credential key, moves: hack}
  - {verb: $enter_system, object: $system $mind, moves: hack}
  - {verb: $enter_system, has: $deck $ice, moves: hack}
  - {verb: break_into tap_into jack_into slice_into, object: $secret, unless: door vault car van truck, moves: hack}
  - {verb: get go, has: [into inside, $mind $ice], near: $system $deck, moves: hack}
  - {verb: get break bust, has: [past through around into, security $ice password], near: computer system network terminal $ice, moves: hack}
  - {verb: jack_in jack_into, moves: hack, ask: unclear_trigger}
  - {verb: attack assault tunnel bust blow hit break smash punch tear rip cut burn chew slice slip slide sneak force worm work dig get push probe peel, has: $ice, unless: $weapon room rack, moves: hack}
  - {verb: slip sneak slide get, has: [past through, defence defense security firewall], near: system network, moves: hack}
  - {verb: force worm work fight, object: way, goal: $system $mind $secret, unless: door gate vault, moves: hack}
  - {verb: upload put inject plant deploy launch run send push slip install unleash load drop execute feed, object: $malware, moves: hack}
  - {verb: seize take wrest gain grab get, object: control access root admin, has: $system $mind $secret, unless: wheel, moves: hack}
  - {verb: loop scramble corrupt overwrite rewrite take_over tap intercept, object: $system $mind footage, moves: hack}
  - {verb: $tamper, has: [$system $mind $secret, $deck $malware], moves: hack}
  - {verb: $tamper, object: $ice, unless: server database network net login, moves: hack, ask: unclear_trigger}
  - {verb: $tamper, object: $system footage, unless: open copy download, moves: hack defy_danger, ask: unclear_trigger}
  - {verb: plug connect link patch wire access log_into log_in interface dive, has: $system, unless: my, near: kiosk $deck $foe security terminal console port mainframe camera, moves: hack, ask: unclear_trigger}
  - {verb: dig comb trawl sift search pull, has: log database record file archive server, near: $system, moves: hack discern, ask: which_move}
  - {verb: $tamper, instrument: $system, moves: hack, ask: unclear_trigger}
  - {verb: "*", has: [$malware, $ice], moves: hack}
  - {verb: take knock, has: [out down, camera alarm sensor turret security], moves: hack shoot, ask: which_move}
  - {verb: root hijack commandeer jailbreak, object: $secret taxi robotaxi cab, unless: for, moves: hack, ask: unclear_trigger}
  - {verb: decrypt brute_force bruteforce spoof, moves: hack}
  - {verb: fry puppet, object: chrome cyberware implant $mind, moves: hack, ask: unclear_trigger}
  - {verb: ping, object: $system, near: $ice, moves: hack discern, ask: which_move}
  - {verb: force open, object: link connection, goal: $mind $system, moves: hack}
  - {verb: trace, object: signal connection call transmission hacker source, moves: hack discern, ask: which_move}
  - {verb: fly dance race blur, actor: finger hand, has: keyboard key $system deck, moves: hack, ask: unclear_trigger}
