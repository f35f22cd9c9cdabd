"""In random games, every search, journal and recap gives each reader all that is theirs to find, and nothing else."""

import random
import re
from dataclasses import dataclass

import pytest

from adapters.platform.events import Edit, Retraction
from tests.support.long_games import fill_segment
from tools.harness.table import SCORES, Venue, person

PEOPLE = ("gm", "Ada", "Bo")
NARRATION = "It has rained on the harbour for nine days, and the name that is painted on the last boat is"
RECAPS = ("/recap", "/recap scene", "/recap last scene", "/recap scene 1", "/recap session", "/recap 2 days")
WORD = re.compile(r"zq[a-z]{2}")


@dataclass
class Fact:
    """Who may learn a word. It is worked out from what was typed, not from what was stored."""

    rooms: frozenset[str] = frozenset()
    people: frozenset[str] = frozenset()
    is_talk: bool = False


class RandomGame:
    def __init__(self, den, chance):
        self.venue, self.chance, self.rooms = den.venue, chance, {"den": den}
        self.facts, self.messages, self.is_relaying, self.is_keeping = {}, [], True, True

    def private(self, name):
        return self.venue.room(f"chat-{name}", private=True)

    def word(self, fact):
        word = "zq" + "".join("bcfhjkmnpr"[int(digit)] for digit in f"{len(self.facts):02}")
        self.facts[word] = fact
        return word

    async def write(self, room, name, opening, fact):
        message = room.message(name, f"{opening} {(word := self.word(fact))}")
        await room.deliver(message)
        assert not room.receipt.refused
        self.messages.append((room, message, opening, word))

    async def step(self):
        place, name = self.chance.choice(sorted(self.rooms)), self.chance.choice(PEOPLE)
        room, heard = self.rooms[place], frozenset(self.rooms if self.is_relaying else [place])
        either = self.chance.choice([room, self.private(name)])
        kinds = ["talk"] * 4 + ["note", "note", "secret", "whisper", "spoiler", "relay", "revise", "revise", "story"]
        match self.chance.choice([*kinds, "narration", "narration", "scene"]):
            case "narration":
                fact = Fact(heard, frozenset(["gm"]), is_talk=True) if self.is_keeping else Fact()
                await self.write(room, "gm", NARRATION, fact)
            case "scene":
                await room.say("gm", "/scene Elsewhere")
            case "talk":
                fact = Fact(heard, frozenset(["gm"]), is_talk=True) if self.is_keeping else Fact()
                await self.write(room, name, "((the weather is", fact)
            case "note":
                await self.write(room, name, "/note the mark is", Fact(heard, frozenset(["gm"])))
            case "secret":
                await self.write(either, name, "/note secret the mark is", Fact(people=frozenset(["gm", name])))
            case "whisper":
                await self.write(self.private("gm"), "gm", "/whisper Bo it is", Fact(people=frozenset(["gm", "Bo"])))
            case "spoiler":
                await room.say(name, f"((the weather is ||{self.word(Fact())}||))")
            case "relay":
                self.is_relaying = not self.is_relaying
                await room.say("gm", f"/relay {'on' if self.is_relaying else 'off'}")
            case "story" if not self.is_keeping or self.chance.random() < 0.4:
                self.is_keeping = not self.is_keeping
                await room.say("gm", f"/story {'keep' if self.is_keeping else 'off'}")
                self.facts |= {word: Fact() for word, fact in self.facts.items() if fact.is_talk}
            case "revise" if self.messages:
                await self.revise(*self.messages.pop(self.chance.randrange(len(self.messages))))

    async def revise(self, room, message, opening, word):
        fact, self.facts[word] = self.facts[word], Fact()
        if self.chance.random() < 0.5:
            await room.deliver(Retraction(room.room, f"retract {word}", message.id))
        else:
            await room.deliver(
                Edit(room.room, f"edit {word}", message.sender, message.id, f"{opening} {self.word(fact)}")
            )

    async def shown(self, room, name, command):
        """The words that the room is given, and those that go to the asker alone. A covered spoiler gives none."""
        self.venue.platform.whispers.clear()
        spans = (span for each in await room.say(name, command) for line in each.view.lines for span in line)
        assert {account for account, _ in self.venue.platform.whispers} <= {person(name).account}
        whispered = " ".join(text for _, text in self.venue.platform.whispers)
        return set(WORD.findall(" ".join(span.text for span in spans if span.style != "spoiler"))), whispered


@pytest.mark.parametrize("seed", range(6))
async def test_everyone_finds_what_is_theirs_and_nothing_else(seed):
    chance = random.Random(seed)
    async with Venue(has_buttons=bool(seed % 2)) as venue:
        game = RandomGame(den := await venue.game(), chance)
        for step in range(36):
            if step == 10:
                game.rooms["annex"] = await den.link(venue.room("annex"))
            if step == 24 and game.is_keeping:
                await fill_segment(den)
            await game.step()
        den.kick("Bo")  # who now has only the annex's history
        game.rooms["annex"].kick("Ada")
        views = [(room, "gm", place, None) for place, room in game.rooms.items()]
        views += [(den, "Ada", "den", None), (game.private("gm"), "gm", None, "gm")]
        views += [(game.private("Ada"), "Ada", "den", "Ada"), (game.private("Bo"), "Bo", "annex", "Bo")]
        for room, name, place, reader in views:
            allowed = {word for word, fact in game.facts.items() if place in fact.rooms or reader in fact.people}
            for word, fact in game.facts.items():
                shown, whispered = await game.shown(room, name, f"/find {word}")
                assert shown == allowed & {word}, (word, name, place)
                assert word not in whispered or name in fact.people
            numbers = range(1, (await den.loaded()).campaign.last_note + 1)
            for command in ("/note", *RECAPS, "/find weather", "/find mark", *(f"/note {each}" for each in numbers)):
                assert (await game.shown(room, name, command))[0] <= allowed, (command, name, place)
            await room.say(name, "/replay markdown")  # in private, a player gets their room's copy
            published = set(WORD.findall(venue.platform.files.pop().data.decode()))
            assert published == {word for word in allowed if reader == "gm" or place in game.facts[word].rooms}
        game.rooms["annex"].kick("Bo")
        for command in ("/note", *RECAPS, "/find weather", "/find mark"):
            assert await game.shown(game.private("Bo"), "Bo", command) == (set(), "")


@pytest.mark.parametrize("seed", range(6))
async def test_no_previously_tells_a_room_what_it_may_not_see(seed):
    async with Venue(has_buttons=bool(seed % 2)) as venue:
        game = RandomGame(den := await venue.game(), random.Random(seed))
        await den.say("gm", "/scene The harbour")
        await den.say("Ada", "/away")
        for step in range(30):
            if step == 10:
                game.rooms["annex"] = await den.link(venue.room("annex"))
            await game.step()
        for place, room in game.rooms.items():
            await game.write(
                room, "gm", "/note the last mark is", Fact(frozenset(game.rooms if game.is_relaying else [place]))
            )
            allowed = {word for word, fact in game.facts.items() if place in fact.rooms}
            await room.say("gm", "/endsession")
            told = [
                await game.shown(room, "gm", "/scene Another day"),
                await game.shown(room, f"New{place}", f"/join New{place} {SCORES}"),
                await game.shown(room, "Ada", "/away off"),
            ]
            assert told[0][0]
            assert told[1][0]
            assert all(shown <= allowed and not WORD.search(whispered) for shown, whispered in told), place
