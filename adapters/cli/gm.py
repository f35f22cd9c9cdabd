"""`ghostdice gm`."""

from adapters.campaign.changes import Changes, commit_changes
from adapters.campaign.repository import Repository
from adapters.cli.campaigns import operators_store
from adapters.cli.operator import give_up, words
from adapters.ids import AccountId, RoomId, platform_of
from adapters.platform.events import Sender
from adapters.table.commands.people import make_gm


async def appoint(room: str, account_id: str) -> None:
    account = AccountId(account_id)
    name = account.partition(":")[2]
    if not name or platform_of(account) not in ("telegram", "matrix"):
        give_up(words("operator-bad-account"))

    def promote(changes: Changes) -> None:
        player = changes.campaign.player_with(account) or changes.enrol(Sender(account, name))
        if not player.is_gm:
            make_gm(changes, player)

    async with operators_store() as store:
        repository = Repository(store)
        if (seated := await repository.seated(RoomId(room))) is None:
            give_up(words("operator-no-such-room", room=room))
        await commit_changes(repository, seated[0].campaign.id, promote)
        await store.wake(seated[0].campaign.id)
    print(words("operator-appointed", name=account, room=room))
