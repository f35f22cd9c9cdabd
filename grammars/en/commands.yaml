# The English words of commands. They work in every room, as those of other languages do.
# Letter case makes no difference, and a space within a spelling may be left out.

# Terminals that stand for one of several values.
choices:
  LANGUAGE: {en: [en, eng, english], ko: [ko, kr, kor, korean]}
  MODE: {natural: [natural], trust: [trust], confirm: [confirm], explicit: [explicit], "off": ["off"]}
  SWITCH: {"on": ["on", "yes"], "off": ["off", "no", back]}
  KEEPING: {month: [month], keep: [keep, forever], "off": ["off"]}
  UNIT: {minutes: [m, min, mins, minute, minutes], hours: [h, hr, hrs, hour, hours], days: [d, day, days]}
  DAYS: {"1": [d, day, days, today], "2": [yesterday, two days], "3": [three days], "7": [week, weeks], "30": [month, months]}
  ASPECT: {looks: [looks, look, appearance], drive: [drive], cyberbody: [cyberbody], portrait: [portrait]}
  FIELD:
    hp: [hp, hit points]
    xp: [xp, exp]
    level: [level, lv]
    armor: [armor, armour]
    base_hp: [base, base hp]
    tech_points: [points, tech, tech points]
    tactical_points: [tactical, tactical points]
  TOPIC: {classes: [classes, class], enemies: [enemies, enemy, npc, npcs], prices: [prices, price, shop, money]}
  OUTCOME:
    strong: [strong hit, full success]
    weak: [weak hit, partial success, partial]
    miss: [miss, failure, fail]
    hit: [hit, success]
  HOW_MANY: {"1": [one], "2": [two], "3": [three], "4": [four]}
  POINT_KIND: {tech_points: [tech, tech point, tech points], tactical_points: [tactical, tactical point, tactical points]}
  # Each value says when a bonus ends that lasts for what follows the word.
  LASTING: {"{} ends": [throughout, during, for the rest of]}

