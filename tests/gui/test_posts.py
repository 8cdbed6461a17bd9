import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from gui.posts.markup import FORUMS, messages_of
from gui.posts.post import Post, post_of
from gui.posts.prompts import Prompt, ToRoll
from gui.posts.story import Story, Teller, with_own_words
from rules.engine.entry import Entry
from rules.events.rulings import Erratum
from rules.events.turns import Moves
from rules.history.record import Recorded
from rules.state.encounter import OwnWords
from tests.helpers import CASES, Fight, ours, theirs

HOSTILE = ["[/b]Хельги", "[/code]", 'A"]B', "**21", "@everyone", "<b>Ulf</b>", "--", "```", "a||b"]


def copied(gm, **choices):
    gm.click("post-round")
    for name, value in choices.items():
        gm.choose(name, value)
    gm.click("ok")
    return QGuiApplication.clipboard().text()


def story(gm):
    gm.click("post-round")
    lines = gm.find("story").toPlainText().split("\n")
    gm.key(Qt.Key.Key_Escape)
    return lines


def test_each_post_takes_up_where_the_last_one_stopped(gm):
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    gm.faces("6+6+1, 1")
    first = copied(gm, forum="dm")
    assert "[b]Round 1[/b]\nRagna (D5) — Raider 1: to the body.\n" in first
    assert re.search(r"\[spoiler\].*Fighting 12 \(d6: 6\+6\+1.*Parry 10\[/spoiler\]", first)
    assert "[b]Awaited: Ragna → Raider 1: damage[/b]\n[code]\n2D6E100 # damage\n[/code]" in first
    gm.faces("6+5, 5")
    gm.click("end-phase")
    gm.restart()
    second = copied(gm)
    assert ("Ragna: Raider 1 is out of the fight.\n" in second, "Helgi lets the turn pass." in second) == (True, True)
    assert ("[b]To post next: Ketil" in second, "(1) Raider 1, D4: out of the fight" in second) == (True, True)
    phase = copied(gm, forum="plain", stretch="phase")
    assert ("Ragna (D5)" in phase, "ambush" in phase, "[" in phase) == (True, False, False)
    assert "ambush" in copied(gm, stretch="all")


