"""The creation budget."""

from dataclasses import dataclass

from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Grade, Stat
from rules.derived.traits import before_edges, hindrance_effects
from rules.dice.die import Die
from rules.state.character import Build

_ATTRIBUTE_POINTS = 5
_SKILL_POINTS = 15
_FREE_EDGES = 1
_PAYING_MINORS = 2
MAJOR_POINTS = 2
ATTRIBUTE_OR_EDGE = 2  # what either costs in Hindrance points


@dataclass(frozen=True, slots=True)
class Pool:
    given: int
    spent: int

    @property
    def left(self) -> int:
        return max(0, self.given - self.spent)

    @property
    def over(self) -> int:
        return max(0, self.spent - self.given)


@dataclass(frozen=True, slots=True)
class Points:
    """What goes over the first three pools is paid for with Hindrance points."""

    attributes: Pool
    skills: Pool
    edges: Pool
    hindrances: Pool


def skill_cost(skill: Die, attribute: Die) -> int:
    """One point for each step up to the linked attribute, two for each above it."""
    return skill.step + 1 + max(0, skill.step - attribute.step)


def points_of(build: Build, catalogue: Catalogue) -> Points:
    def extra(stat: Stat) -> int:
        return sum(effect.value for _, effect in hindrance_effects(build, catalogue) if stat in effect.on)

    dice = before_edges(build, catalogue).dice
    linked = {skill: catalogue.attribute_of(skill) for skill in build.skills}
    costs = {skill: skill_cost(die, dice[linked[skill]]) for skill, die in build.skills.items()}
    on_smarts = sum(cost for skill, cost in costs.items() if linked[skill] == "smarts")
    skill_points = _SKILL_POINTS + extra(Stat.SKILL_POINTS) + min(on_smarts, extra(Stat.SMARTS_SKILL_POINTS))

    attributes = Pool(
        _ATTRIBUTE_POINTS + extra(Stat.ATTRIBUTE_POINTS), sum(die.step for die in build.attributes.values())
    )
    skills = Pool(skill_points, sum(costs.values()))
    edges = Pool(_FREE_EDGES + extra(Stat.FREE_EDGES), len(build.edges))
    grades = list({flaw.id: flaw.grade for flaw in build.hindrances}.values())
    earned = MAJOR_POINTS * (Grade.MAJOR in grades) + min(_PAYING_MINORS, grades.count(Grade.MINOR))
    spent = ATTRIBUTE_OR_EDGE * (attributes.over + edges.over) + skills.over + build.extra_funds
    return Points(attributes, skills, edges, Pool(earned, spent))
