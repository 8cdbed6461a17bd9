"""A character as plain text, for `check`."""

from gui.language import local, number, tr
from gui.reports.numbers import dice_of, spelled, toughness_text
from gui.reports.problems import problem_text
from gui.reports.terms import GRADES, RANKS, term
from models.codec import Data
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


def character_text(profile: Profile, problems: list[Problem]) -> str:
    verdict = tr("%n problem(s)", count=len(problems)) if problems else tr("No problems")
    return "\n".join([numbers_text(profile), "", verdict, *(f"- {problem_text(problem)}" for problem in problems)])


def numbers_text(profile: Profile) -> str:
    catalogue, build = profile.catalogue, profile.build

    def rolls(traits: list[str]) -> list[str]:
        return [f"{local(catalogue.trait_name(trait))} {dice_of(profile.ask('', trait))}" for trait in traits]

    sections = {
        tr("Attributes"): rolls(list(ATTRIBUTES)),
        tr("Skills"): rolls(sorted_skills(profile)),
        tr("Parry"): [f"{profile.parry.total} = {spelled(profile.parry)}"],
        tr("Toughness"): [f"{toughness_text(profile)} = {spelled(profile.toughness)}"],
        tr("Pace"): [str(profile.pace.total), tr("run {dice}", dice=dice_of(profile.run))],
        tr("Charisma"): [number(profile.charisma.total)],
        tr("Edges"): [local(catalogue.edge_name(edge)) for edge in profile.traits.edges],
        tr("Hindrances"): [
            f"{local(catalogue.name_of(Hindrance, it.id))} ({term(GRADES, it.grade)})" for it in build.hindrances
        ],
        tr("Powers"): [local(catalogue.name_of(Power, power.id)) for power in build.powers],
        tr("Gear"): [item_text(profile, item) for item in profile.character.items],
        tr("Load"): [tr("{load} of {limit} kg", load=profile.load, limit=profile.load_limit)],
        tr("Purse"): [number(profile.funds)] if profile.character.role is Role.HERO else [],
    }
    lines = [f"{profile.name} · {standing_of(profile)}"]
    lines += [f"{title}: {', '.join(entries)}" for title, entries in sections.items() if entries]
    return "\n".join(lines)


def check_json(profile: Profile) -> Data:
    """What `check --json` prints."""
    return character_json(profile, [{"code": it.fault, "message": problem_text(it)} for it in problems_of(profile)])
