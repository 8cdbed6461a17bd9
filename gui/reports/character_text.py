"""A character as plain text, for `check`."""

from collections.abc import Iterable

from gui.language import local, number, tr
from gui.reports.numbers import dice_of, spelled, toughness_text
from gui.reports.problems import problem_text
from gui.reports.terms import GRADES, RANKS, term
from models.codec import Data
from models.exchange.arrival import Arrival
from models.exchange.character_export import character_json
from rules.catalogue.catalogue import ATTRIBUTES
from rules.catalogue.entries import Hindrance, Power
from rules.character.character import Item, Role
from rules.character.problems import Problem, problems_of
from rules.character.profile import Profile


def standing_of(profile: Profile) -> str:
    """`Wild Card · Novice, 0 XP`."""
    card = tr("Wild Card") if profile.build.wild_card else tr("Extra")
    if profile.character.role is not Role.HERO:
        return card
    return f"{card} · " + tr("{rank}, {xp} XP", rank=term(RANKS, profile.rank), xp=profile.build.xp)


def item_text(profile: Profile, item: Item) -> str:
    name = local(profile.item_name(item))
    return tr("{item} ×{count}", item=name, count=item.count) if item.count > 1 else name


def sorted_skills(profile: Profile) -> list[str]:
    return sorted(profile.traits.skills, key=lambda skill: local(profile.catalogue.trait_name(skill)))


def character_text(profile: Profile, problems: list[Problem], kept: str) -> str:
    verdict = tr("%n problem(s)", count=len(problems)) if problems else tr("No problems")
    listed = "\n".join([verdict, *(f"- {problem_text(problem)}" for problem in problems)])
    return "\n\n".join(filter(None, (numbers_text(profile), kept, listed)))


def only_text(arrival: Arrival, profile: Profile) -> str:
    """What was read but means nothing to the rules."""
    catalogue = profile.catalogue
    strange = [local(catalogue.trait_name(skill)) for skill in profile.traits.skills if not catalogue.skill(skill)]
    entries = "".join(f"\n• {words}" for words in arrival.only_text)
    if arrival.source == "other-tool":
        kept = tr("Deluxe has no place for these, so they are only in the notes: {entries}", entries=entries)
    else:
        kept = tr("Only text, in the notes: {entries}", entries=entries)
    skills = tr("Skills that Deluxe lacks, kept under their own names: {names}", names=", ".join(strange))
    return "\n".join([*[skills] * (bool(strange) and arrival.source != "file"), *[kept] * bool(entries)])


def trait_lists(profile: Profile) -> dict[str, str]:
    def rolls(traits: Iterable[str]) -> str:
        return ", ".join(f"{local(profile.catalogue.trait_name(it))} {dice_of(profile.ask('', it))}" for it in traits)

    return {tr("Attributes"): rolls(ATTRIBUTES), tr("Skills"): rolls(sorted_skills(profile))}


def feature_names(profile: Profile) -> dict[str, list[str]]:
    catalogue, build = profile.catalogue, profile.build
    return {
        tr("Edges"): [local(catalogue.edge_name(edge)) for edge in profile.traits.edges],
        tr("Hindrances"): [
            f"{local(catalogue.name_of(Hindrance, it.id))} ({term(GRADES, it.grade)})" for it in build.hindrances
        ],
        tr("Powers"): [local(catalogue.name_of(Power, power.id)) for power in build.powers],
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
        **feature_lists(profile),
        tr("Load"): tr("{load} of {limit} kg", load=profile.load, limit=profile.load_limit),
        tr("Purse"): number(profile.funds) if profile.character.role is Role.HERO else "",
    }
    return {title: words for title, words in facts.items() if words}


def numbers_text(profile: Profile) -> str:
    facts = (f"{title}: {words}" for title, words in sheet_facts(profile).items())
    return "\n".join([f"{profile.name} · {standing_of(profile)}", *facts])


def check_json(profile: Profile) -> Data:
    """What `check --json` prints."""
    return character_json(profile, [{"code": it.fault, "message": problem_text(it)} for it in problems_of(profile)])