def test_the_gms_own_words_outlive_the_dialog_and_are_kept_with_the_fight(gm, run):
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    gm.faces("1, 1", "keep")
    gm.click("post-round")
    gm.find("story").setFocus()
    gm.key(Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    gm.key(Qt.Key.Key_Return)
    QTest.keyClicks(gm.find("story"), "Snow [b]falls.")
    gm.key(Qt.Key.Key_Escape)
    gm.restart()
    gm.click("end-phase")
    told = ["Ragna (D5) — Raider 1: a miss.", "Snow [b]falls.", "Orm lets the turn pass."]
    assert story(gm)[2:5] == told
    assert "a miss.\nSnow ［b］falls.\nOrm" in copied(gm, forum="dm")
    assert story(gm) == [""]
    assert "\n".join(told) in run("post", gm.window.desk.file.path)[1]


def test_a_correction_of_what_was_posted_opens_the_next_post(gm):
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    gm.faces("6+6+1, 1", "6+5, 5")
    copied(gm)
    for faces in ("5, 4", "1, 1"):
        gm.click("correct")
        gm.type("old-faces:1", faces, enter=True)
        gm.click("ok")
    was, now = (f"Ragna (D5) — Raider 1: to the body. {it}." for it in ("Out of the fight", "Unharmed"))
    assert story(gm) == [f"Erratum, round 1. Was: {was} Now: {now}"]
    gm.click("post-round")
    gm.click("ok")
    assert "Raider 1 is unharmed — Damage 2 (d6: 1, d6: 1)" in QGuiApplication.clipboard().text()
    assert "Erratum" not in copied(gm, stretch="all")


def test_errata_follow_the_turns_and_keep_a_figures_two_lines_apart(ambush):
    record, scene = ambush
    helgi, ketil = (scene.campaign.characters[who].named for who in ("helgi", "ketil"))

    def went(who, was, now):
        was, now = ((Moves(who=who, start="A1", end=cell, cost=1),) for cell in (was, now))
        return Erratum(round=1, who=who, was=was, now=now)

    def recorded(*events):
        return Recorded(0, Entry(None, events, "fight"), record[1].before, scene.campaign)

    turns = [recorded(Moves(who=who, start="A1", end="A2", cost=1)) for who in (helgi, ketil)]
    errata = went(ketil, "B1", "B2"), went(helgi, "C1", "C2"), went(helgi, "D1", "D2"), went(ketil, "B2", "B3")
    told = Teller(lambda named: named, True).story([*turns, recorded(*errata)], 2, None)
    assert [re.findall("[A-D][0-9]", line) for line in told.lines] == [["C1", "C2"], ["D1", "D2"], ["B1", "B3"]]


def post_text(fight, forum="plain"):
    return messages_of(post_of([], fight.scene), FORUMS[forum])[0]


def test_a_hero_is_told_his_foes_bands_his_modifiers_and_his_rolls():
    fight = Fight(
        helgi=ours("warrior", "C4", name="Helgi", shaken=True),
        orm=ours("swordsman", "C8", name="Orm"),
        kol=theirs("raider", "C3", name="Raider 2"),
    )
    fight.ok("light", light="dark")
    helgi, orm = post_text(fight, "dm").split("\n\n")[-2:]
    assert helgi.split("\n") == [
        "[b]Helgi (C4)[/b]",
        "Shaken: a Spirit roll comes before any action.",
        "Long sword — Fighting, darkness −2",
        "Raider 2: miss ≤5, shield hit 6–9, body 10–12, raise 13+",
        "[code]",
        *("1D6E100 # Spirit", "1D6E100 # wild", "1D6E100 # Fighting", "1D6E100 # wild"),
        *("2D8E100 # damage", "1D6E100 # raise"),
        "[/code]",
    ]
    assert re.search(r"ganging up \+1, darkness −2|darkness −2, ganging up \+1", orm)
    assert re.search(r"Raider 2, from [BD]4: miss", orm)


def test_a_figure_keeps_his_mark_and_none_looks_like_a_column():
    names = ["Кетиль", "Налётчик 2", "Волк 2", "Troll"]
    foes = {f"f{at}": theirs("thrall", f"A{at + 1}", name=name) for at, name in enumerate(names)}
    fight = Fight(helgi=ours("warrior", "C4", name="Helgi"), **foes)

    def marks():
        return {name: mark for mark, name in re.findall(r"(?m)^\((.)\) ([^,]+),", post_text(fight))}

    before = marks()
    assert before == {"Helgi": "@", "Кетиль": "Б", "Налётчик 2": "2", "Волк 2": "Г", "Troll": "β"}
    fight.ok("remove", "f0")
    fight.ok("arrange", "f1", hidden=True)
    assert marks() == {name: before[name] for name in ("Helgi", "Волк 2", "Troll")}


@pytest.mark.parametrize(
    ("given", "written", "now", "merged"),
    [
        ("ab", "aXb", "abc", "aXbc"),
        ("ab", "Xb", "abc", "Xbc"),
        ("ab", "abX", "abc", "abXc"),
        ("ab", "aX", "aBc", "aXBc"),
        ("", "X", "a", "Xa"),
    ],
)
def test_own_words_keep_their_place_among_lines_that_came_or_changed_later(given, written, now, merged):
    assert "".join(with_own_words(tuple(now), OwnWords(tuple(given), tuple(written)))) == merged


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
        record.append(Recorded(0, Entry(None, fight.events, "fight"), before, fight.campaign))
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
    assert "    A B C D E F\n  1 . . . . . .\n  2 . . . . . .\n  3 . . β . . .\n  4 . . @ . . .\n" in players
    assert "traitor" not in players


def hostile_post(name):
    return Post(name, Story((name,), (name,)), ["  1 . ."], [name], [Prompt(name, [name], [ToRoll((6,), name)])])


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
    story = Story(tuple(f"line {number}." for number in range(5)), ("*" * 3000,) * 5)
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
