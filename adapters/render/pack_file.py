"""A rule pack as a file to send."""

from dataclasses import dataclass

from adapters import workers
from adapters.ids import CampaignId
from adapters.platform.views import File
from engine.pack import Pack
from engine.pack.files import write_pack


@dataclass(frozen=True, slots=True)
class PackFileJob:
    campaign: CampaignId
    pack: Pack

    async def make(self) -> File:
        text = await workers.run(self.campaign, write_pack, self.pack)
        return File("rules.yaml", "application/yaml", text.encode())
