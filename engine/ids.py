"""One type for each kind of id within a game."""

from typing import NewType

PlayerId = NewType("PlayerId", int)
FigureId = NewType("FigureId", int)
"""A character or an NPC."""
AssetId = NewType("AssetId", int)
PromptId = NewType("PromptId", int)
