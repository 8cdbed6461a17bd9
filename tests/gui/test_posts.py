import re

import pytest
from PySide6.QtGui import QGuiApplication

from gui.posts.markup import FORUMS, messages_of
from gui.posts.post import Post, post_of
from gui.wording.log import Line
from rules.engine.entry import Entry
from rules.history.record import Recorded
from tests.helpers import CASES, Fight, ours, theirs

HOSTILE = ["[/b]Хельги", "[/code]", 'A"]B', "**21", "@everyone", "<b>Ulf</b>", "--", "```", "a||b"]


def copied(gm, **choices):
    gm.click("post-round")
    for name, value in choices.items():
        gm.choose(name, value)
    gm.click("ok")
    return QGuiApplication.clipboard().text()


def test_each_post_takes_up_where_the_last_one_stopped(gm):
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    gm.faces("6+6+1, 1")
    first = copied(gm, forum="dm")
    assert re.search(r"\[spoiler\].*Fighting 12 \(d6: 6\+6\+1.*Parry 10\[/spoiler\]", first)
    assert "[b]Awaited: Ragna Þórsdóttir → Raider 1: damage[/b]" in first
    gm.faces("6+5, 5")
    gm.click("end-phase")
    gm.restart()
    second = copied(gm)
    assert ("moves" in second, "Raider 1 is out of the fight" in second) == (False, True)
    assert ("[b]To post next: Ketil" in second, "(x) Raider 1, D4: out of the fight" in second) == (True, True)
    phase = copied(gm, forum="plain", stretch="phase")
    assert ("moves D7" in phase, "ambush" in phase, "[" in phase) == (True, False, False)
    assert "ambush" in copied(gm, stretch="all")


@pytest.fixture
def ambush():
    """The record of a short fight, and how it stands."""
    fight = Fight(
        None,
        helgi=ours("warrior", "C4"),
        ketil=theirs("warrior", "C3", name="Ketil", notes="a traitor"),
        lurker=theirs("thrall", "H8", name="Lurker", hidden=True),
        spy=theirs("thrall", "H9", name="Spy", hidden=True),
    )
    record = []
    for do, keys in (
        ("initiative", {"first": "party"}),
        ("attack", {"who": "helgi", "target": "ketil", "dice": {"attack": [6, 5, 1], "damage": [3, 3]}}),
        ("award", {"who": "ketil"}),
        ("next", {}),
        ("unshake", {"who": "ketil"}),
        ("remove", {"who": "spy"}),
        ("attack", {"who": "ketil", "target": "helgi", "dice": {"attack": [2, 1]}}),
    ):
        before = fight.campaign
        if do == "unshake":
            fight.ok("set", "ketil", track="shaken", value=1)
        fight.ok(do, **keys)
        record.append(Recorded(0, Entry(None, fight.events), before, fight.campaign))
    return record, fight.scene


def test_the_players_post_keeps_the_secrets_that_the_gms_tells(ambush):
    players, gms = (messages_of(post_of(*ambush, for_players=it), FORUMS["plain"])[0] for it in (True, False))
    secrets = [
        "Lurker",
        "Spy",
        "Toughness",
        "Ketil is awarded",
        "Ketil spends a Benny",
        "Fighting 2 (d6",
        "Durability: 14; Bennies: 2",
    ]
    assert ([it for it in secrets if it in players], [it for it in secrets if it not in gms]) == ([], [])
    assert "Fighting 11 (d6: 6+5, wild d6: 1) · Parry 9\n" in players
    assert "    A B C D E F\n  1 . . . . . .\n  2 . . . . . .\n  3 . . 1 . . .\n  4 . . A . . .\n" in players
    assert "traitor" not in players


def hostile_post(name):
    return Post(name, [Line("moves", name, (name,))], ["  1 . ."], [name], [name])


@pytest.mark.parametrize("name", HOSTILE)
def test_names_stay_text(name):
    for forum in ("dm", "phpbb"):
        (hostile,), (tame,) = (messages_of(hostile_post(it), FORUMS[forum]) for it in (name, "Ulf"))
        assert (re.findall(r"\[.*?\]|[\[\]]", hostile), "--" in hostile) == (re.findall(r"\[.*?\]", tame), False)
    (hostile,), (tame,) = (messages_of(hostile_post(it), FORUMS["discord"]) for it in (name, "Ulf"))
    marks = [re.findall(r"[*|`<]|@e", re.sub(r"\\.", "", it)) for it in (hostile, tame)]
    assert marks[0] == marks[1]


def test_a_long_discord_post_is_split_with_nothing_lost_and_every_fence_closed():
    rows = [f"{number:>3}" + " ." * 200 for number in range(30)]
    story = [Line("moves", f"line {number}.", ("*" * 3000,)) for number in range(5)]
    messages = messages_of(Post("Saga", story, rows, [], []), FORUMS["discord"])
    assert all(len(message) <= 2000 and message.count("```") % 2 == 0 for message in messages)
    whole = "\n".join(messages)
    assert (whole.count("\\*"), [row for row in rows if row not in whole]) == (15000, [])


@pytest.mark.parametrize("forum", FORUMS)
def test_the_command_line_posts_a_fight_file(run, forum):
    status, out, _ = run("post", CASES / "fights" / "shield-wall.toml", "--format", forum)
    assert (status, "Parry" in out, "[code]" in out, "```" in out) == (
        0,
        True,
        forum in ("dm", "phpbb"),
        forum == "discord",
    )
