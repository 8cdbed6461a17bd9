from dataclasses import replace
from decimal import Decimal

import pytest

from models.bestiary import ready_foes
from rules.catalogue.catalogue import ATTRIBUTES, COMMON_KNOWLEDGE, Catalogue, shipped
from rules.catalogue.entries import Edge, Effect, Feature, Gear, Requirement, Shield, Stat
from rules.combat.magic.divination import Divine
from rules.core.facts import Label
from rules.core.refusal import Refusal
from rules.derived import arms
from rules.derived.points import points_of
from rules.derived.problems import problems_of
from rules.derived.profile import Profile
from rules.rulebook.edits import ResetEntry, SetEntry
from rules.saga.days import PassTime
from rules.sheet.condition import SetCondition
from rules.sheet.edits import SetHindrance, TakeEdge
from tests.helpers import Fight, Party, ours, theirs

CATALOGUE = Catalogue()
TRAITS = [*ATTRIBUTES, *CATALOGUE.skills, COMMON_KNOWLEDGE]
SUBJECT = {
    "skills": {"fighting": "d6", "knowledge:law": "d8", "knowledge:battle": "d8", "spellcasting": "d6"},
    "gear": ["axe", "dagger", "club", "rune-pouch"],
    "hands": ["axe", "dagger"],
    "edges": ["arcane-background:magic"],
    "powers": ["rune-divination"],
    "xp": 20,
    "wounds": 2,
    "power_spent": 5,
}


def on_the_sheet(profile):
    points = points_of(profile.build, profile.catalogue)
    return {
        **{trait: (profile.ask("", trait), [active.part for active in profile.offered(trait)]) for trait in TRAITS},
        "derived": [it.total for it in (profile.parry, profile.toughness, profile.pace, profile.charisma)],
        "rest": (profile.run, profile.load_limit, profile.funds, profile.power_points, profile.bonus(Stat.POWERS)),
        "points": (points.attributes, points.skills, points.edges),
        "arms": [(arms.wielding_parts(profile, arm, missile=False), arm.weapon) for arm in arms.ready_arms(profile)],
    }


def in_play(fight):
    """Every roll of a short adventure, on fixed dice: for the effects that no sheet shows."""
    seen = []

    def note():
        seen.extend((event.code, event.roll and event.roll.total) for event in fight.events)

    fight.do(Divine("orm", "?"), {"orm.divination": [6, 6, 1, 2]})
    seen.append(fight["orm"].power_points)
    fight.do(PassTime(1))
    seen.append(fight["orm"].power_points)
    fight.do(PassTime(120))
    note()
    fight.do(SetCondition("orm", "out", 0))
    fight.do(SetCondition("orm", "shaken", 1))
    for do, keys in ADVENTURE:
        seen.append(fight.refused(do, **keys))
        note()
    return seen


ADVENTURE = [
    ("initiative", {"dice": {"orm.initiative": [20, 60]}}),  # refused, unless an Edge makes the second roll
    ("initiative", {}),
    ("begin", {"who": "orm", "overrule": True}),
    ("set", {"who": "orm", "track": "shaken", "value": 0}),
    ("move", {"who": "orm", "run": True, "overrule": True}),
    ("attack", {"who": "orm", "target": "ulf", "weapon": "fists", "modifier": 20, "reroll": True, "overrule": True}),
    ("draw", {"who": "orm", "item": "club", "overrule": True}),
    ("test-of-will", {"who": "kol", "target": "orm", "skill": "taunt", "overrule": True}),
    ("attack", {"who": "kol", "target": "orm", "throw": True, "overrule": True}),
    ("frighten", {"who": "kol", "overrule": True}),
    ("set", {"who": "ulf", "track": "out", "value": 0}),
    ("set", {"who": "ulf", "track": "shaken", "value": 0}),
    ("set", {"who": "orm", "track": "out", "value": 0}),
    ("cast", {"who": "ulf", "target": "orm", "power": "confusion", "modifier": 20, "overrule": True}),
    ("attack", {"who": "orm", "target": "kol", "overrule": True}),
    ("finish", {}),
]
EFFECTS = [
    pytest.param(entry, replace(effect, on=(target,)), id=f"{entry.id}-{target}-{effect.grade}")
    for entry in shipped().values()
    if isinstance(entry, Feature)
    for effect in entry.effects
    for target in effect.on
]


