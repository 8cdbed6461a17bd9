"""What is told of checks, parleys, Dramatic Tasks and Social Conflicts."""

from typing import Literal

from rules.core.facts import Label, Named
from rules.state.checks import Ending, TaskKind
from rules.state.event import Audience, Event
from rules.state.saga import Attitude

Verdict = Literal["critical", "failure", "success", "raise"]


class CheckCalled(Event, code="check-called"):
    names: tuple[Named, ...]
    name: Label


class CheckPutAway(Event, code="check-put-away", audience=Audience.GM): ...


class RollsKept(Event, code="rolls-kept", audience=Audience.GM): ...


class PostsTaken(Event, code="posts-taken", audience=Audience.GM): ...


class CheckCalledOff(Event, code="check-called-off"):
    names: tuple[Named, ...]
    name: Label


class RollForCheck(Event, code="check"):
    who: Named
    name: Label


class RollForHelp(Event, code="help"):
    who: Named
    name: Label


class CannotHelp(Event, code="cannot-help"):
    who: Named
    name: Label


class Helps(Event, code="helps"):
    who: Named
    count: int


class HelpsInVain(Event, code="helps-in-vain"):
    who: Named


class Checked(Event, code="checked", varies_by="verdict"):
    names: tuple[Named, ...]
    name: Label
    verdict: Verdict
    count: int = 0  # of raises


class Opposed(Event, code="opposed", varies_by="verdict"):
    names: tuple[Named, ...]
    target: Named
    verdict: Literal["lost", "tie", "won", "raise"]
    count: int = 0


class TriesAgain(Event, code="tries-again", audience=Audience.PARTYS_OWN):
    who: Named
    name: Label


class Parleyed(Event, code="parleyed", varies_by="change", in_saga=True):
    who: Named
    person: str
    change: Literal["moved", "unmoved"]
    old_attitude: Attitude
    attitude: Attitude


class TaskBegun(Event, code="task-begun", varies_by="kind"):
    kind: TaskKind
    title: str


class TaskPutAway(Event, code="task-put-away", audience=Audience.GM):
    title: str


class RollForSuit(Event, code="suit"):
    title: str


class Complication(Event, code="complication"):
    title: str


class TaskScored(Event, code="task-scored", varies_by="kind"):
    kind: TaskKind
    title: str
    round: int
    rounds: int
    score: int
    other: int  # the successes needed, or the opponent's score


class TaskEnded(Event, code="task-ended", varies_by="ending", in_saga=True):
    ending: Ending
    title: str
    score: int
    other: int
