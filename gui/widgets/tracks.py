"""A character's wounds, Fatigue, Bennies and the like as pips that the GM can set."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QEnterEvent

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import tip
from gui.widgets.marks import Mark
from gui.widgets.meters import Pips
from rules.catalogue.entries import Stat
from rules.derived.profile import Profile
from rules.sheet.condition import SetCondition, Track
from rules.state.character import MOST_FATIGUE, MOST_WOUNDS
from rules.state.fatigue import levels_of

_MOST_POWER_PIPS = 60
_TOPICS = {"power": "casting"}  # of the play reference, where it is not the track's own name


class _ExplainedPips(Pips):
    explain: Callable[[], str]

    def enterEvent(self, event: QEnterEvent) -> None:
        """Worded only now, since that loads the play reference."""
        self.setToolTip(tip(self.explain()))


def _explanation(desk: Desk, track: Track, count: str) -> str:
    from gui.wording.reference import explained

    return f"{count}\n{explained(_TOPICS.get(track, track), desk.campaign.options)}"


def track_pips(desk: Desk, profile: Profile, track: Track, most: int = 10) -> Pips:
    character = profile.character
    mark, value, slots, title = {
        "wounds": (Mark.WOUND, character.wounds, MOST_WOUNDS if profile.build.wild_card else 1, tr("Wounds")),
        "fatigue": (Mark.FATIGUE, levels_of(character), MOST_FATIGUE + 1, tr("Fatigue")),
        "shaken": (Mark.SHAKEN, int(character.shaken), 1, tr("Shaken")),
        "bennies": (Mark.BENNY, character.bennies, character.bennies + 1, tr("Bennies")),
        "power": (Mark.POWER, profile.power_points, profile.bonus(Stat.POWER_POINTS), tr("Power Points")),
    }[track]
    most = _MOST_POWER_PIPS if track == "power" else most
    shown = range(first := max(0, min(slots, value + 1) - most), min(slots, first + most))
    pips = _ExplainedPips(mark, value, shown, title, lambda it: desk.do(SetCondition(character.id, track, it)), track)
    pips.explain = partial(_explanation, desk, track, f"{title}: {value}")
    return pips
