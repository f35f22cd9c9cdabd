"""Damage and healing. Any amount may be either, and the scorer says whether it is where no frame fills the sentence."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.commands import Command, Damage, Heal
from engine.dice import Edge, has_dice, with_edge
from engine.errors import Refused
from engine.game import Npc
from engine.pack.model import Outcome
from engine.tags import Tags
from parser.narration import features
from parser.narration.grammar import Phrase, value_of
from parser.narration.people import Group, People, concerned, is_named, named_in
from parser.narration.policy import MOST_ALTERNATIVES, Finding, is_likely, is_now
from parser.narration.post import Clause
from parser.narration.scorer import Question
from parser.narration.situation import Situation
from parser.narration.tokens import Token

_AMOUNTS = ("AMOUNT", "NEGATIVE", "POSITIVE")
_SPELT_OUT = 0.6
"""The least likelihood of a frame that says both what the amount is and whose."""
_TOKENS_READ = 30
_UNITS = ("DAMAGE", "HP", "HEAL", "HP_STAT")
_SUFFERING = ("TAKE", "LOSE", "TO", "HIT", "HEAL", "BACK", "NEGATIVE", "POSITIVE")
_FRAMES = ("harm", "healing")
_CLEAR_KIND = 0.9
"""How sure the scorer must be of whether a bare amount hurts or heals."""


@dataclass(frozen=True, slots=True)
class Amount:
    clause: Clause
    phrase: Phrase
    """The one that it stands in."""
    token: Token | None
    """None in "the guard deals its damage"."""

    @property
    def frame(self) -> Phrase | None:
        return self.phrase if self.phrase.name in _FRAMES else None


def amounts(situation: Situation) -> Iterator[Amount]:
    """Those that no other frame explains."""
    for clause, phrase in situation.post.phrases(*_FRAMES, "party", ""):
        if not is_now(clause.moods):
            continue
        if phrase.name in _FRAMES:
            amount = phrase.part("amount")
            yield Amount(clause, phrase, amount.tokens[0] if amount else None)
        else:
            yield from (Amount(clause, phrase, token) for token in phrase.tokens if token.is_a(*_AMOUNTS))


def describe(amount: Amount, situation: Situation) -> list[str]:
    token, phrase = amount.token or amount.phrase.tokens[0], amount.phrase
    before, after = features.neighbours(amount.clause.sentence, token, token)
    kind = next((name for name in ("DICE", "SPELT", "NEGATIVE", "POSITIVE") if token.is_a(name)), "digits")
    who = phrase.part("who")
    warned = [mark.values.get("AMOUNT") for mark in situation.last_gm_marks]
    talk = list(features.of_talk(situation))
    return [
        f"kind:{kind}",
        f"size:{features.band(token.values.get('NUMBER', 0), 0, 1, 6, 9, 15)}",
        f"phrase:{phrase.name}",
        f"phrase:{phrase.name} {kind}",
        f"closes:{amount.clause.is_closed_by(phrase)} {kind}",
        f"alone:{amount.clause.is_opened_by(phrase)} {kind} {len(situation.post.sentences) > 1}",
        f"warned of:{token.values.get('AMOUNT', '') in warned}",
        *features.named("frame", (name for each in phrase.tokens if amount.frame for name in each.terminals)),
        *features.named("who", who.tokens[0].terminals if who else ()),
        *features.of_token("before", features.nth(before, 0)),
        *features.of_token("second before", features.nth(before, 1)),
        *features.of_token("after", features.nth(after, 0)),
        *features.of_token("second after", features.nth(after, 1)),
        *features.of_clause(amount.clause, situation),
        *talk,
        *(f"{fact} {kind}" for fact in talk),
        *(f"{fact} terse" for fact in talk if len(before) + len(after) <= 2 and len(situation.post.sentences) == 1),
    ]


def findings(situation: Situation) -> Iterator[Finding]:
    """Of several amounts that name nobody of their own, only the likeliest counts."""
    nameless = []
    for amount in amounts(situation):
        read = _to_npcs if _is_to_npcs(amount, situation) else _to_characters
        if finding := read(amount, situation):
            if amount.clause.terminals.isdisjoint({"CHARACTER", "NPC", "EVERYONE"}) and not finding.is_plain:
                nameless.append(finding)
            else:
                yield finding
    yield from sorted(nameless, key=lambda finding: -finding.likelihood)[:1]


def _is_to_npcs(amount: Amount, situation: Situation) -> bool:
    """They are named, or it is a character who deals the damage."""
    who, source = (amount.phrase.part(name) for name in ("who", "source"))
    if not amount.frame:
        return False
    if who and who.has("THIRD"):
        return situation.last_target is not None and "CHARACTER" not in situation.post.terminals
    return who.has("NPC") and not who.has("CHARACTER") if who else bool(source and source.has("CHARACTER"))


def _to_npcs(amount: Amount, situation: Situation) -> Finding | None:
    frame, target = amount.phrase, situation.last_target
    who = frame.part("who")
    people = concerned(frame, amount.clause, frame.name, situation) if who and who.has("NPC") else None
    people = people or (People((target,)) if target is not None else None)
    if people is None or (frame.name == "harm" and _retells_a_hit(frame, people.best, situation)):
        return None
    if not (frame.has("DAMAGE", "HP", "HEAL") or amount.clause.is_closed_by(frame)):
        return None
    commands = [_command(amount, frame.name == "healing", group, situation) for group in (people.best, *people.others)]
    # After any attack, the GM may be telling of damage that the bot has dealt to someone by another name.
    is_new = frame.has("MORE", "HEAL") or not any(map(situation.has_just_attacked, situation.context.earlier_answers))
    is_plain = people.is_clear and _is_plain(amount) and frame.has("DAMAGE", "HP", "HEAL") and is_new
    return Finding(amount.clause, commands[0], tuple(commands[1:]), is_plain)


def _retells_a_hit(frame: Phrase, victims: Group, situation: Situation) -> bool:
    """The bot has dealt the damage of a player's hit, and the GM only tells of it."""
    hits = (each for each in situation.context.earlier_answers if situation.has_just_attacked(each))
    attackers = (situation.character(each.speaker) for each in hits if each.outcome is not Outcome.MISS)
    return not frame.has("MORE") and any(each and (each.habits.target,) == victims for each in attackers)


