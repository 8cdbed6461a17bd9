"""What is wrong with a hero. Problems are listed, never enforced."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from rules.catalogue.entries import Entry, Rank, Stat
from rules.core.facts import Label, Phrase, phrase
from rules.derived.advances import advance_fault, rank_of_advance
from rules.derived.points import points_of
from rules.derived.profile import Profile
from rules.derived.requirements import Lack, edge_lacks, lacks, power_lacks
from rules.derived.traits import ARCANE_BACKGROUND, history, which_edge, xp_for_advance
from rules.dice.die import D12
from rules.state.character import Role


class Fault(StrEnum):
    POINTS = "points"
    REQUIREMENT = "requirement"
    ADVANCE = "advance"
    FUNDS = "funds"
    ERA = "era"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Problem:
    fault: Fault
    place: str  # on the sheet: "edge:skald", "trait:fighting", "advance:2", "funds"...
    what: Phrase
    lacks: tuple[Lack, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.what.code}@{self.place}"


def problems_of(profile: Profile) -> list[Problem]:
    """A hero's problems, less those that the GM has allowed. A foe is held to nothing but known names."""
    found = list(_strange_entries(profile))
    if profile.character.role is Role.HERO:
        found += [*_budget(profile), *_requirements(profile), *_advances(profile)]
    else:
        found = [problem for problem in found if problem.fault is Fault.UNKNOWN]
    unique = {problem.key: problem for problem in found}
    return [problem for key, problem in unique.items() if key not in profile.character.allowed]


def _strange_entries(profile: Profile) -> Iterator[Problem]:
    catalogue, build = profile.catalogue, profile.build
    used: list[tuple[str, str, Entry | None]] = [
        *(("trait", skill, catalogue.skill(skill)) for skill in profile.traits.skills),
        *(("edge", edge, catalogue.edge(edge)) for edge in profile.traits.edges),
        *(("hindrance", flaw.id, catalogue.hindrances.get(flaw.id)) for flaw in build.hindrances),
        *(("power", power.id, catalogue.powers.get(power.id)) for power in build.powers),
        *(("gear", item.gear, catalogue.gear.get(item.gear)) for item in profile.character.items),
    ]
    for kind, entry_id, entry in used:
        if not entry:
            yield Problem(Fault.UNKNOWN, f"{kind}:{entry_id}", phrase("unknown", name=Label.same(entry_id)))
        elif entry.barred:
            yield Problem(Fault.ERA, f"{kind}:{entry_id}", phrase("era", name=entry.name))
    for ability in profile.abilities.each("immunity", "weakness"):
        if not ability.given.harms:
            yield Problem(Fault.UNKNOWN, f"edge:{ability.taken}", phrase("names-no-harm", name=ability.entry.name))
    for flaw in build.hindrances:
        if hindrance := catalogue.hindrances.get(flaw.id):
            if flaw.grade not in hindrance.grades:
                yield Problem(Fault.UNKNOWN, f"hindrance:{flaw.id}", phrase("no-such-grade", name=hindrance.name))
            elif flaw.grade is hindrance.barred_grade:
                yield Problem(Fault.ERA, f"hindrance:{flaw.id}", phrase("era-grade", name=hindrance.name))


def _budget(profile: Profile) -> Iterator[Problem]:
    build = profile.build
    pool = points_of(build, profile.catalogue).hindrances
    if pool.over:
        yield Problem(Fault.POINTS, "points", phrase("overspent", needed=pool.spent, given=pool.given))
    for trait, die in {**build.attributes, **build.skills}.items():
        if die > D12:
            yield Problem(Fault.POINTS, f"trait:{trait}", phrase("above-d12", name=profile.catalogue.trait_name(trait)))
    allowed = profile.bonus(Stat.POWERS)
    if profile.traits.has(ARCANE_BACKGROUND) and len(build.powers) > allowed:
        yield Problem(Fault.POINTS, "powers", phrase("too-many-powers", known=len(build.powers), allowed=allowed))
    if profile.funds < 0:
        yield Problem(Fault.FUNDS, "funds", phrase("in-the-red", amount=-profile.funds))


def _requirements(profile: Profile) -> Iterator[Problem]:
    catalogue, build = profile.catalogue, profile.build
    stages = history(build, catalogue)
    wanting: list[tuple[str, Label, tuple[Lack, ...]]] = []
    edges = [(taken, stages[0], Rank.NOVICE) for taken in build.edges]
    edges += [
        (advance.edge, stages[at], rank_of_advance(at)) for at, advance in enumerate(build.advances) if advance.edge
    ]
    for taken, traits, rank in edges:
        if edge := catalogue.edge(taken):
            wanting.append(
                (f"edge:{taken}", catalogue.edge_name(taken), edge_lacks(taken, edge, traits, rank, catalogue))
            )
    for known in build.powers:
        if power := catalogue.powers.get(known.id):
            wanting.append((f"power:{power.id}", power.name, power_lacks(power, stages[-1], profile.rank, catalogue)))
    for trait in stages[-1].skills:
        if skill := catalogue.skill(trait):
            wanting.append((f"trait:{trait}", skill.name, lacks(skill.needs, stages[-1], catalogue)))
    for flaw in build.hindrances:
        if hindrance := catalogue.hindrances.get(flaw.id):
            wanting.append((f"hindrance:{flaw.id}", hindrance.name, lacks(hindrance.needs, stages[0], catalogue)))
    for place, name, missing in wanting:
        if missing:
            yield Problem(Fault.REQUIREMENT, place, phrase("needs", name=name), missing)
    for at, taken in enumerate(build.edges):
        again = which_edge(taken) in map(which_edge, build.edges[:at])
        if again and (edge := catalogue.edge(taken)) and edge.repeat != "freely":
            yield Problem(Fault.REQUIREMENT, f"edge:{taken}", phrase("edge-twice", name=catalogue.edge_name(taken)))


def _advances(profile: Profile) -> Iterator[Problem]:
    build = profile.build
    for index, advance in enumerate(build.advances):
        place, needed = f"advance:{index}", xp_for_advance(index + 1)
        if needed > build.xp:
            yield Problem(
                Fault.ADVANCE, place, phrase("advance-unearned", number=index + 1, needed=needed, xp=build.xp)
            )
        if fault := advance_fault(build, index, advance, profile.catalogue):
            yield Problem(Fault.ADVANCE, place, fault)
