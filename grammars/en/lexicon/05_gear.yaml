# Handling gear. parser/requests/gear.py says what each class is for.

classes:
  using: use apply inject jab slap spray crack pop drink swallow eat administer patch patch_up treat bandage heal dress
  giving: give hand pass toss throw slide lend hand_over
  dropping: drop ditch discard abandon dump toss_aside throw_away leave_behind
  reloading_verb: reload
  first_aid: medkit med_kit medpack first_aid kit bandage dressing stim stimpack potion patch
