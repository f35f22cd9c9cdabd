"""A story as one message. Every sentence of it is the GM's own, a note's, or a result's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from adapters.history.story import Story, first_narration, turning_results, weight
from adapters.history.timeline import TalkMoment
from adapters.platform.views import Line, Span, fold_if_long
from adapters.render import entries, sheets
from adapters.render.quotations import Quoter
from adapters.render.voice import Voice, yes_no
from engine import events as ev
from engine.assets import Debt
from engine.game import Game


class Length(NamedTuple):
    """The most of each kind that is shown."""

    scenes: int
    results: int
    clues: int
    quotes_every_scene: bool


SHORT, FULL = Length(4, 4, 3, quotes_every_scene=False), Length(8, 10, 5, quotes_every_scene=True)


def story_lines(quoter: Quoter, heading: Sequence[Line], story: Story, length: Length, game: Game | None) -> list[Line]:
    """With a `game`, it ends with the clocks and debts as they stand."""
    voice = quoter.voice
    lines = [
        *_scenes(quoter, story, length),
        *_clues(quoter, story, length.clues),
        *(_loose_ends(voice, game) if game else ()),
    ]
    return [
        *fold_if_long([*heading, *(lines or voice.lines("recap-empty"))], shown=len(heading)),
        *(voice.lines("history-damaged") if story.is_damaged else ()),
    ]


def _scenes(quoter: Quoter, story: Story, length: Length) -> Iterator[Line]:
    voice, scenes = quoter.voice, story.scenes[-length.scenes :]
    turning = turning_results(scenes, length.results)
    if left_out := len(story.scenes) - len(scenes):
        yield from voice.aside("recap-earlier-scenes", count=left_out)
    opening: TalkMoment | None = None
    for scene in scenes:
        if scene.title or scene is not scenes[0]:
            yield from voice.heading("scene", title=scene.title, titled=yes_no(scene.title))
        if opening := first_narration(scene.gm_lines) if length.quotes_every_scene else None:
            yield from quoter.excerpt(opening.talk)
        yield from (_result(voice, entry) for entry in scene.results if entry.number in turning)
    if scenes and (last_words := first_narration(reversed(scenes[-1].gm_lines))) and last_words is not opening:
        yield from quoter.excerpt(last_words.talk)


def _result(voice: Voice, entry: ev.Entry) -> Line:
    """On one line: who did what, and what came of it, without the sums."""
    [heading, *_], parts = entries.entry_lines(voice, entry), list[Line]()
    for event in filter(weight, entry.events):
        if isinstance(event, ev.MoveMade):
            parts += voice.lines(f"outcome-{event.outcome}")
        else:
            parts += entries.entry_lines(voice, ev.Entry((event,)))[:1]
    said = "".join(span.text for span in heading)
    news = (part for part in parts if "".join(span.text for span in part).lstrip("⏱⭐ ") not in said)
    return (*heading, *(span for part in news for span in (Span(" · "), *part)))


def _clues(quoter: Quoter, story: Story, most: int) -> Iterator[Line]:
    """The latest. A note is what someone chose to keep, so notes come before the GM's answers."""
    notes = story.notes[-most:]
    discoveries = story.discoveries[::-1][: most - len(notes)][::-1]
    for note in notes:
        yield from quoter.note(note)
    for each in discoveries:
        yield from quoter.voice.heading("recap-discovery", move=quoter.voice.move(each.move), who=each.who)
        yield from quoter.excerpt(each.answers[0].talk)
    if left_out := len(story.notes) + len(story.discoveries) - len(notes) - len(discoveries):
        yield from quoter.voice.aside("recap-more-clues", count=left_out)


def _loose_ends(voice: Voice, game: Game) -> Iterator[Line]:
    yield from (sheets.clock_line(voice, clock) for clock in game.clocks)
    for character in game.living:
        for debt in character.all(Debt):
            yield from voice.lines("recap-debt", who=character.name, what=debt.text)