def _may_retell_a_counterblow(victims: Group, situation: Situation) -> bool:
    """After a weak hit the GM has a button for the enemy's blow. If that is gone, the blow may have been dealt."""
    waiting = {prompt.who for prompt in situation.game.prompts}
    for remark in situation.context.answers:
        victim = situation.character(remark.speaker)
        if victim and victim.id in victims and remark.outcome is Outcome.WEAK and situation.has_just_attacked(remark):
            return victim.hp < victim.max_hp and victim.habits.target is not None and victim.name not in waiting
    return False


def _is_news(amount: Amount, victims: Group, situation: Situation) -> bool:
    """With no verb, "Ren: 7 damage" may be what Ren has just dealt, and 유나가 7 피해 may be so at any time."""
    frame = amount.phrase
    if not frame.has("TAKE", "LOSE", "TO", "HIT", "HP", "TOPIC"):
        attackers = (each.speaker for each in situation.context.answers if situation.has_just_attacked(each))
        names = {situation.game.figure(each).name for each in victims}
        if frame.has("SUBJECT") or not names.isdisjoint(attackers):
            return False
    return not _may_retell_a_counterblow(victims, situation)


def _to_characters(amount: Amount, situation: Situation) -> Finding | None:
    frame, clause = amount.frame, amount.clause
    if _is_an_entry(amount, situation):
        likelihood = 1.0
    elif amount.token and isinstance(next(iter(amount.token.values.values())), Refused):
        return None  # narration may hold any number
    elif _is_no_characters(amount):
        return None
    else:
        likelihood = situation.scorer.rate(Question.AMOUNT, describe(amount, situation))
        who = frame.part("who") if frame and frame.has("DAMAGE", "HP", "HEAL") and _is_plain(amount) else None
        if who and who.has("CHARACTER", "YOU") and not clause.moods:
            likelihood = max(likelihood, _SPELT_OUT)
    if not is_likely(Question.AMOUNT, likelihood):
        return None
    healing = _healing(amount, situation)
    heals = healing >= 0.5
    if (people := concerned(frame, clause, "heal" if heals else "harm", situation)) is None:
        return None
    commands = [_command(amount, heals, group, situation) for group in (people.best, *people.others)]
    is_of_clear_kind = max(healing, 1 - healing) >= _CLEAR_KIND
    if not is_of_clear_kind:
        commands[1:] = [_command(amount, not heals, people.best, situation), *commands[1:MOST_ALTERNATIVES]]
    is_plain = people.is_clear and _is_plain(amount) and is_of_clear_kind
    is_plain &= heals or _is_news(amount, people.best, situation)
    if not named_in(amount.phrase.part("who"), situation):
        is_plain &= not _may_be_anothers(amount, people, heals, situation)
    return Finding(clause, commands[0], tuple(commands[1:]), is_plain, Question.AMOUNT, likelihood)


def _is_an_entry(amount: Amount, situation: Situation) -> bool:
    """It says whose the amount is and what it is, with a verb or in a sentence of nothing else. No model is asked."""
    frame, clause = amount.frame, amount.clause
    if frame is None or not (frame.has(*_UNITS) and _is_plain(amount)):
        return False
    if clause.sentence.is_only_frames and named_in(frame.part("who"), situation):
        return True
    if frame.part("who") is None:  # 유나야, 3 피해
        is_theirs = clause.place == 1 and clause.is_opened_by(frame) and not frame.has("DEAL")
    else:
        is_theirs = frame.has(*_SUFFERING)
    return is_theirs and is_named(frame, clause, situation)


