"""Typing and pasting dice in answer to a question."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from models.exchange.posts.dice import PostDice
from models.exchange.posts.pages.reader import posts_in
from rules.engine.at_the_table import Nobody
from rules.engine.play import perform

CTRL = Qt.KeyboardModifier.ControlModifier


def strike(gm):
    """Ragna's attack is asked for: a d6 and the Wild Die."""
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    return gm.question()


def focus():
    return QApplication.focusWidget().objectName()


@pytest.mark.parametrize(
    "text",
    [
        "11, 2",
        "d6=6+5, d6=2",
        "1) 1D6E100: *11 # Драка\n2) 1D6E100: 2 # дикий\n3) 2D6E100: (1 + 1) = 2 # урон",
        "@ravn77\ns6: [11; w2] = 11 (success; 1 raise)",
    ],
)
def test_the_field_takes_each_way_to_write_a_roll(gm, text):
    strike(gm)
    QApplication.clipboard().setText(text)
    gm.key(Qt.Key.Key_V, CTRL)
    gm.key(Qt.Key.Key_Return)
    assert "d6: 6+5, wild d6: 2" in gm.log


@pytest.mark.parametrize(("text", "why"), [("d10=9, d6=2", "is not the roll"), ("seven", "Type the faces")])
def test_roll_throws_nothing_over_what_cannot_be_read(gm, text, why):
    question = strike(gm)
    gm.type(f"faces:{question}", text)
    gm.click(f"roll:{question}")
    assert why in gm.reads(f"why:{question}")


@pytest.mark.parametrize(
    ("text", "kept"), [("5", "d6: 5, wild d6: "), ("6, 2", "(d6: 6+"), ("5, 3", "d6: 5, wild d6: 3")]
)
def test_roll_throws_only_what_is_missing(gm, text, kept):
    question = strike(gm)
    gm.type(f"faces:{question}", text)
    gm.click(f"roll:{question}")
    assert kept in gm.log


@pytest.mark.parametrize("rest", ["2", "roll"])
def test_a_question_shows_and_keeps_the_dice_that_a_post_threw(gm, rest):
    strike(gm)
    gm.faces("6+6+5, 2")
    question = gm.campaign.questions[gm.question()]
    dice = PostDice(posts_in("урон 5, 4")[0].rolls, question.step.ask.roller, Nobody())
    gm.window.desk.bring_in([perform(gm.campaign, dice.answer(question), dice)])
    gm.restart()
    assert gm.reads(f"lacking:{gm.question()}") == "Already thrown: 5, 4. Left to throw: d6."
    gm.faces(rest)
    assert f"d6: 5, d6: 4, d6: {rest.removeprefix('roll')}" in gm.log


def test_a_new_question_borrows_the_focus_until_the_last_roll_is_typed(gm):
    assert f"faces:{strike(gm)}" == focus()
    for faces in ("13 2", "5 4"):
        assert focus().startswith("faces:")
        for key in faces:
            gm.key(key)
        gm.key(Qt.Key.Key_Return)
    assert (gm.campaign.questions, focus()) == ({}, "map")


def test_the_boards_keys_work_while_nothing_is_typed(gm):
    question = strike(gm)
    pointer = gm.find("map").pointer
    gm.key(Qt.Key.Key_Down)
    assert (focus(), gm.find("map").pointer == pointer) == ("map", False)
    gm.key(Qt.Key.Key_R)
    assert focus() == f"faces:{question}"
    gm.key(Qt.Key.Key_Escape)
    assert focus() == "map"
    gm.key(Qt.Key.Key_R)
    gm.key(Qt.Key.Key_Z, CTRL)
    assert (gm.campaign.questions, focus()) == ({}, "map")
