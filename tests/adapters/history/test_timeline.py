"""Each audience is given all that it may see, in order, and nothing else."""

import random
from collections import Counter
from dataclasses import dataclass, replace

import pytest

from adapters.history import timeline as timelines
from adapters.history.timeline import Audience, Bookmark, RecordMoment, TalkMoment, Timeline
from engine import events as ev
from parser.text import Format
from parser.text.formatting import Formatted
from tools.harness.table import person

SPOILER = (Formatted(0, 4, Format.SPOILER),)


@dataclass(frozen=True)
class Fact:
    """Something that was typed, and who may learn it. It is worked out from the game, not from what was stored."""

    words: str
    rooms: frozenset[str]


def words_in(moments):
    found = []
    for moment in moments:
        if isinstance(moment, TalkMoment):
            assert moment.talk.formatting == SPOILER
            found.append(moment.talk.text)
        elif entry := moment.record.entry:
            found += [event.label for event in entry.events if isinstance(event, ev.DiceRolled)]
    return found


async def followed(timeline):
    moments, bookmark = [], timeline.audience.start
    while not timeline.is_at_end(bookmark):
        page, bookmark = await timeline.page(bookmark)
        moments += page
    return moments


async def play(venue, den, chance):
    """A random game in which an annex is linked and then unlinked. Gives its facts and its audiences."""
    rooms, facts, audiences, is_relaying = {"den": den}, [], {}, True
    annex, linking, unlinking = venue.room("annex"), chance.randrange(5, 15), chance.randrange(30, 40)
    for step in range(45):
        if step == linking:
            rooms["annex"] = await den.link(annex)
            audiences["annex"] = Audience((await den.loaded()).campaign.seat(annex.room.id))
        if step == unlinking:
            await den.say("gm", "/unlink 2")
            loaded = await den.loaded()
            audiences["annex"] = replace(audiences["annex"], until=Bookmark(loaded.position, loaded.last_talk))
            del rooms["annex"]
        name, words = chance.choice(sorted(rooms)), f"fact {step} here"
        match chance.choice(["talk", "talk", "talk", "roll", "secret", "relay"]):
            case "talk":
                await rooms[name].say("gm", words, formatting=SPOILER)
                facts.append(Fact(words, frozenset(rooms if is_relaying else [name])))
            case "roll":
                await rooms[name].say("Ada", f"/roll d6 {words}")
                facts.append(Fact(words, frozenset(rooms)))
            case "secret":
                await rooms[name].say("Ada", f"/secret d6 {words}")
                facts.append(Fact(words, frozenset()))
            case "relay":
                is_relaying = not is_relaying
                await den.say("gm", f"/relay {'on' if is_relaying else 'off'}")
    campaign = (await den.loaded()).campaign
    seat = campaign.seat(den.room.id)
    return facts, audiences | {"den": Audience(seat), "gm": Audience(seat, campaign.gms[0])}


@pytest.mark.parametrize("seed", range(8))
async def test_no_audience_is_given_what_it_may_not_see(venue, room, monkeypatch, seed):
    chance = random.Random(seed)
    monkeypatch.setattr(timelines, "PAGE_SIZE", chance.randint(1, 6))
    facts, audiences = await play(venue, room, chance)
    for name, audience in audiences.items():
        allowed = [fact.words for fact in facts if name == "gm" or name in fact.rooms]
        timeline = Timeline(venue.repository, await room.loaded(), audience)
        assert words_in(await followed(timeline)) == allowed
        whole = [moment async for page in timeline.unfiltered_pages() for moment in page]
        assert words_in(timeline.audience.corrected(whole, "brain_death")) == allowed
        assert words_in(await timeline.between(0, timeline.end.position, 1_000)) == allowed
        assert words_in(await timeline.latest(100)) == allowed
        assert set(words_in(await timeline.latest(4))) <= set(allowed)
    for name in ("den", "annex"):
        sent = "\n".join(each.text for each in venue.room(name).posted)
        assert [fact for fact in facts if fact.words in sent and name not in fact.rooms] == []


async def timeline_of(room):
    loaded = await room.loaded()
    return Timeline(room.venue.repository, loaded, Audience(loaded.campaign.seat(room.room.id)))


async def test_the_latest_moments_cost_two_reads_and_include_talk_since_the_snapshot(venue, room, monkeypatch):
    await room.say("Ada", "/roll d6 the lock")
    timeline, reads = await timeline_of(room), Counter()
    for number in range(20):
        await room.say("gm", f"line {number}", formatting=SPOILER)

    def counted(call):
        async def read(*arguments):
            reads[call.__name__] += 1
            return await call(*arguments)

        return read

    for name in ("read_log", "read_talk"):
        monkeypatch.setattr(venue.store, name, counted(getattr(venue.store, name)))
    assert words_in(await timeline.latest(2)) == ["line 18", "line 19"]
    assert reads == {"read_log": 1, "read_talk": 1}


async def test_a_secret_is_opened_only_for_its_readers(room):
    await room.say("Ada", "/secret d6 the lock")
    timeline, campaign = await timeline_of(room), (await room.loaded()).campaign
    [moment] = await timeline.latest(1)
    assert (type(moment), moment.has_secrets, words_in([moment])) == (RecordMoment, True, [])
    for name, may_read in {"Ada": True, "gm": True, "Bo": False}.items():
        entry = await timeline.secret_at(moment.position, campaign.player_with(person(name).account))
        assert ("the lock" in repr(entry)) is may_read
