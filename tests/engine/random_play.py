"""Commands that a table might give in a game as it stands, drawn at random. Many deserve to be refused."""

from engine import commands as c
from engine.assets import Boost, Hold, Item, Until
from engine.dice import Die, Edge
from engine.pack.effects import Status
from engine.tags import Tags

NAMES = ("Mika", "도윤", "Bo", "Brute", "thug", "tank")
AMOUNTS = ("1", "4", "9", "25", "2d6", "1d4-3", "d10+8", "500d6")
MODIFIERS = (
    c.Modifier("+1", label="cover"),
    c.Modifier("-1d4"),
    c.Modifier("+1d6", on_damage=True),
    c.Modifier(edge=Edge.ADVANTAGE),
    c.Modifier(edge=Edge.DISADVANTAGE, on_damage=True),
)
GEAR = {
    "carbine": Tags(ranges=("near",), ammo=1, piercing=1),
    "pistol": Tags(ranges=("near",), ammo=1),
    "bomb": Tags(ranges=("near",), damage="+2", uses=1),
    "clip": Tags(ammo=2),
    "stiletto": Tags(ranges=("hand",), marks=("precise",), damage="+1"),
    "plate": Tags(armor=2),
    "patch": Tags(heals="1d6", uses=2, cures=True),
    "biscuits": Tags(marks=("ration",), uses=1),
}


class RandomDice:
    def __init__(self, random):
        self._random = random
        self.drawn = []

    def draw(self, sides, *, secret=False):
        origin = "secret" if secret else str(self._random.getrandbits(64))
        self.drawn.append(Die(sides, self._random.randint(1, sides), origin))
        return self.drawn[-1]


