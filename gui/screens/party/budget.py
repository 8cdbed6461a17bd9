"""A line of the budget: what is given, spent and left."""

from PySide6.QtWidgets import QLayout

from gui.language import tr
from gui.widgets.basics import STRETCH, Elided, column, row, text
from gui.widgets.meters import point_bar
from rules.catalogue.entries import Stat
from rules.derived.points import Pool
from rules.derived.profile import Profile
from rules.derived.traits import ARCANE_BACKGROUND
from rules.state.character import Role


def pool_line(title: str, pool: Pool, note: str, name: str, *, paid_for: bool, used_up: str = "") -> QLayout:
    if pool.over and not paid_for:
        state = text(tr("{count} too many", count=pool.over), "bold", "amber", name=name)
    elif pool.left:
        state = text(tr("{count} left", count=pool.left), "bold", "ice", name=name)
    else:
        state = text((used_up or tr("all spent")) if pool.spent else "", "muted", name=name)
    bar = point_bar(pool.spent if paid_for and pool.over else pool.given, pool.spent)
    return column(
        row(Elided(title, "bold"), STRETCH, state), bar, text(note, "muted", wrap=True) if note else None, gap=3
    )


def bought_text(pool: Pool) -> str:
    return tr("{given}, and {count} for Hindrance points", given=pool.given, count=pool.over) if pool.over else ""


def powers_pool(profile: Profile) -> Pool | None:
    """Only a hero with an Arcane Background has one."""
    if profile.character.role is not Role.HERO or not profile.traits.has(ARCANE_BACKGROUND):
        return None
    return Pool(profile.bonus(Stat.POWERS), len(profile.build.powers))


def powers_line(profile: Profile) -> QLayout | None:
    if not (pool := powers_pool(profile)):
        return None
    known = tr("{done} of {total}", done=pool.spent, total=pool.given)
    return pool_line(tr("Powers"), pool, known, "powers-left", paid_for=False, used_up=tr("all chosen"))
