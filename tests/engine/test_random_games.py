"""What must hold in any game, whatever is asked of the engine. Set GHOSTDICE_TEST_GAMES to play more of them."""

import os
from collections import Counter
from pathlib import Path
from random import Random
from typing import get_args

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from engine import commands as c
from engine import events as ev
from engine.assets import Bonus, Hold, Item, LearnedMove
from engine.behaviour import Behaviour
from engine.deciding import decide
from engine.errors import Refused
from engine.folding import fold
from engine.game import Game, Npc
from engine.history import History, HistoryNeeded
from engine.pack.effects import Status
from engine.pack.files import read_pack
from tests.engine.random_play import GEAR, RandomDice, Whims

PACK = read_pack(Path(__file__).with_name("random_pack.yaml").read_text(encoding="utf-8")).pack
GM = c.Actor(1, "gm", is_gm=True)
PLAYERS = [c.Actor(number, f"player {number}", needs_approval=number == 5) for number in (2, 3, 4, 5)]
FAMILIES = {
    Whims.move: 6, Whims.answer: 7, Whims.spend: 3, Whims.harm: 3, Whims.mend: 3, Whims.things: 3,
    Whims.undo: 2, Whims.amend: 3, Whims.own_affairs: 3, Whims.books: 3, Whims.stage: 1, Whims.learn: 1,
}  # fmt: skip
DEEP_STATES = {
    *Status, "halve", "redirect", "claim", "voided death", "amended death", "earlier undo", "earlier amend", "secret",
    "landed blow", "best", "perk result", "perk part", "ongoing", "against", "picked move", "enemy recalled",
}  # fmt: skip

reached = Counter()


def stored(value):
    return msgspec.json.decode(msgspec.json.encode(value), type=type(value))


def sheets(game):
    return game.figures, game.clocks, game.scene, game.sessions


def is_death_roll(event):
    return isinstance(event, ev.MoveMade) and event.attempt.move == PACK.rolling.death_move


def features_of(event):
    match event:
        case ev.MoveMade():
            has_perk = any(part.basis is ev.Basis.PERK for part in event.parts)
            return {"best": event.is_best, "perk result": bool(event.perks), "perk part": has_perk}
        case ev.Gained(asset=Bonus() as bonus):
            return {"ongoing": bool(bonus.source and bonus.until), "against": bool(bonus.against)}
        case ev.Gained(asset=LearnedMove() as learned):
            return {"picked move": learned.picked}
    return {"enemy recalled": isinstance(event, ev.EnemyRecalled)}


