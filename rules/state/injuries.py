"""The injury table, and other lasting harm."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from rules.catalogue.entries import Effect, Stat
from rules.core.facts import Label


@dataclass(frozen=True, slots=True)
class Harm:
    """What an injury does: its own effects, or those of a Hindrance."""

    name: Label
    effects: tuple[Effect, ...] = ()
    hindrance: str = ""
    worse: str = ""  # for one who has that Hindrance already


def _weakens(attribute: str) -> tuple[Effect, ...]:
    return (Effect((attribute,), steps=-1),)


def _phobia(penalty: int) -> tuple[Effect, ...]:
    return (Effect((Stat.ALL_TRAITS,), penalty, when=Label("near what he fears", "рядом с предметом страха")),)


INJURIES = {
    "groin": Harm(Label("Low blow", "Удар в пах")),
    "arm": Harm(Label("Useless arm", "Покалечена рука"), hindrance="one-arm"),
    "agility": Harm(Label("Broken bones (Agility)", "Переломы (Ловкость)"), _weakens("agility")),
    "vigor": Harm(Label("Inner hurt (Vigor)", "Отбито нутро (Выносливость)"), _weakens("vigor")),
    "strength": Harm(Label("Torn sinews (Strength)", "Порваны жилы (Сила)"), _weakens("strength")),
    "leg": Harm(Label("Maimed leg", "Покалечена нога"), hindrance="lame", worse="one-leg"),
    "scar": Harm(Label("Ugly scar", "Уродливый шрам"), hindrance="ugly"),
    "eye": Harm(Label("Lost eye", "Выбит глаз"), hindrance="one-eye", worse="blind"),
    "smarts": Harm(Label("Cracked skull (Smarts)", "Пробита голова (Ум)"), _weakens("smarts")),
    # What monsters leave.
    "minor-phobia": Harm(Label("Minor Phobia", "Незначительная фобия"), _phobia(-2)),
    "major-phobia": Harm(Label("Major Phobia", "Крупная фобия"), _phobia(-4)),
    "mark-of-fear": Harm(Label("Mark of fear", "Печать страха"), (Effect((Stat.CHARISMA,), -1),)),
    "infected": Harm(Label("Infected", "Заражение")),
}
TAKES_THE_PLACE_OF = {"one-leg": "lame"}  # Blind leaves One Eye's numbers, since its own are the GM's to apply


def hindrances_from(injuries: Iterable[str], had: Set[str]) -> dict[str, Harm]:
    """The Hindrances that these injuries add to those that he had. None counts twice."""
    gained: dict[str, Harm] = {}
    for harm in (INJURIES[kind] for kind in injuries):
        has = had | gained.keys()
        hindrance = harm.worse if harm.hindrance in has else harm.hindrance
        if hindrance and harm.worse not in has:
            gained[hindrance] = harm
    return gained
