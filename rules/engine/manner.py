"""How an action is made."""

from dataclasses import dataclass
from enum import StrEnum

from rules.core.facts import Label
from rules.core.sums import Part
from rules.core.values import replace
from rules.dice.roll import Ask


class Called(StrEnum):
    WEAK_SPOT = "weak-spot"
    LIMB = "limb"
    HEAD = "head"
    SMALL = "small"
    TINY = "tiny"
    DISARM = "disarm"


class Flurry(StrEnum):
    FRENZY = "frenzy"
    RAPID = "rapid"
    SWEEP = "sweep"


CALLED_PENALTIES = {
    Called.WEAK_SPOT: -2,
    Called.LIMB: -2,
    Called.HEAD: -4,
    Called.SMALL: -4,
    Called.TINY: -6,
    Called.DISARM: -2,
}
FLURRY_DICE: dict[Flurry | None, int] = {Flurry.FRENZY: 2, Flurry.RAPID: 3}
COVER = {"light": 1, "medium": 2, "heavy": 4, "near-total": 6}


@dataclass(frozen=True, slots=True, kw_only=True)
class Manner:
    throw: bool = False
    wild: bool = False
    called: Called | None = None
    flurry: Flurry | None = None
    nonlethal: bool = False
    touch: bool = False
    actions: int = 1
    one_hand: bool = False  # none of his other actions is an attack with the other hand
    # What only the GM can know, and his say in the modifiers.
    cover: int = 0
    drop: bool = False  # the target is caught unable to react
    added: tuple[Part, ...] = ()
    switched_off: tuple[str | Label, ...] = ()  # reasons

    def only(self, heeded: tuple[str, ...]) -> "Manner":
        """With these fields, and those that bear on any roll."""
        kept = ("actions", "cover", "added", "switched_off", *heeded)
        return Manner(**{name: getattr(self, name) for name in kept})

    def adjust(self, ask: Ask) -> Ask:
        """A switched-off modifier stays in sight, with the GM's part that cancels it."""
        if not self.switched_off and not self.added:
            return ask
        cancelled = [Part(-part.value, "gm-off") for part in ask.modifiers.parts if part.reason in self.switched_off]
        return replace(ask, modifiers=ask.modifiers.plus(*cancelled, *self.added))