class Table(RuleBasedStateMachine):
    @initialize(seed=st.integers())
    def sit_down(self, seed):
        self.random = Random(seed)
        self.game, self.folded, self.log, self.npc_ids = Game(), Game(), [], set()
        for player, name in zip(PLAYERS, ("Mika", "도윤", "Bo"), strict=False):
            scores = {stat: self.random.randint(8, 18) for stat in PACK.stats}
            self.play(player, c.Join(name, scores, "soldier" if name == "Mika" else None))
            for gear in self.random.sample(list(GEAR), 2):
                self.play(player, c.AddItem(self.game.played_by(player.player).id, gear, GEAR[gear]))
        self.play(
            GM, c.AddNpc("Brute", hp=15, armor=1, damage="d10", behaviour=Behaviour("To smash", ("Throw a car",)))
        )
        mika, doyun, _ = (character.id for character in self.game.characters)
        for command in (c.WriteBond(mika, doyun, "I owe her."), c.AwardXp((mika, doyun), 8), c.EndSession()):
            self.play(GM, command)

    def decide(self, actor, command, game, log):
        """As the table does: with none of the log at first, and more of it when the engine asks."""
        length, dice = 0, RandomDice(self.random)
        while True:
            history = History(log[max(0, len(log) - length) :], whole=length >= len(log))
            try:
                decision = decide(PACK, game, actor, command, dice, history)
            except HistoryNeeded:
                length = length * 4 + 2
            else:
                logged = msgspec.json.encode(decision.entry)
                assert all(msgspec.json.encode(die) in logged for die in dice.drawn), "a die was drawn and dropped"
                return decision

    def play(self, actor, command):
        before = self.game
        try:
            decision = self.decide(actor, command, before, self.log)
        except Refused:
            return
        finally:
            assert before == self.folded, "deciding changed the game that it was given"
        self.game = decision.game
        if entry := decision.entry:
            self.check_secrets(entry)
            self.count(command, entry)
            self.log.append(stored(entry))
            self.folded = fold(self.log[-1:], self.folded)
            if entry.number and not entry.continues:
                undone = self.decide(GM, c.Undo(), self.game, self.log)
                assert sheets(undone.game) == sheets(before), "an undo did not give back the sheets"

    # One rule, so that Hypothesis cannot switch off the families that deep states need.
    @rule(seed=st.integers())
    def someone_speaks(self, seed):
        self.random = Random(self.random.getrandbits(64) + seed)
        for family in self.random.choices(list(FAMILIES), list(FAMILIES.values()), k=3):
            command = family(Whims(self.random, PACK, self.game))
            speaker = self.random.choice(PLAYERS) if self.random.random() < 0.15 else GM
            self.play(speaker, command)
            self.sheets_are_sound()

    def sheets_are_sound(self):
        for figure in self.game.figures:
            assert 0 <= figure.hp <= figure.max_hp
            assert (figure.hp > 0) == (figure.status is Status.ACTIVE)
            assert all(hold.amount >= 0 for hold in figure.all(Hold))
            assert all(min(item.tags.ammo or 0, item.tags.uses or 0) >= 0 for item in figure.all(Item))
            assert all(item.count >= 1 for item in figure.all(Item))
            assert len({asset.slot for asset in figure.assets}) == len(figure.assets)
        for each in self.game.characters:
            assert min(each.xp, each.level - 1, each.tech_points, each.tactical_points, each.money) >= 0
            assert each.max_hp == each.base_hp + each.scores[PACK.body.hp_stat]
        assert len({figure.name for figure in self.game.figures}) == len(self.game.figures)
        assert all(prompt.open_choices for prompt in self.game.prompts)

    @invariant()
    def the_log_folds_to_the_snapshot(self):
        assert self.folded == stored(self.game)

    def check_secrets(self, entry):
        self.npc_ids |= {npc.id for npc in self.game.npcs}
        for event in entry.seen_by().all_events:
            assert not isinstance(getattr(event, "figure", None) or getattr(event, "npc", None), Npc)
            assert not isinstance(event, ev.EnemyRecalled)
            assert b'"secret"' not in msgspec.json.encode(event)
            if ev.subject_of(event) in self.npc_ids:
                assert not isinstance(event, ev.Adjusted)
                assert getattr(event, "regained", None) is None
                assert not isinstance(event, ev.Hit | ev.Healed) or event.after == ev.Condition(event.after.bar)
        shown = (
            each
            for each in (*entry.events, *(entry.rewind.shown if entry.rewind else ()))
            if isinstance(each, ev.Shown)
        )
        assert all(each.condition.hp is None for each in shown if each.who.id in self.npc_ids)
        assert entry.seen_by(is_gm=True) == entry

    def count(self, command, entry):
        reached.update({type(command), *(figure.status for figure in self.game.figures)})
        reached.update(event.choice for event in entry.events if isinstance(event, ev.Picked))
        for event in entry.events:
            reached.update(features_of(event))
        reached["secret"] += isinstance(command, c.RollDice) and command.secret
        is_a_yes = isinstance(command, c.Answer) and command.choice == "yes"
        reached["landed blow"] += is_a_yes and not entry.rewind and any(isinstance(e, ev.Hit) for e in entry.events)
        if entry.rewind:
            result = History(self.log, whole=True).result(entry.rewind.result)
            death = any(is_death_roll(result.events[place]) for place in entry.rewind.voided)
            earlier = entry.number < self.game.results
            reached["voided death"] += death and not entry.continues
            reached["amended death"] += death and isinstance(command, c.Amend)
            reached["earlier undo"] += earlier and isinstance(command, c.Undo)
            reached["earlier amend"] += earlier and isinstance(command, c.Amend)


def test_random_games_keep_the_books_straight():
    games = int(os.environ.get("GHOSTDICE_TEST_GAMES", "150"))
    run_state_machine_as_test(Table, settings=settings(max_examples=games, stateful_step_count=50))

    only_by_prompt = {
        c.Perform, c.OfferMoves, c.Continue, c.LandBlow, c.Claim, c.Build, c.TakeKit, c.OfferBonds, c.ResolveBond,
        c.Decline,
    }  # fmt: skip
    assert (DEEP_STATES | set(get_args(c.Command))) - only_by_prompt - set(+reached) == set()