def _is_no_characters(amount: Amount) -> bool:
    """It counts things (takes 3 photos), changes a stat (유나 체력 -1), or goes to a stranger (점원에게 2 피해)."""
    if amount.token is None:
        return False
    is_bare = amount.frame and not amount.frame.has(*_UNITS) and amount.frame.tokens[-1] is amount.token
    following = amount.clause.after(amount.phrase)[:1]
    if any(token.is_a("SIZED") or (is_bare and token.is_a("PLURAL")) for token in following):
        return True
    if amount.phrase.part("who"):
        return False
    before = amount.clause.before(amount.phrase)[-2:]
    if amount.token.is_a("SIGNED") and not amount.frame:
        return any(token.is_a("STAT") for token in before[-1:])
    is_stranger = len(before) == 2 and before[0].is_a("NOUN") and before[1].is_a("TO_SOMEONE")
    return is_stranger and "CHARACTER" not in amount.clause.terminals


def _may_be_anothers(amount: Amount, people: People, heals: bool, situation: Situation) -> bool:
    """With no victim beside it, an amount may be what a character deals, or what a thing or an enemy takes."""
    phrase, clause = amount.phrase, amount.clause
    if who := phrase.part("who"):
        return not who.has("YOU", "PAIR", "ALL")
    has_subject = any(each.name == "party" or each.has("NPC") for each in clause.phrases if each.end <= phrase.start)
    if phrase.has("DEAL") or (has_subject and phrase.has("TAKE", "LOSE", "HP", "HEAL")):
        return True
    hits = (each for each in situation.context.earlier_answers if each.outcome is not Outcome.MISS)
    is_after_a_hit = any(map(situation.has_just_attacked, hits)) and situation.context.replied_to is None
    is_beside_an_npc = people.is_guess and "NPC" in clause.terminals
    return is_beside_an_npc or (is_after_a_hit and not heals and not phrase.has("TAKE"))


def _healing(amount: Amount, situation: Situation) -> float:
    """How likely it is that the amount heals."""
    phrase = amount.phrase
    if phrase.name == "healing" or (amount.token and amount.token.is_a("POSITIVE")):
        return 1
    if phrase.has("DAMAGE", "LOSE", "NEGATIVE", "TAKE"):
        return 0
    return situation.scorer.rate(Question.HEALING, describe_kind(amount, situation))


def describe_kind(amount: Amount, situation: Situation) -> list[str]:
    told = situation.post.around(amount.clause.sentence, 3, 1)
    signs = {"HEAL", "BACK", "CARE", "WOUND", "HIT", "HP", "GET", "MORE", "WEAPON", "IGNORES_ARMOR", "ARMOR"}
    return [
        *features.named("clause", amount.clause.terminals & signs),
        *features.named("near", (name for sentence in told for name in sentence.terminals & signs)),
        *(f"word={token.lemma}" for sentence in told for token in sentence.tokens[-_TOKENS_READ:]),
        *features.of_talk(situation),
    ]


def _is_plain(amount: Amount) -> bool:
    """Nothing follows it in its clause, as "a minute" might. A bare number must also stand apart from any noun."""
    is_apart = amount.frame is not None or amount.phrase.name != "party" or amount.phrase.tokens[-1] is amount.token
    return is_apart and amount.clause.is_closed_by(amount.phrase)


def _command(amount: Amount, heals: bool, who: Group, situation: Situation) -> Command:
    formula = value_of(amount.token, *_AMOUNTS) if amount.token else None
    if heals and formula:
        return Heal(who, formula)
    frame, sentence = amount.phrase, amount.clause.sentence
    # A tag may stand apart from its amount, but not where it could be another amount's.
    scope = frame if sentence.frame_count > 1 else Phrase("", tuple(sentence.tokens))
    edge = next((edge for edge in Edge if scope.has(edge.name)), None)
    if formula and edge and (frame.has(edge.name) or has_dice(formula)):
        formula, edge = with_edge(formula, edge), None
    attackers = named_in(frame.part("source"), situation)
    source, attack = attackers.best[0] if attackers else None, Tags()
    if formula and source is not None:
        # A stated amount replaces the attacker's own damage, but it is still that attacker's weapon.
        attacker, source = situation.game.figure(source), None
        attack = attacker.tags if isinstance(attacker, Npc) else attack
    piercing = frame.value("NUMBER", within="piercing")
    if piercing is None:  # "3 piercing damage" gives it no number of its own
        piercing = attack.piercing or int(frame.has("PIERCING"))
    return Damage(
        who,
        amount=formula or frame.value("SIGNED", within="change"),
        source=source,
        piercing=piercing,
        ignores_armor=attack.ignores_armor or scope.has("IGNORES_ARMOR") or frame.part("lost") is not None,
        edge=None if formula else edge,
    )
