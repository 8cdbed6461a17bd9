"""The catalogue's entries that a character uses."""

from rules.catalogue.catalogue import Catalogue
from rules.derived.traits import history
from rules.state.character import Character, Item


def gear_ids(items: tuple[Item, ...]) -> set[str]:
    return {gear for item in items for gear in (item.gear, *gear_ids(item.stuck))}


def entries_used(character: Character, catalogue: Catalogue) -> set[tuple[str, str]]:
    """The sections and ids of what his sheet names."""
    traits = history(character.build, catalogue)[-1]
    return {
        *(("skills", skill.id) for trait in traits.skills if (skill := catalogue.skill(trait))),
        *(("edges", edge.id) for taken in traits.edges if (edge := catalogue.edge(taken))),
        *(("hindrances", flaw) for flaw in traits.hindrances),
        *(("powers", power.id) for power in character.build.powers),
        *(("gear", gear) for gear in gear_ids(character.items)),
    }
