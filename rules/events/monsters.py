"""What Monstrous Abilities do. An event that names a foe's ability is the GM's alone."""

from typing import Literal

from rules.core.facts import Label, Named
from rules.state.event import Audience, Event


class Immune(Event, code="immune", audience=Audience.PARTYS_OWN):
    who: Named
    name: Label


class CannotBeWounded(Event, code="cannot-be-wounded", audience=Audience.PARTYS_OWN):
    who: Named
    name: Label


class WoundsLast(Event, code="wounds-last", audience=Audience.PARTYS_OWN):
    who: Named
    name: Label


class RollAgainst(Event, code="roll-against"):
    who: Named
    name: Label


class RollForDuration(Event, code="duration"):
    who: Named
    name: Label


class Afflicted(Event, code="afflicted", varies_by="unit"):
    who: Named
    name: Label
    count: int
    unit: Literal["rounds", "minutes", "hours"]


class Fatigued(Event, code="fatigued", varies_by="level"):
    who: Named
    level: Literal["fatigued", "exhausted", "out"]


class StillStunned(Event, code="still-stunned"):
    who: Named


class StillDying(Event, code="still-dying"):
    who: Named
    count: int


class ComesRound(Event, code="comes-round"):
    who: Named


class RollForFright(Event, code="fright"):
    who: Named


class Collapses(Event, code="collapses"):
    who: Named


class Panics(Event, code="panics"):
    who: Named
    cell: str


class RollForRegeneration(Event, code="regeneration", audience=Audience.PARTYS_OWN):
    who: Named


class DoesNotRegenerate(Event, code="does-not-regenerate", audience=Audience.PARTYS_OWN):
    who: Named


class Breathes(Event, code="breathes"):
    who: Named
    target: Named


class SwarmBites(Event, code="swarm-bites"):
    who: Named
    names: tuple[Named, ...]


class SwarmSplits(Event, code="swarm-splits"):
    who: Named
    target: Named


class Burrows(Event, code="burrows"):
    who: Named


class Emerges(Event, code="emerges"):
    who: Named
    cell: str


class RollForSurprise(Event, code="surprise"):
    who: Named
    target: Named


class MarksSet(Event, code="marks-set", audience=Audience.PARTYS_OWN):
    who: Named
    name: Label
    marks: Label


class MarksCleared(Event, code="marks-cleared", audience=Audience.PARTYS_OWN):
    who: Named
    name: Label
