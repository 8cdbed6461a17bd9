"""What the fog shows and hides, and the GM's hand in it."""

from typing import Literal

from rules.core.facts import Label, Named
from rules.state.event import Audience, Event


class ComesIntoView(Event, code="comes-into-view"):
    who: Named
    cell: str


class GoesOutOfSight(Event, code="goes-out-of-sight"):
    who: Named
    cell: str  # where he was last seen


class Sighted(Event, code="sighted"):
    """They have not moved: a door was opened, say, or a hero came round the corner."""

    names: tuple[Named, ...]


class Glimpsed(Event, code="glimpsed"):
    """In sight only during a move, which is too short to make him out."""

    cell: str


class FogSet(Event, code="fog", varies_by="change", audience=Audience.GM):
    change: Literal["on", "off", "reveal", "cover", "restore", "forget"]


class FireSet(Event, code="fire", varies_by="change", audience=Audience.GM):
    change: Literal["lit", "out"]
    cell: str


class TorchSet(Event, code="torch", varies_by="change"):
    change: Literal["lit", "out"]
    who: Named
    item: Label
