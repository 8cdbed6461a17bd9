from collections import Counter
from random import Random

import pytest

from rules.core.refusal import Refusal
from rules.dice.die import Die
from rules.dice.faces import read_typed
from rules.dice.roll import Ask, Count
from rules.sheet.rolls import RollDice, RollTrait
from tests.helpers import Party

TRAIT = Ask("a", "attack", (8, 6), Count.BEST)
DAMAGE = Ask("a", "damage", (8, 8), Count.SUM)
ON_A_SHIELD = Ask("a", "damage", (8, 8), Count.FIRST_FACES, needs_faces=True)


@pytest.mark.parametrize(
    ("ask", "typed", "total"),
    [
        (TRAIT, "8+3, 2", 11),
        (TRAIT, " 8 + 3 ; 2 ", 11),
        (TRAIT, "8 3 2", 11),
        (TRAIT, "11, 2", 11),
        (DAMAGE, "5+4", 9),
        (TRAIT, "1, 6+6+1", 13),
        (TRAIT, "=14", 14),
        (DAMAGE, "8+8+3, 2", 21),
        (ON_A_SHIELD, "8+8+3, 2", 10),
        (ON_A_SHIELD, "8, 2", 10),
    ],
)
def test_typed_faces(ask, typed, total):
    assert read_typed(ask, typed).total == total


@pytest.mark.parametrize(
    ("ask", "typed", "why"),
    [
        (TRAIT, "16, 2", "no-such-face"),
        (TRAIT, "0, 2", "no-such-face"),
        (TRAIT, "7, ?", "die-missing"),
        (TRAIT, "8, 2", "ace-not-rolled-on"),
        (TRAIT, "7", "die-missing"),
        (TRAIT, "7+1, 2", "faces-left-over"),
        (TRAIT, "seven", "faces-unreadable"),
        (TRAIT, "", "faces-unreadable"),
        (DAMAGE, "=1", "total-impossible"),
        (ON_A_SHIELD, "=10", "faces-needed"),
    ],
)
def test_impossible_faces_are_refused_with_their_cause(ask, typed, why):
    with pytest.raises(Refusal) as refused:
        read_typed(ask, typed)
    assert refused.value.why.code == why


def test_the_apps_dice_are_fair():
    chance, throws = Random(1), 20_000
    successes = Counter(max(map(sum, TRAIT.thrown(chance))) // 4 for _ in range(throws))
    assert 1 - successes[0] / throws == pytest.approx(13 / 16, abs=0.01)
    assert 1 - (successes[0] + successes[1]) / throws == pytest.approx(71 / 288, abs=0.01)


def test_dice_step_past_d12():
    assert [str(Die(10).stepped(steps)) for steps in (-9, 1, 3)] == ["d4", "d12", "d12+2"]
    assert [Die(12, plus).half for plus in (1, 2)] == [6, 7]


@pytest.mark.parametrize(
    ("typed", "dice", "flat", "aces"),
    [
        ("1к100", (100,), 0, False),
        ("2д6+1", (6, 6), 1, False),
        ("Сила+к3", (6, 3), 0, True),
        ("2D6 − 1!", (6, 6), -1, True),
    ],
)
def test_the_dice_box(typed, dice, flat, aces):
    party = Party(orm={})
    party.do(RollDice(typed, "orm"))
    ask = party.events[0].roll.ask
    assert (ask.dice, ask.modifiers.total, ask.aces) == (dice, flat, aces)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "5",
        "d",
        "d1",
        "0d6",
        "999999999d6",
        "1d99999",
        "2d6+",
        "1 2d6",
        "меч+к3",
        "d6-d4",
        "d6" * 500,
        "d6+" + "9" * 30,
    ],
)
def test_the_dice_box_refuses_nonsense(typed):
    with pytest.raises(Refusal):
        Party(orm={}).do(RollDice(typed, "orm"))


def test_a_benny_rerolls_a_trait_and_the_better_roll_stands():
    party = Party(orm={"edges": ["elan"]})
    high = read_typed(party["orm"].ask("trait", "spirit"), "=90")
    assert party.do(RollTrait("orm", "spirit", earlier=high)) == ["trait", "earlier-roll-kept"]
    assert party.events[0].roll.ask.modifiers.total == 2
    assert party["orm"].character.bennies == 2
