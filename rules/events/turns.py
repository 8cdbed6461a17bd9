"""Initiative, phases, turns, moves and Bennies."""

from rules.board.cells import Facing
from rules.core.facts import Label, Named, Phrase
from rules.state.encounter import Side
from rules.state.event import Audience, Event


class InitiativeCalled(Event, code="initiative-called"): ...


class InitiativeWon(Event, code="initiative-won"):
    names: tuple[Named, ...]


class InitiativeLost(Event, code="initiative-lost"): ...


class Ambush(Event, code="ambush", varies_by="side"):
    side: Side


class DrawsJoker(Event, code="joker"):
    who: Named


class FoesDrawJoker(Event, code="joker-foes"): ...


class PhaseBegins(Event, code="phase", varies_by="side"):
    side: Side
    round: int


class FightEnds(Event, code="fight-ends"): ...


class TurnBegins(Event, code="turn-begins"):
    who: Named


class TurnEnds(Event, code="turn-ends"):
    who: Named


class Absent(Event, code="absent"):
    who: Named


class AbsentInVain(Event, code="absent-in-vain", audience=Audience.PARTYS_OWN):
    who: Named
    why: Phrase


class OrderLapses(Event, code="order-lapses", audience=Audience.PARTYS_OWN):
    who: Named
    name: Label
    targets: tuple[Named, ...]  # `why` may name them, and one may be hidden
    why: Phrase


class ChangesPlan(Event, code="changes-plan", audience=Audience.GM):
    """What was drafted for him can no longer be done."""

    who: Named
    why: Phrase


class FoesPlayed(Event, code="foes-played", audience=Audience.GM): ...


class AwaitedThrown(Event, code="awaited-thrown", audience=Audience.GM): ...


class Revealed(Event, code="revealed"):
    who: Named


class Moves(Event, code="moves"):
    who: Named
    start: str
    end: str
    cost: int


class MoveCutShort(Event, code="move-cut-short"):
    who: Named
    cell: str


class Turns(Event, code="turns"):
    who: Named
    facing: Facing


class Runs(Event, code="runs"):
    who: Named
    count: int


class Draws(Event, code="draws"):
    who: Named
    item: Label


class Drops(Event, code="drops"):
    who: Named
    item: Label


class PicksUp(Event, code="picks-up"):
    who: Named
    item: Label


class Loots(Event, code="loots"):
    who: Named
    item: Label


class Declares(Event, code="declares", audience=Audience.PARTYS_OWN):
    who: Named
    text: str


class DeclarationUsed(Event, code="declaration-used", audience=Audience.PARTYS_OWN):
    who: Named
    text: str


class DeclarationWithdrawn(Event, code="declaration-withdrawn", audience=Audience.PARTYS_OWN):
    who: Named
    text: str


class GainsBenny(Event, code="gains-benny", audience=Audience.PARTYS_OWN):
    who: Named


class NoLuck(Event, code="no-luck", audience=Audience.PARTYS_OWN):
    who: Named


class OtherHandUnused(Event, code="other-hand-unused", audience=Audience.GM):
    who: Named
