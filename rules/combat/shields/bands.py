"""House rule 5: which totals miss, hit the shield, or hit the body."""

from enum import StrEnum

from rules.core.options import Options
from rules.core.values import value
from rules.derived.profile import Profile
from rules.dice.roll import RAISE


class Band(StrEnum):
    MISS = "miss"
    SHIELD = "shield"
    BODY = "body"
    RAISE = "raise"


@value()
class Bands:
    """The least total for each result. Where no shield is in play, `shield` equals `body`."""

    shield: int
    body: int
    raises: int

    @classmethod
    def plain(cls, target: int) -> "Bands":
        return cls(target, target, target + RAISE)

    @classmethod
    def melee(cls, parry: int, shield_bonus: int, options: Options) -> "Bands":
        """House rule 5."""
        if shield_bonus <= 0:
            return cls.plain(parry)
        over = options.shield_band == "exceeds"
        return cls(parry - shield_bonus + over, parry + over, parry + RAISE)

    def of(self, total: int) -> Band:
        if total >= self.body:
            return Band.RAISE if total >= self.raises else Band.BODY
        return Band.SHIELD if total >= self.shield else Band.MISS


def sheet_bands(profile: Profile, options: Options) -> Bands:
    """Against a blow from the front, with no fight around him."""
    return Bands.melee(profile.parry.total, 0 if profile.blinded else profile.shield_bonus.total, options)
