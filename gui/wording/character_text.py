"""A character's sheet as plain text."""

from collections.abc import Iterable

from gui.language import local, number, tr
from gui.wording.numbers import arm_name, arm_numbers, dice_of, marked, range_text, spelled, toughness_text
from gui.wording.terms import GRADES, RANKS, term
from rules.catalogue.catalogue import ATTRIBUTES
from rules.catalogue.entries import Hindrance, Power
from rules.derived import arms
from rules.derived.profile import Profile
from rules.derived.traits import history
from rules.state.character import Flaw, Item, Place, Role
from rules.state.pack import is_split


def standing_of(profile: Profile) -> str:
    """`Wild Card · Novice, 0 XP`."""
    card = tr("Wild Card") if profile.build.wild_card else tr("Extra")
    if profile.character.role is not Role.HERO:
        return card
    return f"{card} · " + tr("{rank}, {xp} XP", rank=term(RANKS, profile.rank), xp=profile.build.xp)


def item_text(profile: Profile, item: Item) -> str:
    name = marked(local(profile.item_name(item)), item.marks)
    return tr("{item} ×{count}", item=name, count=item.count) if item.count > 1 else name


def flaw_text(profile: Profile, flaw: Flaw) -> str:
    """`Vow (Major: to avenge his father)`."""
    details = ": ".join(filter(None, (term(GRADES, flaw.grade), flaw.text)))
    return f"{local(profile.catalogue.name_of(Hindrance, flaw.id))} ({details})"


def advance_text(profile: Profile, index: int) -> str:
    advance, catalogue = profile.build.advances[index], profile.catalogue
    if advance.edge:
        return local(catalogue.edge_name(advance.edge))
    after = history(profile.build, catalogue)[index + 1]
    return ", ".join(
        f"{local(catalogue.trait_name(trait))} {after.dice[trait]}" for trait in advance.skills or (advance.attribute,)
    )


def carried_arms(profile: Profile) -> list[arms.Arm]:
    """One of each kind that he has with him, and of shields only one."""
    items = [it for it in profile.character.items if it.place is not Place.SHIP and not is_split(it, profile.catalogue)]
    kinds = dict[object, arms.Arm]()
    for arm in filter(
        None, (arms.arm_of(profile, it) for it in sorted(items, key=lambda it: it.place is not Place.HAND))
    ):
        kinds.setdefault(arm.bash or (arm.name, arm.weapon), arm)
    return sorted(kinds.values(), key=lambda arm: arm.bash)


def weapons_text(profile: Profile) -> str:
    """`Axe: Fighting d8, damage d8+d6; Bow: Shooting d6, damage d6+d6, 12/24/48`."""

    def worded(arm: arms.Arm) -> str:
        roll, damage = arm_numbers(profile, arm, missile=arm.weapon.shoots)
        thrown = arm_numbers(profile, arm, missile=True)[0] if arm.weapon.throws else ""
        numbers = (roll, tr("damage {damage}", damage=damage), f"{thrown} {range_text(arm.weapon)}".strip())
        return f"{tr('Bash') if arm.bash else arm_name(arm)}: {', '.join(filter(None, numbers))}"

    return "; ".join(map(worded, carried_arms(profile)))


def sorted_skills(profile: Profile) -> list[str]:
    return sorted(profile.traits.skills, key=lambda skill: local(profile.catalogue.trait_name(skill)))


def trait_lists(profile: Profile) -> dict[str, str]:
    def rolls(traits: Iterable[str]) -> str:
        return ", ".join(f"{local(profile.catalogue.trait_name(it))} {dice_of(profile.ask('', it))}" for it in traits)

    return {tr("Attributes"): rolls(ATTRIBUTES), tr("Skills"): rolls(sorted_skills(profile))}


def feature_names(profile: Profile) -> dict[str, list[str]]:
    catalogue, build = profile.catalogue, profile.build
    return {
        tr("Edges"): [
            local(catalogue.edge_name(edge)) for edge in profile.traits.edges if edge not in profile.abilities
        ],
        tr("Special Abilities"): [local(ability.name) for ability in profile.abilities.all],
        tr("Hindrances"): [flaw_text(profile, flaw) for flaw in build.hindrances],
        tr("Powers"): [marked(local(catalogue.name_of(Power, power.id)), power.marks) for power in build.powers],
        tr("Gear"): [item_text(profile, item) for item in profile.character.items],
    }


def feature_lists(profile: Profile) -> dict[str, str]:
    return {title: ", ".join(names) for title, names in feature_names(profile).items()}


def sheet_facts(profile: Profile) -> dict[str, str]:
    """His sheet under its headings, without the notes, which may be the GM's own."""
    facts = {
        **trait_lists(profile),
        tr("Parry"): f"{profile.parry.total} = {spelled(profile.parry)}",
        tr("Toughness"): f"{toughness_text(profile)} = {spelled(profile.toughness)}",
        tr("Pace"): f"{profile.pace.total}, " + tr("run {dice}", dice=dice_of(profile.run)),
        tr("Charisma"): number(profile.charisma.total),
        tr("Weapons"): weapons_text(profile),
        **feature_lists(profile),
        tr("Load"): tr("{load} of {limit} kg", load=profile.load, limit=profile.load_limit),
        tr("Purse"): number(profile.funds) if profile.character.role is Role.HERO else "",
    }
    return {title: words for title, words in facts.items() if words}


def numbers_text(profile: Profile) -> str:
    facts = (f"{title}: {words}" for title, words in sheet_facts(profile).items())
    return "\n".join([f"{profile.name} · {standing_of(profile)}", *facts])
