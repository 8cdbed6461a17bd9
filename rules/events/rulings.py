"""What the GM does by hand. The players see little of it."""

from typing import Literal

from rules.board.cells import Facing
from rules.board.terrain import Border
from rules.core.facts import Label, Named, Phrase
from rules.state.encounter import OwnWords
from rules.state.event import AnyEvent, Audience, Event


class EncounterMade(Event, code="encounter-made", audience=Audience.GM):
    name: str


class EncounterChanged(Event, code="encounter-changed", audience=Audience.GM):
    name: str


class EncounterDeleted(Event, code="encounter-deleted", audience=Audience.GM):
    name: str


class Painted(Event, code="painted", audience=Audience.GM): ...


class BorderSet(Event, code="border", varies_by="border", audience=Audience.GM):
    border: Border
    start: str
    end: str


class Placed(Event, code="placed", audience=Audience.GM):
    who: Named
    cell: str


class Arranged(Event, code="arranged", audience=Audience.GM):
    who: Named
    cell: str
    facing: Facing


class FacingSet(Event, code="set-facing", audience=Audience.GM):
    who: Named
    facing: Facing


class Marked(Event, code="marked", varies_by="mark", audience=Audience.GM):
    who: Named
    mark: Literal["hidden", "shown", "prone", "standing", "party", "foes", "leaderless"]


class LeaderSet(Event, code="set-leader", audience=Audience.GM):
    who: Named
    leader: Named


class Removed(Event, code="removed"):
    who: Named


class BennyAwarded(Event, code="benny-awarded", audience=Audience.PARTYS_OWN):
    who: Named


class BenniesAwarded(Event, code="bennies-awarded"): ...


class XpAwarded(Event, code="xp-awarded", audience=Audience.GM):
    count: int


class TrackSet(Event, code="set", varies_by="track", audience=Audience.GM):
    track: Literal["wounds", "fatigue", "bennies", "power", "shaken", "shaken-off", "out", "out-off"]
    who: Named
    count: int


class Tweaked(Event, code="tweaked", audience=Audience.GM):
    who: Named


class ProblemAllowed(Event, code="problem-allowed", audience=Audience.GM):
    who: Named


class AllowancesWithdrawn(Event, code="allowances-withdrawn", audience=Audience.GM):
    who: Named


class EntrySet(Event, code="entry-set", audience=Audience.GM):
    name: Label


class EntryReset(Event, code="entry-reset", audience=Audience.GM):
    name: Label


class OptionSet(Event, code="option-set", audience=Audience.GM): ...


class Imported(Event, code="imported", audience=Audience.GM):
    name: str


class Changed(Event, code="changed", audience=Audience.GM): ...


class Posted(Event, code="posted", audience=Audience.GM):
    number: int
    words: OwnWords | None = None


class WordsKept(Event, code="words-kept", audience=Audience.GM): ...


class EffectAdded(Event, code="effect-added", audience=Audience.GM):
    who: Named
    name: Label


class LightSet(Event, code="light-set"):
    light: str


class Overruled(Event, code="overruled", audience=Audience.GM):
    why: Phrase


class Corrected(Event, code="corrected", audience=Audience.GM):
    what: AnyEvent


class Erratum(Event, code="erratum", audience=Audience.NOBODY):
    """A posted turn that a correction changed, for the next post. Its events keep their own secrets."""

    round: int
    who: Named | None
    was: tuple[AnyEvent, ...]
    now: tuple[AnyEvent, ...]
