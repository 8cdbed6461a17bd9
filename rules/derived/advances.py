"""Whether the rules allow an advance, judged as things stood when it was taken."""

from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Rank
from rules.core.facts import Phrase, phrase
from rules.derived.traits import Traits, hindrance_effects, history, rank_at, which_edge, xp_for_advance
from rules.dice.die import D12
from rules.state.character import Advance, Build


def rank_of_advance(index: int) -> Rank:
    return rank_at(xp_for_advance(index + 1))


def advance_fault(build: Build, index: int, advance: Advance, catalogue: Catalogue) -> Phrase | None:
    """Why this advance may not follow the build's first `index`. XP and an Edge's requirements are judged apart."""
    before = history(build, catalogue)[index]
    this_rank = [
        earlier for at, earlier in enumerate(build.advances[:index]) if rank_of_advance(at) is rank_of_advance(index)
    ]
    if advance.edge:
        return _edge_fault(build, index, advance.edge, this_rank, catalogue)
    for trait in advance.skills or (advance.attribute,):
        if (die := before.die(trait)) and die >= D12:
            return phrase("advance-above-d12", name=catalogue.trait_name(trait))
    if advance.skills:
        return _skills_fault(advance.skills, before, catalogue)
    if any(effect.steps < 0 and advance.attribute in effect.on for _, effect in hindrance_effects(build, catalogue)):
        return phrase("advance-frozen", name=catalogue.trait_name(advance.attribute))
    if rank_of_advance(index) is Rank.LEGENDARY:
        return phrase("advance-attribute-running") if this_rank and this_rank[-1].attribute else None
    return phrase("advance-attribute-twice") if any(earlier.attribute for earlier in this_rank) else None


def _edge_fault(build: Build, index: int, taken: str, this_rank: list[Advance], catalogue: Catalogue) -> Phrase | None:
    edge = catalogue.edge(taken)
    if not edge or edge.repeat == "freely":
        return None
    name = catalogue.edge_name(taken)
    if edge.repeat == "never":
        has = which_edge(taken) in map(which_edge, history(build, catalogue)[index].edges)
        return phrase("edge-twice", name=name) if has else None
    at_creation = build.edges if rank_of_advance(index) is Rank.NOVICE else ()
    again = taken in at_creation or any(earlier.edge == taken for earlier in this_rank)
    return phrase("edge-twice-a-rank", name=name) if again else None


def _skills_fault(skills: tuple[str, ...], before: Traits, catalogue: Catalogue) -> Phrase | None:
    if len(skills) == 1:
        return None
    if len(set(skills)) != len(skills) or len(skills) > 2:
        return phrase("advance-two-skills")
    for skill in skills:
        if not is_cheap(skill, before, catalogue):
            return phrase("advance-whole", name=catalogue.trait_name(skill))
    return None


def is_cheap(skill: str, traits: Traits, catalogue: Catalogue) -> bool:
    """Whether raising a skill takes half an advance: it is trained, and below its attribute."""
    die = traits.die(skill)
    return die is not None and die < traits.dice[catalogue.attribute_of(skill)]
