"""The log's records, and how they fold into a snapshot. All of this is stored: a stored name never changes."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from adapters.campaign.model import Boundary, Campaign, LinkCode, Options, Player, Seat, Streak, Tip, Wait
from adapters.ids import AccountId, MessageId, RoomId
from engine.events import Entry
from engine.folding import fold
from engine.game import Game
from engine.ids import PlayerId, PromptId
from parser.text.formatting import Formatted
from parser.tuning import Leaning
from parser.vocabulary import Lesson

_STREAKS_KEPT = 200
_Saved = TypeVar("_Saved", Player, Seat)


class _CampaignEvent(Struct, frozen=True, omit_defaults=True, tag_field="event"):
    """A change to the table around the game."""


class PackPinned(_CampaignEvent, frozen=True, tag="pack"):
    digest: str
    settles: bool = False
    """Whether the results so far can no longer be undone or amended."""


class SeedCommitted(_CampaignEvent, frozen=True, tag="seed"):
    number: int
    digest: str


class SeedRevealed(_CampaignEvent, frozen=True, tag="seed_revealed"):
    number: int
    seed: str
    results: int
    """The number of the latest result, so that a proof cannot quietly end short of it."""


class FingerprintPosted(_CampaignEvent, frozen=True, tag="fingerprint"):
    number: int
    """That of the seed whose revealing ends what it covers."""
    digest: str


class Deleted(_CampaignEvent, frozen=True, tag="deleted"):
    """It leaves only the seats, whose rooms are still to be told. With no seed, no transaction can begin."""


class PlayerSaved(_CampaignEvent, frozen=True, tag="player"):
    player: Player


class PlayerDropped(_CampaignEvent, frozen=True, tag="player_dropped"):
    player: PlayerId


class SeatSaved(_CampaignEvent, frozen=True, tag="seat"):
    seat: Seat


class SeatDropped(_CampaignEvent, frozen=True, tag="seat_dropped"):
    seat: int


class OptionsSaved(_CampaignEvent, frozen=True, tag="options"):
    options: Options


class LinkCodeSaved(_CampaignEvent, frozen=True, tag="invitation"):
    link_code: LinkCode | None = field(name="invitation")


class LessonsSaved(_CampaignEvent, frozen=True, tag="lessons"):
    added: tuple[Lesson, ...] = ()
    removed: tuple[Lesson, ...] = ()


class LeaningsSaved(_CampaignEvent, frozen=True, tag="leanings"):
    leanings: dict[str, Leaning]


class StreakSaved(_CampaignEvent, frozen=True, tag="habit"):
    wording: str
    habit: Streak


class NoteKept(_CampaignEvent, frozen=True, tag="note"):
    """The note's words are stored beside the log, so that they can be erased."""

    number: int
    whispered_to: PlayerId | None = None


class NoteRemoved(_CampaignEvent, frozen=True, tag="note_removed"):
    number: int


class EveningEnded(_CampaignEvent, frozen=True, tag="evening_ended"):
    """It is recorded again if the GM goes on narrating."""


class EveningBegun(_CampaignEvent, frozen=True, tag="evening_begun"):
    recapped: bool = False
    """Whether each room is told what happened in the last one."""


class Arrived(_CampaignEvent, frozen=True, tag="arrived"):
    """Someone has joined, or is back. The room where they did so is told the story so far."""

    player: PlayerId
    is_new: bool = False


class PauseSet(_CampaignEvent, frozen=True, tag="pause"):
    is_paused: bool


class BoundariesSaved(_CampaignEvent, frozen=True, tag="boundaries"):
    boundaries: tuple[Boundary, ...]


class Owed(StrEnum):
    """What the story needs from someone, prompts aside."""

    NARRATION = auto()
    """From the GM, of results."""
    NEXT_POST = auto()
    """From the GM, since everyone else has posted."""
    ACTION = auto()
    """From a player whom the GM has asked what they do."""
    POST = auto()
    """From a player who has not posted since the GM did."""


class Turn(Struct, frozen=True, omit_defaults=True):
    owed: Owed
    since: int
    results: tuple[int, ...] = ()


class Awaited(Struct, frozen=True, omit_defaults=True):
    player: PlayerId
    prompts: int
    turn: Turn | None = None


class Reminded(_CampaignEvent, frozen=True, tag="reminded"):
    prompts: tuple[PromptId, ...]
    awaited: tuple[Awaited, ...]


class TipGiven(_CampaignEvent, frozen=True, tag="tip"):
    tip: Tip


class News(StrEnum):
    STARTED = auto()
    RECLAIMED = auto()
    LINKED = auto()
    UNLINKED = auto()
    GM_ADDED = auto()
    GM_REMOVED = auto()
    ACCOUNTS_JOINED = auto()
    AWAY = auto()
    BACK = auto()
    MODE = auto()
    RELAY = auto()
    APPROVAL = auto()
    KEEPING = auto()
    TERM_LIFTED = auto()
    REMINDERS = auto()
    TAUGHT = auto()
    FORGOTTEN = auto()
    MOVE_ADDED = auto()
    MOVE_REWRITTEN = auto()
    MOVE_REMOVED = auto()
    PACK = auto()
    SEED_REVEALED = auto()
    SEED_RENEWED = auto()
    DICE_CHECKED = auto()
    DICE_LISTED = auto()
    DICE_SUSPECT = auto()
    FINGERPRINT = auto()
    IMPORTED = auto()
    DELETED = auto()
    PAUSED = auto()
    RESUMED = auto()
    BOUNDARY_ADDED = auto()
    BOUNDARY_REMOVED = auto()


