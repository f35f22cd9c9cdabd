# Handling gear and money. parser/requests/gear.py, trade.py and goods.py say what each class is for.

classes:
  using: use apply inject jab slap spray crack pop drink swallow eat administer patch patch_up treat bandage heal dress
  giving: give hand pass toss throw slide lend hand_over slip
  dropping: drop ditch discard abandon dump toss_aside throw_away leave_behind
  reloading_verb: reload
  readying: draw unholster unsheathe unsling switch swap equip wield ready pull whip take grab get
  first_aid: medkit med_kit medpack first_aid kit bandage dressing stim stimpack potion patch

  buying: buy purchase
  paying: pay tip spend wire transfer
  keeping: pocket loot scavenge salvage confiscate
  picking_up: take grab pick pick_up collect
  not_taking: my his her to out aim at
  object_marker: ""
  taken_from: from off
  price_marker: for to on
  price_of_each: each apiece
  goods_joiner: and plus some also more
  not_goods: time drink round lunch dinner story excuse lie silence way it that this place room rest hand hands change
