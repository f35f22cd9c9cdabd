## What a GM's words probably mean.

prompt-proposal = 📌 GM: { $what }?
prompt-proposals = 📌 GM, shall I book all of this?
choice-apart = Change a part
choice-weak = Weak
choice-ordinary = Ordinary
choice-tough = Tough

proposed-damage = damage { $amount } to { $who }
proposed-heal = heal { $who } by { $amount }
proposed-call = { $who } to roll { $move }
proposed-debility = { $debility } on { $who }
proposed-cure =
    clear { $named ->
        [yes] { $debility }
       *[no] every debility
    } from { $who }
proposed-bonus = { $bonus } for { $who }
proposed-xp = { $amount } XP for { $who }
proposed-gear = { $item } for { $who }
proposed-npc = bring on { $name }
proposed-remove = take { $who } out of the scene
proposed-set_status = mark { $who } as { $status }
proposed-clock = clock { $name } { $change }
proposed-scene =
    { $titled ->
        [yes] begin the scene “{ $title }”
       *[no] begin a new scene
    }
proposed-endsession = end the evening
