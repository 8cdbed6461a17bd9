"""What comes of manoeuvres."""

from rules.core.facts import Label, Named
from rules.state.event import Audience, Event


class OnGuard(Event, code="on-guard"):
    who: Named
    count: int


class Interrupts(Event, code="interrupts"):
    who: Named
    target: Named


class ActsTogether(Event, code="acts-together"):
    who: Named
    target: Named


class ActsAfter(Event, code="acts-after"):
    who: Named
    target: Named


class Aims(Event, code="aims"):
    who: Named
    target: Named


class Tricked(Event, code="tricked"):
    who: Named
    target: Named


class Grappled(Event, code="grappled"):
    who: Named
    target: Named


class BreaksFree(Event, code="breaks-free"):
    who: Named
    target: Named


class Pushed(Event, code="pushed"):
    target: Named
    cell: str


class FallsProne(Event, code="falls-prone"):
    who: Named


class SlipsAway(Event, code="slips-away"):
    who: Named
    names: tuple[Named, ...]


class InVain(Event, code="in-vain"):
    who: Named


class FinishesOff(Event, code="finishes-off"):
    who: Named
    target: Named


class SharesBenny(Event, code="shares-benny", audience=Audience.PARTYS_OWN):
    who: Named
    target: Named


class Frightens(Event, code="frightens"):
    who: Named


class Hooked(Event, code="hooked"):
    who: Named
    target: Named


class HookMissed(Event, code="hook-missed"):
    who: Named
    target: Named


class HookTurned(Event, code="hook-turned"):
    who: Named
    target: Named


class ContestTied(Event, code="contest-tied"): ...


class ShieldTornAway(Event, code="shield-torn-away"):
    who: Named


class Pulled(Event, code="pulled"):
    who: Named
    item: Label


class PulledAndFell(Event, code="pulled-and-fell"):
    who: Named
    item: Label


class PullFailed(Event, code="pull-failed"):
    who: Named
    item: Label


class Resists(Event, code="will-resisted"):
    target: Named


class WillWon(Event, code="will-won"):
    who: Named
    target: Named
