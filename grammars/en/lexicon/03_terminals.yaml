# `proxy`, `thing` and `call` are also terminals of the grammar.

classes:
  # A part of the character, or their weapon, as the subject: `my fist finds his jaw`.
  proxy: $weapon $limb $blow $ammunition finger eye gaze hand mind ghost avatar $malware

  # These may open a line that has no verb: `two rounds into his chest`.
  thing: >-
    $weapon $ammunition $blow $limb $missile $malware peek look scan sweep ear eye bribe hack warning_shot attack

  # Said by itself, each of these declares a move: `insight check`.
  call: >-
    $sense_check $lore_check $talk_check $nimble_check $strong_check $named_strike $named_shot $touch_spell
    $helping_spell $skill detect_magic shield_of_faith
  skill: $sense_skill $lore_skill $talk_skill $nimble_skill saving_throw
  sense_skill: perception insight investigation
  lore_skill: arcana
  talk_skill: persuasion intimidation
  nimble_skill: stealth acrobatics athletics
  sense_check: >-
    perception_check insight_check investigation_check perception_roll insight_roll survival_check medicine_check
  lore_check: >-
    history_check arcana_check nature_check religion_check knowledge_check lore_check knowledge_roll nature_roll
    history_roll arcana_roll
  talk_check: >-
    persuasion_check intimidation_check persuasion_roll intimidation_roll deception_check negotiation_roll
    negotiation_check
  nimble_check: >-
    stealth_check acrobatics_check stealth_roll sleight_of_hand dodge_action uncanny_dodge feather_fall misty_step
  strong_check: athletics_check
  named_strike: >-
    melee_attack unarmed_strike flurry_of_blows stunning_strike reckless_attack uppercut haymaker roundhouse left_hook
    right_hook right_cross great_weapon_master divine_smite off_hand_attack offhand_attack opportunity_attack
    attack_of_opportunity claw_attack bite_attack shield_bash close_combat_attack
  named_shot: >-
    ranged_attack headshot double_tap full_auto suppressing_fire eldritch_blast magic_missile fire_bolt firebolt
    guiding_bolt sacred_flame scorching_ray fireball fire_ball lightning_bolt chain_lightning ray_of_frost witch_bolt
    chromatic_orb disintegrate ice_storm ice_knife cone_of_cold call_lightning sunbeam flame_strike acid_splash
    chill_touch toll_the_dead finger_of_death thunderwave burning_hands moonbeam hellish_rebuke vicious_mockery
    poison_spray thorn_whip sharpshooter hail_of_thorns