class Announced(_CampaignEvent, frozen=True, tag="announced"):
    news: News
    details: dict[str, str] = {}


CampaignEvent = (
    PackPinned | SeedCommitted | PlayerSaved | PlayerDropped | SeatSaved | SeatDropped | OptionsSaved
    | LinkCodeSaved | LessonsSaved | StreakSaved | Reminded | Announced | SeedRevealed | FingerprintPosted | Deleted
    | TipGiven | NoteKept | NoteRemoved | EveningEnded | EveningBegun | Arrived | PauseSet | BoundariesSaved
    | LeaningsSaved
)  # fmt: skip


class Origin(Struct, frozen=True, omit_defaults=True):
    """The message that a record answers."""

    room: RoomId
    message: MessageId | None = None
    thread: MessageId | None = None


class Record(Struct, frozen=True, omit_defaults=True):
    format: int
    at: int
    """Seconds since 1970."""
    origin: Origin | None = None
    player: PlayerId | None = None
    entry: Entry | None = None
    campaign_events: tuple[CampaignEvent, ...] = field(default=(), name="arrangements")


class Talk(Struct, frozen=True, omit_defaults=True):
    """A line of talk: what someone wrote in a room. It is kept beside the log, so that it can be erased."""

    format: int
    at: int
    room: RoomId
    account: AccountId
    name: str
    text: str
    character: str | None = None
    is_gm: bool = False
    emoted: bool = False
    relayed: bool = True
    """Whether the other rooms may see it: the GM's setting at the time when it was said."""
    formatting: tuple[Formatted, ...] = ()
    in_pause: bool = False
    """Said while the scene was paused, and so no part of any recap or replay."""


def fold_records(campaign: Campaign, records: Iterable[Record]) -> Campaign:
    for record in records:
        if record.entry:
            campaign.game = fold([record.entry], campaign.game)
            campaign.waits = {
                prompt.id: campaign.waits.get(prompt.id, Wait(record.at, record.at))
                for prompt in campaign.game.prompts
                if not prompt.optional
            }
        if Deleted() in record.campaign_events:
            campaign.seed, campaign.players, campaign.link_code = 0, [], None
            campaign.game, campaign.waits, campaign.boundaries = Game(), {}, ()
        for event in record.campaign_events:
            _apply(campaign, event, record.at)
            _apply_to_play(campaign, event, record.at)
    return campaign


def _saved(campaign: Campaign, each: list[_Saved], new: _Saved) -> list[_Saved]:
    campaign.serial = max(campaign.serial, new.id)
    by_id = {saved.id: saved for saved in each} | {new.id: new}
    return list(by_id.values())


def _apply_to_roster(campaign: Campaign, event: PlayerSaved | PlayerDropped | SeatSaved | SeatDropped) -> None:
    match event:
        case PlayerSaved(player):
            campaign.players = _saved(campaign, campaign.players, player)
        case PlayerDropped(dropped):
            campaign.players = [player for player in campaign.players if player.id != dropped]
        case SeatSaved(seat):
            campaign.seats = _saved(campaign, campaign.seats, seat)
        case SeatDropped(vacated):
            campaign.seats = [seat for seat in campaign.seats if seat.id != vacated]


def _apply(campaign: Campaign, event: CampaignEvent, at: int) -> None:
    match event:
        case PackPinned(digest, settles):
            campaign.pack = digest
            campaign.settled = campaign.game.results if settles else campaign.settled
        case SeedCommitted(number):
            campaign.seed = number
        case PlayerSaved() | PlayerDropped() | SeatSaved() | SeatDropped():
            _apply_to_roster(campaign, event)
        case OptionsSaved(options):
            campaign.options = options
        case NoteKept(number):
            campaign.last_note = number
        case LinkCodeSaved(link_code):
            campaign.link_code = link_code
        case LessonsSaved(added, removed):
            campaign.lessons = (*(lesson for lesson in campaign.lessons if lesson not in removed), *added)
        case LeaningsSaved(leanings):
            campaign.leanings = leanings
        case StreakSaved(wording, habit):
            older = [pair for pair in campaign.habits.items() if pair[0] != wording]
            campaign.habits = dict([*older, (wording, habit)][-_STREAKS_KEPT:])
        case Reminded() | TipGiven():
            _count_nudge(campaign, event, at)


def _apply_to_play(campaign: Campaign, event: CampaignEvent, at: int) -> None:
    match event:
        case EveningEnded():
            campaign.resting_since = at
        case EveningBegun():
            campaign.resting_since = None
        case PauseSet(is_paused):
            campaign.is_paused = is_paused
        case BoundariesSaved(boundaries):
            campaign.boundaries = boundaries


def _count_nudge(campaign: Campaign, event: Reminded | TipGiven, at: int) -> None:
    def counted(wait: Wait) -> Wait:
        return replace(wait, since=at, reminders=wait.reminders + 1)

    if isinstance(event, TipGiven):
        campaign.tips = (*campaign.tips, event.tip)
        return
    campaign.waits |= {prompt: counted(campaign.waits[prompt]) for prompt in event.prompts}
    campaign.turn_waits |= {
        each.player: counted(wait_of(campaign, each.player, each.turn)) for each in event.awaited if each.turn
    }


def wait_of(campaign: Campaign, player: PlayerId, turn: Turn) -> Wait:
    """A new turn has had no reminders, whatever the last one had."""
    last = campaign.turn_waits.get(player)
    return last if last and last.asked == turn.since else Wait(turn.since, turn.since)
