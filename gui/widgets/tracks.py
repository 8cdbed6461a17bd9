"""A character's wounds, Fatigue, Bennies and the like as pips that the GM can set."""

from gui.desk import Desk
from gui.language import tr
from gui.widgets.marks import Mark
from gui.widgets.meters import Pips
from rules.catalogue.entries import Stat
from rules.derived.profile import Profile
from rules.sheet.condition import SetCondition, Track
from rules.state.character import MOST_FATIGUE, MOST_WOUNDS


def track_pips(desk: Desk, profile: Profile, track: Track, most: int = 10) -> Pips:
    character = profile.character
    mark, value, slots, title = {
        "wounds": (Mark.WOUND, character.wounds, MOST_WOUNDS if profile.build.wild_card else 1, tr("Wounds")),
        "fatigue": (
            Mark.FATIGUE,
            character.fatigue + (character.out and not character.fate and character.fatigue == MOST_FATIGUE),
            MOST_FATIGUE + 1,
            tr("Fatigue"),
        ),
        "shaken": (Mark.SHAKEN, int(character.shaken), 1, tr("Shaken")),
        "bennies": (Mark.BENNY, character.bennies, character.bennies + 1, tr("Bennies")),
        "power": (Mark.POWER, profile.power_points, profile.bonus(Stat.POWER_POINTS), tr("Power Points")),
    }[track]
    shown = range(first := max(0, min(slots, value + 1) - most), min(slots, first + most))
    return Pips(mark, value, shown, title, lambda count: desk.do(SetCondition(character.id, track, count)), track)
