# What anyone may ask of the table in English. parser/requests/ says how each kind of word counts.
# Most requests must be made of these words alone, so a word belongs under `filler` only if it changes no meaning.

words:
  filler: >-
    a, an, the, it, it's, its, that, that's, thats, this, is, was, be, of, to, for, on, in, at, with, and, then, so, now, just,
    please, pls, plz, thanks, thx, ty, gm, lol, haha, um, uh, uhh, hmm, hm, well, oh, ah, eh, ugh, hey, wait, guess, think, i guess,
    i think, will, would, like, want, gonna, going to, let's, lets, go with, going with, take, taking, pick, picking, choose, use,
    using, do, try, option, number, one, ones, definitely, obviously, probably, of course, sounds like, looks like, more like, call it,
    call that, there, here, time, this time, again, ooc, roll for
  self: i, i'm, im, i'll, ill, i'd, i've, me, my, myself, mine, am i, do i, have i
  # Answers
  "yes": "yes, y, yeah, yea, yep, yup, aye, correct, confirm, confirmed, do it, apply it, book it, agree, agreed"
  assent: >-
    ok, okay, k, kk, sure, fine, alright, all right, right, go, go ahead, go for it, here goes, here we go, on it, deal, ready,
    sounds good, looks good, works for me
  all_of_them: all, all three, all of them, all of those, all of the above
  rolling: roll, rolling, roll it, roll em, rolling now, let's roll
  "no": "no, n, nope, nah, no thanks, not really, not yet, no need, never mind"
  dismiss: close, cancel
  # Questions to the books
  asking: how much, how many, what, what's, whats, which, check, remind me, tell me, show, show me, how's, hows, how is
  how_many: how many
  how_many_left: what am i on, what am i at, where am i at, how hurt am i, how hurt is, how am i doing, how badly hurt
  about_the_books: >-
    have, has, got, left, remaining, does, did, are, am, current, currently, still, or, again, anyone, can, someone, you, your,
    right, at the moment, atm, rn, point, points, any, carrying, down to, sitting, up to, lost track, i lost track, i forgot,
    total, max, need, until, next
  # Corrections
  undo: >-
    undo, undo that, scratch that, cancel that, strike that, take that back, take it back, revert, retcon, retcon that, ignore that,
    that didn't happen, didn't mean to roll, not a roll, wasn't a roll
  correcting: >-
    no wait, wait no, sorry, oops, whoops, actually, my bad, correction, i meant, meant, make that, make it, should be,
    should have been, should've been, that was, forgot, supposed to be, i mean
  not_the_next: not, instead of, rather than
  about_a_result: last, roll, result, damage, dmg, hit, heal, healing, bonus, instead, aiming, target, shot, from, aid, cover
  # Hold
  hold: hold, holds
  not_hold: >-
    hold on, hold up, hold still, hold the, hold my, hold his, hold her, hold him, hold it, hold them, hold fire, hold back, hold off,
    hold out, hold tight, hold position, i hold, hold of, cargo hold, on hold
  spending: spend, spends, spending, spent, burn, burns, burning, use, uses, using, pay, paying, cash in, expend
  hedge: >-
    if, unless, can i, could i, should i, could, might, maybe, would, when, don't, dont, won't, wont, not, never, save, saving, keep,
    keeping, later, earlier, last time, wish, should, you, your
  # Levels and bonds
  level_up: level up, levelling up, leveling up, levels up, lvl up, take my level, go up a level
  raising: raise, raising, bump, bumping, increase, boost, put, point, into, up, by, +1, ding
  bond: bond, bonds
  resolving: resolve, resolving, resolved, resolves, end, ending, retire, close out, cash in, is done, has run its course
  negation: not, don't, dont, won't, wont, no, never, keep, next time
  new_bond: new bond, bond, my bond
  # Money and gear from the GM
  gaining: get, gets, gain, gains, receive, receives, earn, earns, find, finds, is paid, are paid, get paid, gets paid, add
  losing: lose, loses, pay, pays, is fined, are fined, mark off, marks off, deduct
  whole_party: everyone, everybody, you all, you each, each of you, all of you
  apiece: each, apiece, everyone, everybody
  about_a_reward: a, an, the, and, each, apiece, another, more, ok, okay, so, then, also, you, plus
  # The end of a bonus
  a_bonus: bonus, penalty, ongoing, forward
  about_a_bonus: now, here
  lapsing: ends, has ended, is over, is gone, wears off, has worn off, expires, runs out

named:
  place: {"1": "first, 1st", "2": "second, 2nd, two", "3": "third, 3rd, three", "4": "fourth, 4th, four", "5": "fifth, five", "6": "sixth, six"}
  # What may stand around a choice, by the topic of its prompt.
  topic:
    class: play, playing, wanna, as, class, make, gimme, give me, how about
    scores: scores, stats, numbers, are, those, these, good, great, keep, them, as is, as they are
    assign: put, goes, into
    kit: kit, set, loadout, gear, pack, gimme, give me, grab, has
    bond_text: bond
    level_up: raise, raising, bump, increase, boost, put, point, into, up, by, score
    learn: learn, learning, move, gimme, give me, grab
    questions: we, did, true, are, also, too
    intercept: her, him, them, damage, hit, blow
  # The choices that are not a rule pack's.
  choice:
    none: no move, nothing, no, no roll, no roll needed, no need to roll, not a move, just do it, it just works
    other: another move, another, different move
    elsewhere: something else, someone else, other, neither, none of them
    roll: roll it, rolling
    "yes": y, ok, okay, agree
    "no": n, nope, disagree
    undo: take it back, take back
    join: join in
    skip: later, pass
    done: that's all, none of them, that's it, nothing else
    claim: take +1, take it, +1, use my +1, add my +1
    no_class: no class, none
    suggested: as suggested, default, recommended
    by_hand: assign them myself, by hand, myself, manually
    apart: change, change a part, one by one
    weak: weak ones, mooks
    ordinary: normal, average
    tough: tough ones, strong
  # By the ids that the bundled packs give to Discern's questions, and to what hold buys.
  question:
    happened: what happened, what's happened, what has happened, what went on, what went down
    coming: about to happen, happens next, happen next, going to happen, what's coming, what is coming, what's next
    danger: watch for, watch out for, lookout for, look out for, be careful of, be wary of, biggest threat, what's dangerous
    useful: can i use, can we use, is useful, what's useful, anything useful, or valuable, of use
    control: in charge, in control, calling the shots, who's the boss
    hidden: as it seems, as it appears, what it appears, what it seems, out of place, what's off, what is off
  bought:
    redirect: take the hit, take it instead, take it for, take the blow, take that hit, take that one, step in
    halve: half, halving, halved
    opening: an opening, open him up
    strike: hit back, counter, counterattack
    read: reading, look up, download, copy
    seize: seizing, take over, take control, control
    impair: impairing, jam, blind, scramble
    cover: cover my tracks, covering, wipe the logs, no trace
  aspect: {looks: "looks, appearance", drive: drive, cyberbody: cyberbody, portrait: portrait}
  subject:
    hp: hp, hit points, hitpoints, health, life
    hold: hold, holds
    xp: xp, exp, experience, level
    ammo: ammo, ammunition, bullets, rounds
    armor: armor, armour
    gear: gear, inventory, items, equipment, am i carrying, uses
    money: money, cash, funds, yen, credits, coins, gold
    scores: stats, scores, modifiers, str, dex, con, int, wis, cha
    debilities: debility, debilities
    bonuses: bonus, bonuses, forward, ongoing
    bonds: bond, bonds
    sheet: sheet, character sheet
