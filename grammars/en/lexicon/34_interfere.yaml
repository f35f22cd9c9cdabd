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
  - {verb: $hinder, has: $comrade her him $effort, moves: interfere, example: "yeah I'm interfering with Teo"}
  - {verb: interfere, goal: "-", moves: interfere, example: "interfering w ren"}

  # Spoiling what they do
  - {verb: $spoil jam, has: $comrade, moves: interfere, example: "sabotaging Nyx's upload, sry choom"}
  - {verb: $spoil, has: $effort, near: $comrade, moves: interfere, example: "I jog Rafael's elbow to spoil his aim."}
  - verb: $spoil
    has: [$effort speech run, his her @unknown]
    unless_near: $fighter $machine $monster
    moves: interfere
    example: "i mess up mikas shot"
  - {verb: $spoil, object: aim shot swing throw concentration, moves: interfere,
     example: "*yanks Sora back by the harness to ruin her throw*"}
  - {verb: $spoil, has: deliberately on_purpose, moves: interfere, ask: unclear_trigger,
     example: "I keep cutting Imani off every time she tries to make the deal. I'm deliberately sabotaging it."}
  - {verb: mess throw, object: $fellow, has: up off, moves: interfere,
     example: "no she's not turning around, I, I yank the wheel to mess Maya up"}
  - {verb: interrupt contradict talk_over, object: $comrade, moves: interfere, ask: unclear_trigger,
     example: "I keep talking over Jonas to wreck his bluff"}
  - {verb: throw put, object: wrench spanner spoke, has: $comrade, moves: interfere,
     example: "I throw a wrench into Mika's careful negotiation."}
  - {verb: talk shout cough speak, has: [over, $comrade], moves: interfere, ask: unclear_trigger,
     example: "*talks loudly over Wren to wreck her pitch*"}
  - {verb: cover clamp clap, has: [mouth, $fellow], near: stop before so, moves: interfere,
     example: "*covers zoes mouth to stop her confessing*"}

  # Stopping them
  - {verb: stop block, object: $comrade, unless: $onslaught, moves: interfere, example: "I stop Jonas"}
  - {verb: block, object: $fellow, has: from not, moves: interfere, ask: unclear_trigger,
     example: "i block sora so she cant get her shot off"}
  - {verb: stop prevent keep, object: $fellow, has: from, moves: interfere, ask: unclear_trigger,
     example: "can i stop dev from doing that"}
  - {verb: stop, object: him her, near: $comrade, moves: interfere, ask: unclear_trigger,
     example: "\"He's surrendered!\" I catch Gunnar's arm mid-swing to stop him."}
  - {verb: let, object: $comrade, when: quiet_negation, near: am, moves: interfere, ask: unclear_act,
     example: "im not letting Ollie go"}
  - {verb: get step stand move, has: [way, in into, $comrade @unknown], moves: interfere,
     example: "I get in Ren's way."}
  - {verb: plant put, object: $self, has: [way path, in, $comrade], moves: interfere,
     example: "Seon plants herself in Kit's path."}

  # Laying hands on them
  - {verb: $jostle, object: wrist arm hand elbow sleeve, has: [$comrade, before], moves: interfere,
     example: "Nope. No. I grab Tobin's wrist before he can pull that lever."}
  - verb: $jostle
    has: [$comrade her his, aside away up, $gun bow arm]
    near: $comrade
    unless_near: $fighter $machine $monster
    moves: interfere
    example: "I knock Kaz's barrel up to spoil his shot"
  - {verb: $jostle hold block jam flood tackle trip lock, has: [$comrade, so so_that, not], moves: interfere,
     example: "tripping Kaz so he can't run off with the drive"}
  - {verb: slap smack knock snatch kick wrest, has: [$comrade, out_of], moves: interfere,
     example: "I slap the detonator out of Kaz's hand."}
  - {verb: pull yank unplug cut, has: [your, before], near: $comrade, moves: interfere, ask: unclear_act,
     example: "Sorry, Juno, but I'm pulling your cable out before you can finish that upload."}
  - {verb: snatch yank grab, has: [$comrade, from], moves: interfere, ask: unclear_trigger,
     example: "Seon snatches the key from Kit."}
  - {verb: trip, object: $comrade, near: so before stop, moves: interfere,
     example: "I'm gonna, uh, trip Teo so he doesn't get to the money first"}
  - {verb: trip restrain jostle, object: $comrade @unknown, moves: interfere melee, ask: which_move,
     example: "trippin kaz so he cant get there"}
  - {verb: stick, has: [foot leg, out], moves: interfere melee, ask: which_move,
     example: "I stick my foot out and trip Corvin as he goes by."}
