"""Finding a result in the log by its number."""

from adapters.campaign.repository import Loaded, Repository
from engine.events import Entry

_PAGE = 200


async def entries_of_result(repository: Repository, loaded: Loaded, number: int) -> list[Entry]:
    """As they are stored, with everyone's secrets in them. The log is read from its end, and no further than needed."""
    campaign, end = loaded.campaign, loaded.position
    found: list[Entry] = []
    while end and 0 < number <= campaign.game.results and (not found or found[0].continues):
        start = max(0, end - _PAGE)
        records = await repository.records(campaign.id, start, end - start)
        found[:0] = [each.entry for each in records if each.entry and each.entry.number == number]
        end = start
    return found
