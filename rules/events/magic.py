"""Powers, divination and inscriptions."""

from rules.board.cells import Facing
from rules.core.facts import Label, Named
from rules.state.event import Event
from rules.state.runes import Omen


class Casts(Event, code="casts"):
    who: Named
    name: Label
    cost: int


class CastWorks(Event, code="cast-works"):
    name: Label


class CastFails(Event, code="cast-fails"):
    name: Label


class CastAt(Event, code="cast-at"):
    """What the casting comes to for one of several targets."""

    name: Label
    target: Named
    total: int


class Whirled(Event, code="whirled"):
    who: Named
    facing: Facing


class EffectBegins(Event, code="effect-begins"):
    who: Named
    name: Label


class EffectEnds(Event, code="effect-ends"):
    who: Named
    name: Label


class Upkeep(Event, code="upkeep"):
    who: Named
    name: Label
    count: int


class KeepsUp(Event, code="keeps-up"):
    name: Label


class LetsLapse(Event, code="lets-lapse"):
    name: Label


class KeepsHold(Event, code="keeps-hold"):
    who: Named


class Disrupted(Event, code="disrupted"):
    who: Named


class Refreshed(Event, code="refreshed"):
    who: Named


class Drained(Event, code="drained"):
    who: Named
    count: int


class Surges(Event, code="surges"):
    who: Named
    count: int


class Backlash(Event, code="backlash"):
    who: Named


class Divines(Event, code="divines"):
    who: Named
    text: str


class VeilPierced(Event, code="veil-pierced"):
    who: Named


class RunesSpeak(Event, code="omen", varies_by="omen"):
    omen: Omen


class AnswerRecorded(Event, code="answer-recorded"): ...


class Carved(Event, code="carved"):
    text: str


class Erased(Event, code="erased"):
    text: str


class HandDisguised(Event, code="hand-disguised"):
    who: Named


class HandNotDisguised(Event, code="hand-not-disguised"):
    who: Named


class RunesRead(Event, code="runes-read"):
    who: Named
    text: str


class RunesUnread(Event, code="runes-unread"):
    who: Named


class CarverKnown(Event, code="carver-known"):
    name: str


class CarverHidden(Event, code="carver-hidden"): ...
