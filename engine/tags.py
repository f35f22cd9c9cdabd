"""What a piece of gear or an NPC's attack is like. A rule pack gives each tag its words."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.dice import Formula


class Tags(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    ranges: tuple[str, ...] = ()
    damage: Formula | None = None
    """Added to the wielder's damage."""
    piercing: int = 0
    ignores_armor: bool = False
    ammo: int | None = None
    armor: int = 0
    """Only the highest counts."""
    extra_armor: int = 0
    uses: int | None = None
    heals: Formula | None = None
    cures: bool = False
    """Using it clears a debility."""
    marks: tuple[str, ...] = ()
    """Tags that mean something only because a pack's moves name them, such as `precise`."""
    covers: tuple[str, ...] = ()
    """The dangers that it may take away, in the owner's words."""
    notes: tuple[str, ...] = ()

    @property
    def is_weapon(self) -> bool:
        return bool(self.ranges or self.damage or self.piercing or self.ignores_armor or self.ammo is not None)

    @property
    def is_spare_ammo(self) -> bool:
        return self.ammo is not None and not replace(self, ammo=None).is_weapon

    @property
    def supply(self) -> Literal["uses", "ammo"] | None:
        """What it is used up by. A gun outlasts its ammo."""
        return "uses" if self.uses is not None else "ammo" if self.is_spare_ammo else None

    def updated(self, changes: "Tags") -> "Tags":
        """Each tag that is given takes the place of its like. Marks, dangers covered and notes are added to."""
        given = {name: value for name, value in asdict(changes).items() if value != getattr(Tags(), name)}
        for name in given.keys() & {"marks", "covers", "notes"}:
            given[name] = tuple(dict.fromkeys((*getattr(self, name), *given[name])))
        return replace(self, **given)
