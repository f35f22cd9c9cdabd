"""A campaign's first records."""

from hashlib import sha256

from msgspec.structs import replace

from adapters.campaign.changes import Changes
from adapters.campaign.codec import FORMAT
from adapters.campaign.model import Campaign, Keeping, Options, Player, Seat
from adapters.campaign.records import LinkCodeSaved, News, OptionsSaved, PackPinned, PlayerSaved, SeatSaved
from adapters.campaign.repository import Loaded, pack_note
from adapters.campaign.seeds import begin_seed
from adapters.ids import CampaignId
from adapters.platform.events import Message, Room, Sender
from engine.ids import PlayerId
from engine.pack import Pack


def draft(message: Message, pack: Pack) -> Loaded:
    """An empty campaign that is not stored. Its id comes from the message, so that founding it twice finds it there."""
    digest = sha256(f"{message.room.id} {message.id}".encode()).hexdigest()
    return Loaded(Campaign(FORMAT, CampaignId(digest[:16])), pack)


def found(changes: Changes, room: Room, founder: Sender, language: str) -> None:
    """Give a draft its rules, its dice seed, its GM and its first room."""
    digest, changes.notes = pack_note(changes.pack)
    seed = begin_seed(changes, 1)
    gm = Player(PlayerId(1), founder.name, (founder.account,), is_gm=True)
    changes.announce(
        News.STARTED,
        PackPinned(digest),
        seed,
        OptionsSaved(Options(keeping=Keeping.KEEP)),
        PlayerSaved(gm),
        SeatSaved(Seat(id=2, room=room.id, title=room.title, language=language, host=gm.id, encrypted=room.encrypted)),
        name=gm.name,
        commitment=seed.digest,
    )


def reclaim(changes: Changes, seat: Seat, admin: Player, language: str | None) -> None:
    """Make a room's admin the only GM. The news warns of any room that the old GM linked."""
    campaign = changes.campaign
    changes.announce(
        News.RECLAIMED,
        *(PlayerSaved(replace(gm, is_gm=False)) for gm in campaign.gms),
        PlayerSaved(replace(admin, is_gm=True)),
        SeatSaved(replace(seat, host=admin.id, language=language or seat.language)),
        LinkCodeSaved(None),
        name=admin.name,
        linked="yes" if len(campaign.seats) > 1 else "no",
    )
