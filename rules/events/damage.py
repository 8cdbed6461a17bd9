"""What damage does, and getting over it."""

from typing import Literal

from rules.core.facts import Label, Named
from rules.state.character import Lasts
from rules.state.event import Event


class NoEffect(Event, code="no-effect"):
    target: Named


class Shaken(Event, code="shaken"):
    target: Named


class WoundsWait(Event, code="wounds-wait"):
    target: Named
    count: int


class Wounded(Event, code="wounded"):
    who: Named
    count: int


class Out(Event, code="out"):
    who: Named
    count: int


class Settles(Event, code="settles"):
    who: Named


class Soaked(Event, code="soaked"):
    who: Named
    count: int


class SoakedAll(Event, code="soaked-all"):
    who: Named


class HitOnlyShakes(Event, code="hit-only-shakes"):
    who: Named


class StillShaken(Event, code="still-shaken"):
    who: Named


class Unshaken(Event, code="unshaken"):
    who: Named


class UnshakenDazed(Event, code="unshaken-dazed"):
    who: Named


class UnshakenByBenny(Event, code="unshaken-by-benny"):
    who: Named


class HoldLost(Event, code="hold-lost"):
    who: Named


class Rages(Event, code="rages"):
    who: Named


class KeepsCalm(Event, code="keeps-calm"):
    who: Named


class MeetsFate(Event, code="fate-is", varies_by="fate"):
    fate: Literal["stable", "bleeding", "dead", "unhurt"]
    who: Named


class Injured(Event, code="injured"):
    who: Named
    name: Label
    lasts: Lasts


class Tends(Event, code="tends"):
    who: Named
    target: Named


class Healed(Event, code="healed"):
    who: Named
    count: int


class NotHealed(Event, code="not-healed"):
    who: Named


class WoundFesters(Event, code="wound-festers"):
    who: Named