def fight_with(entry, *effects):
    """The subject has an Edge or Hindrance like this one, but with only these effects."""
    fight = Fight(
        None,
        orm=ours("swordsman", "C4", **SUBJECT),
        ulf=theirs("thrall", "C3"),
        kol=theirs("thrall", "H8", gear=["javelin"]),
    )
    fight.do(SetEntry(replace(entry, id="probe", effects=effects)))
    if isinstance(entry, Edge):
        fight.do(TakeEdge("orm", "probe" + {"": "", "trait": ":fighting", "weapon": ":axe"}[entry.choice]))
    else:
        fight.do(SetHindrance("orm", "probe", next((it.grade for it in effects if it.grade), entry.usual_grade)))
    return fight


def differ(one, other):
    return on_the_sheet(one["orm"]) != on_the_sheet(other["orm"]) or in_play(one) != in_play(other)


@pytest.mark.parametrize(("entry", "effect"), EFFECTS)
def test_each_numeric_effect_changes_a_number(entry, effect):
    assert differ(fight_with(entry, effect), fight_with(entry))


def test_an_effect_on_nothing_changes_none():
    luck = CATALOGUE.edges["luck"]
    assert not differ(fight_with(luck, Effect(("nothing",), 2)), fight_with(luck))


@pytest.mark.parametrize("entry", shipped().values(), ids=lambda entry: f"{entry.section}-{entry.id}")
def test_each_entry_has_both_names_and_refers_only_to_what_exists(entry):
    assert all((entry.name.en, entry.name.ru))
    assert bool(entry.summary.en) == bool(entry.summary.ru)
    assert {CATALOGUE.find(type(entry), name.upper()) for name in (entry.name.en, entry.name.ru)} == {entry.id}
    needs = [way for need in getattr(entry, "needs", ()) for way in need.any or (need,)]
    assert {need.trait for need in needs} <= {"", "chosen", *TRAITS}
    assert {need.edge for need in needs} <= {"", "arcane-background", *CATALOGUE.edges}
    assert {need.without for need in needs} <= {"", *CATALOGUE.hindrances}
    if isinstance(entry, Feature):
        assert entry.effects or entry.coded or entry.by_gm
    if isinstance(entry, Gear) and entry.weapon and entry.weapon.ammo:
        assert entry.weapon.ammo in CATALOGUE.gear


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_ready_foes_are_armed_and_known(language):
    foes = [Profile(foe.character, CATALOGUE) for foe in ready_foes(language, CATALOGUE).values()]
    assert len(foes) >= 20
    assert all(arms.ready_arms(foe)[0].item and not problems_of(foe) for foe in foes)


def test_a_bear_and_a_wolf_have_the_books_numbers():
    foes = ready_foes("en", CATALOGUE)
    bear, wolf = (Profile(foes[key].character, CATALOGUE) for key in ("bear", "wolf"))
    assert [(it.parry.total, it.toughness.total, it.pace.total) for it in (bear, wolf)] == [(6, 10, 8), (5, 4, 8)]


def test_a_changed_shield_table_reaches_the_sheet_and_can_be_reset():
    party = Party(orm={"gear": ["medium-shield"]})
    party.do(SetEntry(replace(CATALOGUE.gear["medium-shield"], kg=Decimal(6), shield=Shield(1, 2))))
    assert (party["orm"].parry.total, party["orm"].durability_left(party["orm"].shield)) == (4, 6)
    party.do(ResetEntry("gear", "medium-shield"))
    assert (party["orm"].parry.total, party.campaign.catalogue.own) == (6, {})


def test_an_own_edge_is_checked_applied_and_not_deleted_while_in_use():
    party = Party(orm={})
    party.do(
        SetEntry(
            Edge(
                id="ice",
                name=Label.same("Ice"),
                needs=(Requirement(trait="vigor", die=8),),
                effects=(Effect(("pace",), 1),),
            )
        )
    )
    party.do(TakeEdge("orm", "ice"))
    assert (party["orm"].pace.total, [problem.fault for problem in problems_of(party["orm"])]) == (7, ["requirement"])
    with pytest.raises(Refusal, match="entry-in-use"):
        party.do(ResetEntry("edges", "ice"))


def test_a_sword_made_two_handed_puts_the_shield_away():
    party = Party(orm={"gear": ["short-sword", "medium-shield"]})
    sword = CATALOGUE.gear["short-sword"]
    party.do(SetEntry(replace(sword, weapon=replace(sword.weapon, two_hands=True))))
    assert [item.gear for item in party["orm"].hands] == ["short-sword"]
