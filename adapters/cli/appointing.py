"""`ghostdice gm`."""

from adapters.cli.campaigns import operators_store
from adapters.cli.operator import give_up, words
from adapters.ids import AccountId, RoomId, platform_of
from adapters.table.committing.turn import Changes
from adapters.table.committing.turns import arrange
from adapters.table.contract.inbound import Sender
from adapters.table.handlers.people import make_gm
from adapters.table.state.archive import Archive


async def appoint(room: str, account_id: str) -> None:
    account = AccountId(account_id)
    name = account.partition(":")[2]
    if not name or platform_of(account) not in ("telegram", "matrix"):
        give_up(words("operator-bad-account"))

    def act(changes: Changes) -> None:
        player = changes.campaign.player_with(account) or changes.enrol(Sender(account, name))
        if not player.is_gm:
            make_gm(changes, player)

    async with operators_store() as store:
        archive = Archive(store)
        if (seated := await archive.seated(RoomId(room))) is None:
            give_up(words("operator-no-such-room", room=room))
        await arrange(archive, seated[0].campaign.id, act)
        await store.wake(seated[0].campaign.id)
    print(words("operator-appointed", name=account, room=room))
