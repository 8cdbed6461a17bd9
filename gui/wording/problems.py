"""A hero's problems, and unmet requirements, in words."""

from collections.abc import Iterable

from gui.language import later, tr
from gui.wording.terms import say
from rules.core.facts import Phrase
from rules.derived.problems import Problem
from rules.derived.requirements import Lack

PROBLEMS = {
    "unknown": later("“{name}” is not in the catalogue."),
    "names-no-harm": later("{name} names no kind of harm, and so does nothing."),
    "no-such-grade": later("{name} has no such grade."),
    "era": later("{name} is not of the age."),
    "era-grade": later("{name} of this grade is not of the age."),
    "overspent": later("Creation is overspent: it takes {needed} Hindrance points, and there are {given}."),
    "above-d12": later("{name} cannot start above d12."),
    "too-many-powers": later("Too many powers: {known}, where {allowed} are allowed."),
    "in-the-red": later("The purse is {amount} short."),
    "needs": later("{name} needs {lacks}."),
    "edge-twice": later("{name} cannot be taken twice."),
    "edge-twice-a-rank": later("{name} can be taken only once a rank."),
    "advance-unearned": later("Advance {number} takes {needed} XP; there are {xp}."),
    "advance-above-d12": later("{name} cannot be raised above d12."),
    "advance-frozen": later("{name} cannot be raised: a Hindrance has lowered it for good."),
    "advance-attribute-twice": later("Only one attribute can be raised in each rank."),
    "advance-attribute-running": later("A Legendary hero raises an attribute only with every second advance."),
    "advance-two-skills": later("An advance raises at most two skills, and they must differ."),
    "advance-whole": later("{name} takes a whole advance: it is new, or not below its attribute."),
}
LACKS = {
    "rank": later("the rank of {rank}"),
    "wild-card": later("being a Wild Card"),
    "without": later("no {name}"),
    "edge": later("the Edge {name}"),
    "arcane-background": later("an Arcane Background"),
    "trait": later("{name} {die} (now {has})"),
    "untrained": later("{name} {die} (now untrained)"),
    "topics": later("%n Knowledge skill(s) at {die}"),
    "some-trait": later("a trait at {die}"),
    "power": later("the power {name}"),
    "gear": later("{name} at hand"),
    "power-points": later("%n Power Point(s)"),
}


def lacks_text(lacks: Iterable[Lack]) -> str:
    return ", ".join(tr(" or ").join(say(LACKS, way) for way in lack.ways) for lack in lacks)


def problem_text(problem: Problem) -> str:
    return say(PROBLEMS, Phrase(problem.what.code, {**problem.what.facts, "lacks": lacks_text(problem.lacks)}))