class Whims:
    """Each public method gives one command of a family."""

    def __init__(self, random, pack, game):
        self._random, self._pack, self._game = random, pack, game
        self._one = random.choice
        self._who = self._character()

    def _maybe(self, value, chance=0.3):
        return value if self._random.random() < chance else None

    def _figure(self):
        return self._one([figure.id for figure in self._game.figures] or [0])

    def _character(self):
        return self._maybe(self._figure(), 0.03) or self._one([each.id for each in self._game.characters] or [0])

    def _party(self):
        return self._maybe(tuple(each.id for each in self._game.characters), 0.15) or (self._who,)

    def _item(self):
        owner = self._game.find(self._who)
        return self._one([item.id for item in (owner.all(Item) if owner else ())] or [0])

    def _stat(self):
        return self._one(list(self._pack.stats))

    def _move(self):
        return self._one(
            [
                *self._pack.basic_moves,
                "squad_signal",
                "gamble",
                "gamble",
                "melee",
                "shoot",
                "discern",
                "hack",
                *["defend"] * 4,
            ]
        )

    def _attempt(self):
        return c.Attempt(
            self._move(),
            stat=self._maybe(self._stat(), 0.1),
            bonus=self._one((0, 0, 3)),
            target=self._maybe(self._figure()),
            weapon=self._maybe(self._item()),
            bare_handed=self._random.random() < 0.1,
            days=self._maybe(self._one((1, 3, 7)), 0.6),
            among=self._maybe(self._one(((), (self._figure(), self._figure()))), 0.15),
            at_all=self._random.random() < 0.2,
            is_thrown=self._random.random() < 0.1,
            aimed_at=self._one(("", "the lookout")),
            modifiers=self._maybe((self._one(MODIFIERS), self._one(MODIFIERS))) or (),
        )

    def _boost(self):
        boosts = (Boost(1), Boost(-2), Boost(2, move=self._move()), Boost(damage="+1d4"))
        return self._one(boosts)

    def _result(self):
        return self._maybe(self._game.results - self._random.randint(-1, 6), 0.6)

    def move(self):
        return c.Declare(self._who, (self._attempt(), self._attempt()), self._maybe("confirm", 0.1), acts=2)

    def answer(self):
        if not self._game.prompts:
            return c.Answer(0, "yes")
        prompt = self._maybe(self._one(self._game.prompts)) or self._game.prompts[-1]
        return self._maybe(c.Dismiss(prompt.id), 0.05) or c.Answer(prompt.id, self._one(prompt.choices).id)

    def spend(self):
        held = [(each.id, hold.move) for each in self._game.characters for hold in each.all(Hold) if hold.amount]
        who, move = self._one(held or [(self._who, "defend")])
        option = self._maybe(self._one(list(self._pack.moves[move].hold)), 0.9)
        return c.Spend(who, move, option, self._maybe(self._figure()), self._maybe(self._stat()))

    def harm(self):
        victims = self._maybe((self._figure(),)) or self._party()
        return c.Damage(victims, self._one(AMOUNTS), self._maybe(self._figure()), self._one((0, 2)))

    def mend(self):
        fallen = self._one([each.id for each in self._game.characters if not each.hp] or [self._who])
        heal = c.Heal(self._maybe((self._figure(),)) or (fallen,), self._one(AMOUNTS))
        return self._one((heal, heal, c.Revive(fallen, self._one(("", "a favour"))), c.PayDebt(self._who)))

    def undo(self):
        return c.Undo(self._result())

    def amend(self):
        bonus = self._one((-4, -1, 1, 4))
        aim = self._maybe(self._figure(), 0.15), self._maybe(self._one(list(GEAR)), 0.1)
        return c.Amend(self._result(), bonus, self._maybe(self._move()), self._maybe(self._stat(), 0.1), *aim)

    def things(self):
        who, other, gear = self._who, self._character(), self._one(list(GEAR))
        return self._one((
            c.AddItem(who, gear, GEAR[gear]),
            c.TakeItem(who, gear, GEAR[gear], self._one((1, 3)), self._one((0, 0, 40)), self._random.random() < 0.1),
            c.DropItem(who, self._item(), self._one((1, 2))),
            c.GiveItem(who, self._item(), other, self._one((1, 1, 2))),
            c.DrawWeapon(who, self._item()),
            c.ChangeMoney(who, self._one((-30, 0, 100, 100))),
            c.Pay(who, other, self._one((1, 60))),
            c.UseItem(who, self._item(), self._maybe(self._figure())),
            c.Reload(who, self._maybe(self._item())),
        ))  # fmt: skip

    def own_affairs(self):
        who, other = self._who, self._character()
        scores = self._maybe(dict.fromkeys(self._pack.stats, 12)) or {}
        return self._one((
            c.Join(self._one(NAMES), scores, may_be_second=self._random.random() < 0.5),
            c.Describe(who, self._one(("looks", "portrait")), self._one(("", "tall"))),
            c.Ready(who, (c.Attempt("shoot", target=self._maybe(self._figure())),), ("$cue_moving",)),
            c.OfferOrder(who),
            c.WriteBond(who, other, "We go way back."),
            c.ProposeResolving(who, other, self._maybe(2)),
            c.LevelUp(who, self._maybe("con", 0.6)),
            c.RollDice(self._one(AMOUNTS), stat=self._maybe(self._stat()), secret=self._random.random() < 0.7),
            c.Stop(who, "hack"),
            c.StandDown(who),
            c.Retire(who, returns=self._random.random() < 0.5),
        ))  # fmt: skip

    def books(self):
        who, party, figure, number = self._who, self._party(), self._figure(), self._random.randint(0, 20)
        until = self._one((None, Until(hurt=True), Until(stops="hack"), Until(label="fog")))
        fields = ("hp", "xp", "level", "armor", "base_hp", "tech_points", "tactical_points")
        return self._one((
            c.Call(party, self._attempt()),
            c.Debilitate(party, self._stat()),
            c.Cure(party, self._maybe(self._stat())),
            c.GrantBonus(party, self._boost(), until),
            c.EndBonus(party, self._one(("", "fog", "defend"))),
            c.GrantTech(who, "Eagle Eye", self._boost(), cost=self._one((0, 1))),
            c.AwardXp(party, self._one((-3, 1, 9))),
            c.SetScore(who, "con", number),
            c.SetNumber(figure, self._one(fields), number),
            c.SetNumber(figure, self._one(fields), number - 10, is_change=True),
            c.SetDamage(figure, self._one(AMOUNTS)),
            c.Together(tuple(c.SetNumber(each, "hp", number) for each in party)),
            c.Rename(figure, self._one(NAMES)),
            c.ForceStatus(figure, self._one(list(Status))),
        ))  # fmt: skip

    def learn(self):
        who, move = self._who, self._one(("momentum", "momentum", "heavy_hands", "wrecking_hands", "buddy_drill"))
        gift = c.LearnMove(who, move, as_gift=True)
        return self._one(
            (gift, gift, c.LearnMove(who, self._maybe(move, 0.5)), c.ForgetMove(who, move), c.LevelUp(who, "str"))
        )

    def stage(self):
        name, figure = self._one(NAMES), self._figure()
        return self._one((
            c.AddNpc(name, self._maybe(9), damage=self._maybe("d6"), count=self._one((1, 2))),
            c.AddNpc(name, 14, prepare=True),
            c.AddNpc(name, 3, tags=Tags(marks=("object",))),
            c.SetRange((figure,), self._one(list(self._pack.ranges))),
            c.Remove((figure,)),
            c.StartScene(self._one(("", "The docks"))),
            c.SetClock("Flood", self._maybe(self._one((0, 2, 4)), 0.5), self._one((-1, 0, 3))),
            c.EndSession(),
            c.Petition("link", {}),
            c.Rebook(self._result() or 1, (self._figure(),), self._maybe(self._one(AMOUNTS))),
            c.Propose((c.Proposal(self.harm(), (self.harm(),)), c.Proposal(c.AddNpc(name, like="ordinary")))),
            c.Propose((c.Proposal(c.AddNpc(name, like="weak", looks=("in a long coat",))),)),
        ))  # fmt: skip
