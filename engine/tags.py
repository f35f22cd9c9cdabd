"""What a piece of gear or an NPC's attack is like. A rule pack gives each tag its words."""

from msgspec import Struct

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
