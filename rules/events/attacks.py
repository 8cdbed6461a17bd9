"""Attacks, and what they do to shields."""

from typing import Literal

from rules.core.facts import Label, Named
from rules.state.event import Event


class Attacks(Event, code="attacks", varies_by="way"):
    way: Literal["melee", "throw", "shot", "free"]
    who: Named
    target: Named
    item: Label
    wild: bool = False
    called: str = ""  # a `Called`, where the shot is


class FreeAttackDeclined(Event, code="free-attack-declined"):
    who: Named
    target: Named


class Lands(Event, code="band", varies_by="band"):
    band: Literal["miss", "shield", "body", "raise"]
    who: Named
    target: Named


class StrayHit(Event, code="stray"):
    who: Named
    target: Named


class StrikesAgain(Event, code="strikes-again"):
    who: Named
    target: Named
    total: int
    needed: int


class Touched(Event, code="touched"):
    who: Named
    target: Named


class SwingsBlindly(Event, code="swings-blindly"):
    who: Named


class KeepsGrip(Event, code="keeps-grip"):
    who: Named


class ShieldDamaged(Event, code="shield-damaged"):
    target: Named
    before: int
    after: int


class ShieldSplit(Event, code="shield-split"):
    target: Named


class Sticks(Event, code="stuck"):
    target: Named
    item: Label
    bonus: str


class ShieldFacesAway(Event, code="shield-faces-away"):
    target: Named
