"""The choices that the house rules leave to the GM. The first value of each is its default."""

from dataclasses import dataclass, fields
from typing import Literal, get_args


@dataclass(frozen=True, slots=True)
class Options:
    shield_arc: Literal["front-left", "all-round"] = "front-left"
    shield_band: Literal["exceeds", "meets"] = "exceeds"
    shield_damage: Literal["first-faces", "strength-size"] = "first-faces"
    stuck_on: Literal["weapon-die", "total"] = "weapon-die"
    unshake: Literal["success", "raise"] = "success"
    joker_lasts: Literal["round", "fight"] = "round"
    foe_soak: Literal["own-turn", "at-once"] = "own-turn"
    templates: Literal["even", "odd"] = "even"
    free_attacks: Literal["once", "every-trigger"] = "once"
    # Not rules of the game: whose dice the window throws without asking, and when it offers a Benny reroll.
    app_rolls: Literal["foes", "all", "none"] = "foes"
    offer_rerolls: Literal["failed", "always", "never"] = "failed"

    def unlike(self, other: "Options") -> dict[str, str]:
        """Those of these options that the other has set differently."""
        return {option: getattr(self, option) for option in CHOICES if getattr(self, option) != getattr(other, option)}


CHOICES: dict[str, tuple[str, ...]] = {option.name: get_args(option.type) for option in fields(Options)}
