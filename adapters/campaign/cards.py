"""A message of ours as it was worded, with its prompts, so that it can be answered and edited weeks later."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from adapters.campaign.codec import FORMAT
from adapters.ids import CampaignId, MessageId
from adapters.platform.views import Button, Line, Span, Style, View
from engine.ids import PromptId

SECRETS, NUMBERS = "secrets", "numbers"
"""What a button's token names if not a prompt: the secrets of the record at a position, or an NPC's numbers."""


def token(campaign: CampaignId, subject: PromptId | str, place: int) -> str:
    return f"{campaign}:{subject}:{place}"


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


class Card(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    lines: tuple[Line, ...] = ()
    questions: tuple[Question, ...] = ()
    secret_button: Button | None = None
    result: int | None = None
    reply_to: MessageId | None = None
    thread: MessageId | None = None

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

    def view(self) -> View:
        buttons = [
            button
            for question in self.questions
            for choice, button in question.buttons.items()
            if question.ending is None and choice not in question.picked
        ]
        lines = (*self.lines, *(line for question in self.questions for line in _shown(question)))
        return View(lines, (*buttons, *filter(None, [self.secret_button])))


def card(lines: list[Line], *questions: Question, secret_button: Button | None = None) -> Card:
    return Card(format=FORMAT, lines=tuple(lines), questions=questions, secret_button=secret_button)


def _shown(question: Question) -> Iterator[Line]:
    yield from question.lines
    for choice in question.picked:
        yield (Span(f"✔ {question.buttons[choice].label}", Style.SOFT),)
    if question.ending and not question.picked:
        yield (Span(question.ending, Style.SOFT),)
