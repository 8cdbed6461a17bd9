"""The labels are playable, and the judge tells a good reading from a bad one."""

from dataclasses import replace

import pytest

from tests.posts.corpus import HERE, Post, play, posts_in
from tests.posts.judge import verdict


@pytest.mark.parametrize("post", posts_in(HERE), ids=lambda post: post.id)
def test_a_label_plays_and_lists_all_its_dice(post):
    ending = play(post, post.steps)
    assert ending.refusals == []
    assert (bool(post.steps), bool(post.why)) == (post.status == "played", post.status == "unsure")
    listed = {f"{who}.{name}" for step in post.steps for who, rolls in step.get("dice", {}).items() for name in rolls}
    assert ending.rolls.keys() == listed


def walk(cell, facing="n"):
    return {"do": "move", "who": "helgi", "path": [cell], "facing": facing}


def blow(target, faces=(2, 1)):
    return {"do": "attack", "who": "helgi", "target": target, "dice": {"helgi": {"attack": list(faces)}}}


@pytest.mark.parametrize(
    ("labelled", "left_open", "read_as", "steps", "expected"),
    [
        ("played", [], "played", [walk("E5"), blow("r2")], "right"),
        ("played", ["facing"], "played", [walk("E5", "ne"), blow("r2")], "right"),
        ("played", ["at"], "played", [walk("D5"), blow("r2")], "right"),
        ("played", [], "played", [walk("E5", "ne"), blow("r2")], "wrong"),
        ("played", ["facing"], "played", [walk("E5", "s"), blow("r2")], "wrong"),
        ("played", [], "played", [walk("F5"), blow("r2")], "wrong"),
        ("played", [], "played", [walk("E5"), blow("r2", (3, 1))], "wrong"),
        ("played", ["at"], "played", [walk("D5"), blow("r1", (1, 1))], "wrong"),
        ("played", [], "unsure", [], "doubted"),
        ("played", [], "unsure", [walk("D5")], "wrong"),
        ("played", [], "talk", [], "missed"),
        ("unsure", [], "unsure", [], "right"),
        ("unsure", [], "talk", [], "missed"),
        ("unsure", [], "played", [walk("D5")], "wrong"),
        ("talk", [], "talk", [], "right"),
        ("talk", [], "unsure", [], "doubted"),
    ],
)
def test_the_judge(labelled, left_open, read_as, steps, expected):
    label = [walk("E5"), blow("r2")] if labelled == "played" else []
    post = Post("a post", "ford", "", labelled, steps=label, open=left_open)
    assert verdict(post, replace(play(post, steps), statuses=[read_as]))[0] == expected
