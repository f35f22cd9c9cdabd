# Interfere.

classes:
  hinder: interfere hinder thwart obstruct impede hamper
  spoil: >-
    sabotage disrupt spoil ruin undermine undercut foil wreck derail botch frustrate scupper mess_up mess_with throw_off
    queer scuttle torpedo stymie sidetrack upstage
  jostle: >-
    grab knock shove push bump slap yank pull snatch jostle nudge bat swat smack kick cut unplug catch seize jog joggle
    tug

frames:
  - {verb: $hinder, has: $comrade her him $effort, moves: interfere}
  - {verb: interfere, goal: "-", moves: interfere}
  - {verb: interfere, moves: interfere, ask: unclear_trigger}

  # Spoiling what they do
  - {verb: $spoil jam, has: $comrade, moves: interfere}
  - {verb: $spoil, has: $effort, near: $comrade, moves: interfere}
  - verb: $spoil
    has: [$effort speech run, his her @unknown]
    unless_near: $fighter $machine $monster
    moves: interfere
  - {verb: $spoil, object: aim shot swing throw concentration, moves: interfere}
  - {verb: $spoil, has: deliberately on_purpose, moves: interfere, ask: unclear_trigger}
  - {verb: mess throw, object: $fellow, has: up off, moves: interfere}
  - {verb: interrupt contradict talk_over, object: $comrade, moves: interfere, ask: unclear_trigger}
  - {verb: throw put, object: wrench spanner spoke, has: $comrade, moves: interfere}
  - {verb: talk shout cough speak, has: [over, $comrade], moves: interfere, ask: unclear_trigger}
  - {verb: cover clamp clap, has: [mouth, $fellow], near: stop before so, moves: interfere}
  - {verb: counterspell, moves: interfere defend defy_danger, ask: which_move}

  # Stopping them
  - {verb: stop block, object: $comrade, unless: $onslaught, moves: interfere}
  - {verb: block, object: $fellow, has: from not, moves: interfere, ask: unclear_trigger}
  - {verb: prevent keep, object: $comrade, has: from, moves: interfere}
  - {verb: stop prevent keep, object: him her, has: from, near: $comrade, unless_near: $foe, moves: interfere}
  - {verb: stop prevent keep, object: $fellow, has: from, moves: interfere, ask: unclear_trigger}
  - {verb: stop, object: him her, near: $comrade, moves: interfere, ask: unclear_trigger}
  - {verb: stop, object: him her, has: before, unless_near: $foe, moves: interfere defy_danger, ask: unclear_trigger}
  - {verb: let, object: $comrade, when: quiet_negation, near: am, moves: interfere, ask: unclear_act}
  - {verb: get step stand move, has: [way, in into, $comrade @unknown], moves: interfere}
  - {verb: plant put, object: $self, has: [way path, in, $comrade], moves: interfere}
  - {verb: hold, object: $comrade, has: back, moves: interfere}

  # Laying hands on them
  - {verb: $jostle, has: [$comrade, before aim aside stop spoil barrel], unless: $foe $danger, moves: interfere}
  - {verb: $jostle, object: wrist arm hand elbow sleeve, has: [$comrade, before], moves: interfere}
  - verb: $jostle
    has: [$comrade her his, aside away up, $gun bow arm]
    near: $comrade
    unless_near: $fighter $machine $monster
    moves: interfere
  - {verb: $jostle hold block jam flood tackle trip lock, has: [$comrade, so so_that, not], moves: interfere}
  - {verb: slap smack knock snatch kick wrest, has: [$comrade, out_of], moves: interfere}
  - {verb: pull yank unplug cut, has: [your, before], near: $comrade, moves: interfere, ask: unclear_act}
  - {verb: snatch yank grab, has: [$comrade, from], moves: interfere, ask: unclear_trigger}
  - {verb: slap knock bat, object: it, has: [out_of, hand], moves: interfere melee, ask: which_move}
  - verb: take wrest pry
    has: [away, from, $comrade her him]
    unless: $system
    moves: interfere defy_danger
    ask: which_move
  - {verb: trip, object: $comrade, near: so before stop, moves: interfere}
  - {verb: trip restrain jostle, object: $comrade @unknown, moves: interfere melee, ask: which_move}
  - {verb: swap switch pocket hide, has: $comrade, near: while before, moves: interfere defy_danger, ask: which_move}
  - {verb: stick, has: [foot leg, out], moves: interfere melee, ask: which_move}
