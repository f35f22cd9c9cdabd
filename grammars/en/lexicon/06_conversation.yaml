# Words that lean on an earlier message.

classes:
  consent: ok okay yes yeah yep sure fine alright right go_ahead go_for_it do_it doing_it deal
  # An act that is only a move because of the danger that it is done in.
  going: $hurry $traverse $proceed $creep walk go step move leave exit enter pass cross head
  # In a GM's words, what makes it so.
  menace: $weapon $gunfire $peril $hazard $danger $monster
  passing: past by
  # What a standing order may wait for. Whoever does any of the others has also moved.
  cue_coming: come enter appear arrive emerge approach burst step_in step_out come_out come_in come_through show_up peek round
  cue_drawing: draw reach grab raise aim pull pull_out go_for level
  cue_attacking: attack shoot fire open_fire swing lunge charge strike stab rush
  cue_fleeing: run flee bolt escape sprint dash run_away
  cue_opening: open slide_open swing_open
  cue_moving: move budge twitch flinch stir step turn jerk $cue_drawing $cue_attacking $cue_fleeing
  calm: smile nod wave yawn greet welcome beckon salute friendly
