"""Spending and regaining Power Points."""

from rules.core.values import replace
from rules.engine.play import Play


def spend_points(play: Play, who: str, points: int) -> int:
    """Returns how many he had to give."""
    return _change(play, who, min(points, play.profile(who).power_points))


def regain_points(play: Play, who: str, points: int) -> int:
    """Returns how many he had room for."""
    return -_change(play, who, -min(points, play.character(who).power_spent))


def _change(play: Play, who: str, spent: int) -> int:
    character = play.character(who)
    play.put(replace(character, power_spent=character.power_spent + spent))
    return spent
