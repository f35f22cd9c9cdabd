"""A message of ours as it was worded, with its prompts, so that it can be answered and edited weeks later."""

import dataclasses
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from adapters.campaign.codec import FORMAT
from adapters.ids import CampaignId, MessageId
from adapters.platform.views import Button, Line, Span, Style, View
from engine.commands import Answer
from engine.ids import PromptId

SECRETS, NUMBERS = "secrets", "numbers"
"""What a button's token names if not a prompt: the secrets of the record at a position, or an NPC's numbers."""
JOIN = Answer(PromptId(0), "join")
"""What the welcome's button answers. It is open to everyone for good, so it is no prompt of the game's."""


def token(campaign: CampaignId, subject: PromptId | str, place: int) -> str:
    return f"{campaign}:{subject}:{place}"


def join_token(campaign: CampaignId) -> str:
    return token(campaign, JOIN.prompt, 0)


class Question(Struct, frozen=True, omit_defaults=True):
    prompt: PromptId
    lines: tuple[Line, ...]
    buttons: dict[str, Button]
    """By choice id."""
    picked: tuple[str, ...] = ()
    ending: str | None = None
    """What is shown once it is closed, if nothing was picked."""
    disposable: bool = False
    """Declining it leaves nothing worth reading."""
    tag: str = ""
    """The result or the character that it is about, which sets its choices apart in a merged card."""
    after: tuple[Line, ...] = ()
    """What was joined to the card after it."""


class Card(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    lines: tuple[Line, ...] = ()
    questions: tuple[Question, ...] = ()
    secret_button: Button | None = None
    result: int | None = None
    reply_to: MessageId | None = None
    thread: MessageId | None = None
    is_merged: bool = False
    merged_results: tuple[int, ...] = ()
    """If there are several, the card has no `result`."""
    merged_secret_buttons: tuple[Button, ...] = ()

    @property
    def results(self) -> tuple[int, ...]:
        return (self.result,) if self.result else self.merged_results

    @property
    def secret_buttons(self) -> tuple[Button, ...]:
        return (self.secret_button,) if self.secret_button else self.merged_secret_buttons

    @property
    def last_number(self) -> int:
        return max((button.number or 0 for each in self.questions for button in each.buttons.values()), default=0)

    @property
    def is_open(self) -> bool:
        return any(question.ending is None for question in self.questions)

    def choice_numbered(self, number: int) -> tuple[PromptId, str] | None:
        for question in self.questions:
            for choice, button in question.buttons.items():
                if button.number == number:
                    return question.prompt, choice
        return None

    def with_question(self, prompt: PromptId, *, picked: str | None = None, ending: str | None = None) -> "Card":
        def changed(question: Question) -> Question:
            picks = tuple(dict.fromkeys(filter(None, (*question.picked, picked))))
            return replace(question, picked=picks, ending=question.ending if ending is None else ending)

        return replace(
            self, questions=tuple(changed(each) if each.prompt == prompt else each for each in self.questions)
        )

    def joined(self, other: "Card") -> "Card":
        """One card with `other` below this one. Its choices are numbered on, so that none of ours changes."""
        gap: tuple[Line, ...] = ((),) if self.questions or self.results or other.questions or other.results else ()
        lines, questions = self.lines, list(self.questions)
        if questions:
            questions[-1] = replace(questions[-1], after=(*questions[-1].after, *gap, *other.lines))
        else:
            lines = (*lines, *gap, *other.lines)
        results = tuple(dict.fromkeys((*self.results, *other.results)))
        return replace(
            self,
            lines=lines,
            questions=(*questions, *(_renumbered(each, self.last_number) for each in other.questions)),
            result=results[0] if len(results) == 1 else None,
            secret_button=None,
            is_merged=True,
            merged_results=results,
            merged_secret_buttons=(*self._named_secret_buttons(), *other._named_secret_buttons()),
        )

    def _named_secret_buttons(self) -> tuple[Button, ...]:
        if (button := self.secret_button) and self.result:
            return (dataclasses.replace(button, label=f"{button.label} #{self.result}"),)
        return self.secret_buttons

    def view(self) -> View:
        needs_tags = self.is_merged and (len(self.results) > 1 or len({each.tag for each in self.questions}) > 1)
        buttons = [
            _tagged(button, question.tag) if needs_tags else button
            for question in self.questions
            for choice, button in question.buttons.items()
            if question.ending is None and choice not in question.picked
        ]
        lines = (*self.lines, *(line for question in self.questions for line in _shown(question)))
        return View(lines, (*buttons, *self.secret_buttons))


def card(lines: list[Line], *questions: Question, secret_button: Button | None = None) -> Card:
    return Card(format=FORMAT, lines=tuple(lines), questions=questions, secret_button=secret_button)


def _renumbered(question: Question, by: int) -> Question:
    buttons = {
        choice: dataclasses.replace(button, number=button.number and button.number + by)
        for choice, button in question.buttons.items()
    }
    return replace(question, buttons=buttons)


def _tagged(button: Button, tag: str) -> Button:
    is_plain = tag and not button.label.startswith(f"{tag}: ")
    return dataclasses.replace(button, label=f"{tag}: {button.label}") if is_plain else button


def _shown(question: Question) -> Iterator[Line]:
    yield from question.lines
    for choice in question.picked:
        yield (Span(f"✔ {question.buttons[choice].label}", Style.SOFT),)
    if question.ending and not question.picked:
        yield (Span(question.ending, Style.SOFT),)
    yield from question.after