keywords:
  # Signs, in any language
  CLOSE: [")"]
  COLON: [":"]
  COMMA: [",", ";"]
  HASH: ["#"]
  MINUS: ["-"]
  OPEN: ["("]
  PLUS: ["+"]
  SLASH: ["/", "!"]
  THROUGH: ["-", "~", to]
  TIMES: [x, "×", "*"]

  # Commands
  RESET: [reset]
  ADD: [add]
  ADVANTAGE: [advantage, adv, with advantage, with adv, at advantage, at an advantage, 优势, 優勢]
  AND: [and, "&"]
  BASE: [base, base hp]
  CLASS_WORD: [class]
  CLOCK_WORD: [clock]
  COST: [cost, costs, point, points]
  # A roll's label that says one of these is refused, since the dice would not do it.
  DICE_OPERATION: [keep highest, keep lowest, keep the highest, keep the lowest, keep best, keep worst, drop highest,
                   drop lowest, drop the highest, drop the lowest, take highest, take lowest, take the highest,
                   take the lowest, exploding dice, reroll ones, reroll 1s]
  DISADVANTAGE: [disadvantage, dis, disadv, with disadvantage, with dis, with disadv, at disadvantage,
                 at a disadvantage, 劣势, 劣勢]
  CURRENT: [this, current, the]
  EVENING_WORD: [session, evening, tonight]
  EVERYONE: [all, everyone, everybody, all of you, you all, the party, the whole party]
  EVERYTHING: [all, everything]
  FROM: [from, by]
  HP: [hp, hit point, hit points, health]
  HURT: [damage, damaged, hurt, hit, taking damage, you take damage, he takes damage, she takes damage,
         they take damage, you are hit, he is hit, she is hit, they are hit, you are hurt, he is hurt, she is hurt,
         they are hurt]
  MARKDOWN: [markdown, md]
  NAME: [name]
  NEVER: ["off", never]
  NO_OOC: [no ooc, hide ooc, without ooc]
  NOTHING: [none, nothing]
  PREPARE: [prepare, prepared]
  PREVIOUS: [last, the last, previous, the previous, past, the past]
  QUIET: [quiet]
  REMOVE: [remove, delete]
  ROLL_NOUN: [roll, rolls, check, checks]
  SCENE_WORD: [scene]
  SEGMENTS: [segment, segments]
  STATUS_WORD: [status]
  STOPS: [stop, stops, ends, you stop, he stops, she stops, they stop, the]
  TACTICAL: [tactical, tactical point, tactical points]
  TOWARDS: [to, "on", for, at, against, vs]
  UNTIL: [until, till]
  WEB_PAGE: [html]
  WHILE: [while]

  # Effects, in commands and in written moves
  ARTICLE: [the, a, an]
  POINTS_OF: [point of, points of, point, points]
  THEIR: [your, his, her, their, its, the, all]
  YOU: [you, you also, also]
  TAKES: [take, takes, suffer, suffers]
  LOSES: [lose, loses]
  GETS: [get, gets, gain, gains, earn, earns, receive, receives]
  MARKS: [mark, marks]
  DEALS: [deal, deals, does]
  RECOVERS: [heal, heals, recover, recovers, regain, regains, is healed]
  DEBILITY_WORD: [debility]
  FORWARD: [forward]
  NEXT: [next]
  WITH: [with, using, plus]

  # Moves written in chat
  STOP: [".", ",", ";", ":", "!", "(", ")"]
  JOINER: [and, but, then, and then]
  HEDGE: [if, unless, when, whenever, while, or, may, can, might, instead, otherwise, each, every]
  ON_A: [on a, on an, "on", with a]
  OR_MORE: [or more, or higher, or above, or better]
  OR_LESS: [or less, or lower, or below, or under]
  TRIGGER_WORD: [trigger]
  RESULT_WORD: [result, effect]
  EXAMPLES_WORD: [examples, example, phrases, e.g.]
  STAT_WORD: [stat, stats]
  NO_STAT: [no stat, nothing, none]
  BONDS: [bond, bonds]
  OR: [or, "/"]
  HOLD: [hold]
  SPENDS: [spend]
  ONE_FOR_ONE: [1 for 1, 1-for-1, one for one]
  MAY: [may, can]
  THEY: [they, them, the target, your target, the enemy, an enemy, your enemy, your foe, the attacker, your attacker]
  ALLY: [an ally, one ally, your ally, the ally]
  ONLY: [only, just, any]
  THE_GM: [the gm, gm]
  PICKS: [pick, picks, choose, chooses, select, ask, ask the gm, ask them, ask their player]
  ONE: [a, an]
  BESIDES: [in addition to]
  ONGOING: [ongoing]
  XP: [xp, exp, experience]
  MORE_OF: [an extra, an additional, extra]
  THAT: [that, which]
  UP_TO: [up to]
  # Like a hedge, each of these changes what a clause beside it means.
  QUALIFIER: [per, minus, plus, times, half, halved, double, doubled, twice, except, until, once, after, next time,
              as long as, so long as, should, could, either, only, don't, do not, never, cannot, can't, later, whoever,
              anyone who, for everyone, to everyone, on the next, on your next]
  ANYHOW: [consequently, still, whichever you choose, in addition, as well]
  EITHER_WAY: [either way, in either case, in both cases]
  ALSO: [also, plus, in addition, additionally]
  AS: [as, same as, the same as]
  AS_WELL: [plus]
  LIKEWISE: ["that, and", the same, as above, you still do it, you still damage them, you still damage your target]
  THIRD_PERSON: [takes, suffers, gets, gains, receives, loses, deals, does, heals, recovers, regains, marks]
  SPENDING: [spend, spends, spent, spending]
  AGAINST: [against, with]
  ON_ANSWERS: [when acting on the answers, when acting on the answer, when you act on the answers,
               when you act on the answer, when acting on them, when acting on it, when acting on that information]
  ALL_ROLLS: [all rolls, every roll, all your rolls, everything]
  BY_LEVEL: [equal to your level]
  USES_AMMO: [reducing your ammo by one, reduce your ammo by one, reduce your ammo by 1, spend 1 ammo, lose 1 ammo,
              mark 1 ammo, use 1 ammo]
  TICKS: [tick, ticks, advance, advances, fill, fills, mark]
  WHEN: [when, whenever, if, while, as long as, so long as, each time, every time, once, after]
  EMPLOYS: [use]
  SOMEONE: [someone, anyone, a foe]
  HAS: [have, always have]
  INSTEAD: [instead]
  INSTEAD_OF: [instead of, in place of, rather than]
  LEVEL_WORD: [level, lv]
  REQUIRES: [requires, needs]
  REPLACES: [replaces]
  ADVANCED: [advanced move]
  SOLELY: [only]
  SOLELY_FOR: [only for, "class:", "classes:"]

  # Monsters as books print them
  INSTINCT: [instinct]
  QUALITIES: [special qualities, special quality]
  MONSTER_MOVES: [moves]
  # These end a monster's name when they stand on its line.
  MONSTER_TAG: [solitary, group, horde, tiny, small, large, huge, magical, devious, amorphous, organized, intelligent,
                hoarder, stealthy, terrifying, cautious, construct, planar, divine]
  MONSTER_ATTACK: [bite, claw, claws, talons, fangs, teeth, jaws, tusks, horns, beak, sting, stinger, tentacle, tentacles,
                   slam, smash, gnaw, trample, fist, fists, sword, spear, axe, club, mace, hammer, dagger, knife, bow,
                   baton, pistol, rifle, shotgun, smg, cannon]
