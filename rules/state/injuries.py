"""The injury table."""

from dataclasses import dataclass

from rules.catalogue.entries import Effect
from rules.core.facts import Label


@dataclass(frozen=True, slots=True)
class Harm:
    """What an injury does: its own effects, or those of a Hindrance."""

    name: Label
    effects: tuple[Effect, ...] = ()
    hindrance: str = ""


def _weakens(attribute: str) -> tuple[Effect, ...]:
    return (Effect((attribute,), steps=-1),)


INJURIES = {
    "groin": Harm(Label("Low blow", "Удар в пах")),
    "arm": Harm(Label("Useless arm", "Покалечена рука"), hindrance="one-arm"),
    "agility": Harm(Label("Broken bones (Agility)", "Переломы (Ловкость)"), _weakens("agility")),
    "vigor": Harm(Label("Inner hurt (Vigor)", "Отбито нутро (Выносливость)"), _weakens("vigor")),
    "strength": Harm(Label("Torn sinews (Strength)", "Порваны жилы (Сила)"), _weakens("strength")),
    "leg": Harm(Label("Maimed leg", "Покалечена нога"), hindrance="lame"),
    "scar": Harm(Label("Ugly scar", "Уродливый шрам"), hindrance="ugly"),
    "eye": Harm(Label("Lost eye", "Выбит глаз"), hindrance="one-eye"),
    "smarts": Harm(Label("Cracked skull (Smarts)", "Пробита голова (Ум)"), _weakens("smarts")),
}
