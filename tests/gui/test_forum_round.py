"""A round on the forum: from pasted posts and typed orders to the next post."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from gui.screens.board.drafts.post_rows import order_text
from models.campaign_file import CampaignFile
from rules.board.cells import Cell
from rules.combat.movement.move import Move
from rules.combat.turns.turn import BeginTurn
from tests.helpers import Fight, ours, theirs

CTRL, ENTER = Qt.KeyboardModifier.ControlModifier, Qt.Key.Key_Return
HEROES = {"Хельги": ("ravn77", "C6"), "Гуннар": ("bjorn", "D6"), "Рагна": ("sova", "E6"), "Орм": ("zmei", "F6")}


def post(hero, prose, *rolls, minute=0):
    dice = [f"{at}) {roll}" for at, roll in enumerate(rolls, 1)]
    header = [f"{hero} {HEROES[hero][0]}", f"14.03.2026 21:{minute:02}", "  ="]
    return "\n".join([*header, prose, *["Результаты бросков:"] * bool(dice), *dice, ""])


def blow(skill, *damage):
    return (
        f"1D6E100: {skill} # Драка",
        "1D6E100: 1 # дикий",
        f"2D8E100: ({damage[0]} + {damage[1]}) = {sum(damage)} # урон",
    )


PAGE = "".join(
    [
        post(
            "Хельги",
            "Снег скрипит. Хельги шагает на С5 и рубит Налётчика 1.\n— Передай привет Хель!",
            *blow("*7", 5, 4),
        ),
        post("Гуннар", "Яростно бью второго.", *blow(5, 3, 2), minute=5),
        post("Рагна", "Рагна атакует Налётчика 3.", *blow(2, 3, 2), minute=9),
        post("Орм", "Ухожу в оборону.", minute=12),
    ]
)


@pytest.fixture
def gm(newcomer):
    """Four heroes face seven raiders, in the party's phase, in Russian."""
    heroes = {nick: ours("warrior", at, name=name, player=nick) for name, (nick, at) in HEROES.items()}
    cells = ("C4", "D4", "E4", "F4", "B2", "G2", "D1")
    foes = {f"r{at}": theirs("raider", cell, name=f"Налётчик {at}") for at, cell in enumerate(cells, 1)}
    fight = Fight(None, options={"offer-rerolls": "never"}, ground="\n".join(["." * 10] * 9), **heroes, **foes)
    path = newcomer.folder / "saga.skjald"
    CampaignFile.create(path, replace(fight.campaign, name="Сага", seed=1)).close()
    newcomer.restart("ru")
    newcomer.drop(path)
    newcomer.ambush("party", dice="foes")
    return newcomer


def paste(gm, text):
    QGuiApplication.clipboard().setText(text)
    gm.key(Qt.Key.Key_V, CTRL)


def test_a_round_of_four_posts_and_seven_foes_takes_six_clicks_and_keys(gm):
    QGuiApplication.clipboard().setText(PAGE)
    inputs = [
        lambda: gm.key(Qt.Key.Key_V, CTRL),
        lambda: gm.key(ENTER),
        lambda: gm.click("play-foes"),
        lambda: gm.key(ENTER),
        lambda: gm.click("post-round"),
        lambda: gm.key(ENTER),
    ]
    for step in inputs:
        step()
    before_dice = QGuiApplication.clipboard().text().partition("Кубики")[0].removesuffix("[b]").strip().split("\n")
    assert before_dice[3:7] == [
        "Хельги (C5) — Налётчик 1: в щит. Прочность 14 → 5.",
        "Гуннар (D5) — Налётчик 2: яростный удар, в щит. Прочность 14 → 9.",
        "Рагна (E5) — Налётчик 3: мимо.",
        "Орм обороняется: Блок +2.",
    ]
    foes = sorted(line.split()[1].rstrip(":") for line in before_dice if line.startswith("Налётчик"))
    assert (foes, len(before_dice) <= 20) == (list("1234567"), True)
    assert (gm.scene.encounter.round, gm.scene.encounter.posts) == (2, 1)


def test_drafts_show_words_dice_and_outcome_and_each_is_undone_by_itself(gm):
    before = gm.campaign
    paste(gm, PAGE)
    first = gm.reads("posts:0")
    assert ("рубит Налётчика 1</b>" in first, "Драка 6+1, 1" in first, "Прочность 14 → 5" in first) == (
        True,
        True,
        True,
    )
    assert gm.campaign is before
    gm.click("accept-posts")
    assert (gm.all("posts"), "Пост: Снег скрипит. Хельги шагает" in gm.log) == ([], True)
    gm.key(Qt.Key.Key_Z, CTRL)
    assert [it.id for it in gm.scene.yet_to_act] == ["zmei"]
    paste(gm, PAGE)
    assert (gm.reads("seen"), gm.reads("accept-posts")) == ("Уже прочитано: 3.", "Принять (1)")


def test_a_doubt_is_settled_in_a_click_and_nothing_of_it_is_played_before(gm):
    paste(
        gm,
        post("Гуннар", "Шагаю на D5 и рублю <b>налётчика</b>!", *blow(5, 3, 2))
        + post("Орм", "Ухожу в оборону.", minute=3),
    )
    assert "&lt;b&gt;" in gm.reads("posts:0")
    gm.key(ENTER)
    assert [it.id for it in gm.scene.yet_to_act] == ["ravn77", "bjorn", "sova"]
    assert "старый пост" not in gm.reads("posts:0")
    readings = {gm.reads(f"reading:0:{at}"): at for at in (1, 2, 3)}
    gm.click(f"reading:0:{readings['Налётчик 3']}")
    gm.key(ENTER)
    assert ("Гуннар → Налётчик 3" in gm.log, gm.all("posts")) == (True, [])


@pytest.mark.parametrize("switch", ["language", "theme"])
def test_drafts_and_what_was_settled_outlast_a_switch(gm, switch):
    paste(gm, PAGE)
    gm.click("skip:2")
    gm.click(switch)
    assert gm.reads("accept-posts").endswith("(3)")
    gm.click("accept-posts")
    assert ([it.id for it in gm.scene.yet_to_act], gm.all("posts")) == (["sova"], [])


@pytest.mark.parametrize("text", ["Lorem ipsum dolor sit amet.", "", "сага " * 200_000], ids=["prose", "empty", "2 MB"])
def test_any_other_text_gets_an_answer_and_changes_nothing(gm, text):
    before = gm.campaign
    paste(gm, text)
    assert (bool(gm.reads("notice")), gm.all("posts"), gm.front, gm.campaign is before) == (True, [], gm.window, True)


def test_a_stat_block_pasted_in_a_fight_is_still_imported(gm):
    paste(gm, "Wolf\nAgility d8, Smarts d6, Spirit d6, Strength d6, Vigor d6\nSkills: Fighting d6")
    assert gm.find("pasted").toPlainText().startswith("Wolf")


def test_a_typed_order_is_completed_shown_and_played(gm):
    gm.key(Qt.Key.Key_O)
    assert QApplication.focusWidget() is gm.find("order")
    gm.type("order", "Хель")
    gm.key(Qt.Key.Key_Tab)
    assert gm.find("order").text() == "Хельги "
    gm.type("order", "Хельги идёт на B5")
    gm.qtbot.waitUntil(lambda: bool(gm.all("reading")) and "B5" in gm.reads("reading"))
    gm.key(ENTER)
    assert (str(gm.scene.figure("ravn77").cell), gm.find("order").text()) == ("B5", "")
    gm.type("order", "Гуннар бьёт Налётчика 2", enter=True)
    assert QApplication.focusWidget() is gm.find(f"faces:{gm.question('attack')}")


def test_a_late_post_is_put_before_the_end_of_its_phase(gm):
    gm.click("end-phase")
    gm.click("post-round")
    gm.key(ENTER)
    gm.click("correct")
    gm.click("add-late")
    QGuiApplication.clipboard().setText(post("Хельги", "Рублю Налётчика 1.", *blow("*7", 5, 4)))
    gm.key(Qt.Key.Key_V, CTRL)
    gm.qtbot.waitUntil(gm.find("ok").isEnabled)
    assert "14 → 5" in gm.reads("changes")
    gm.click("ok")
    gm.click("correct")
    assert "Хельги (C5) — Налётчик 1: в щит. Прочность 14 → 5." in [row.cells[0] for row in gm.find("entries").rows]
    gm.key(Qt.Key.Key_Escape)
    gm.click("post-round")
    erratum = (
        "Поправка к раунду 1. Было: Хельги пропускает ход. Стало: Хельги (C5) — Налётчик 1: в щит. Прочность 14 → 5."
    )
    assert gm.find("story").toPlainText() == erratum


def test_a_learnt_nick_and_a_standing_order_stay_out_of_the_draft_and_the_post(gm):
    paste(gm, "skald — Сегодня, в 21:42\nУхожу в оборону.")
    gm.click("reading:0:1")
    assert gm.reads("outcome") == "Хельги обороняется: Блок +2."
    gm.key(ENTER)
    gm.cell("D6")
    gm.menu("standing-orders", "order:defend")
    heroes = gm.campaign.characters
    assert (heroes["ravn77"].player, heroes["bjorn"].standing_orders) == (("ravn77", "skald"), ("defend",))
    gm.click("post-round")
    assert gm.find("story").toPlainText().split("\n")[1:] == ["Раунд 1", "Хельги обороняется: Блок +2."]


@pytest.mark.parametrize("button", ["play-foes", "end-phase"])
def test_a_phase_does_not_end_in_silence_over_posts_that_wait(gm, button):
    paste(gm, post("Гуннар", "Шагаю на D5 и рублю налётчика!", *blow(5, 3, 2)) + post("Орм", "Обороняюсь.", minute=3))
    before = gm.campaign
    assert gm.reads("seen") == "Под вопросом: 1."
    gm.click(button)
    assert ("ходы пропадут:\nГуннар\nОрм" in gm.reads(), gm.campaign is before) == (True, True)
    gm.key(Qt.Key.Key_Escape)
    gm.click("skip:0")
    assert "пропущен" in gm.reads("posts:0")
    gm.key(ENTER)
    gm.click(button)
    assert gm.scene.encounter.phase == "foes"


def test_an_order_is_read_back_without_the_start_of_the_turn(gm):
    helgi = gm.scene.encounter.id, "ravn77"
    scene, start = gm.scene, BeginTurn(*helgi)
    assert order_text(scene, [start, Move(*helgi, path=(Cell.parse("C5"),))]) == "Идёт на C5."
    assert order_text(scene, [start]) == "Начать ход."


def test_the_log_gives_way_before_the_panel_scrolls(gm):
    log = gm.find("log")
    paste(gm, post("Орм", "Ухожу в оборону."))
    gm.window.resize(gm.window.width(), gm.window.height() - (log.height() - log.minimumHeight() - 10))
    gm.settle()
    assert log.visibleRegion().boundingRect().height() == log.height() < 150


def test_a_page_pasted_while_a_question_has_the_keyboard_is_drafted_and_a_bare_roll_is_not(gm):
    gm.type("order", "Гуннар бьёт Налётчика 2", enter=True)
    field, dice = gm.find(f"faces:{gm.question('attack')}"), blow(2, 1, 1)[:2]
    paste(gm, "\n".join(dice))
    assert ("Драка" in field.text(), gm.all("posts")) == (True, [])
    field.clear()
    paste(gm, post("Гуннар", "Бросаю.", *dice) + post("Орм", "Ухожу в оборону.", minute=3))
    gm.key(ENTER)
    assert ("Гуннар → Налётчик 2: мимо" in gm.log, "Орм обороняется" in gm.log) == (True, True)


def test_a_new_paste_names_the_drafts_that_it_closes(gm):
    defends = post("Орм", "Ухожу в оборону.", minute=12)
    paste(gm, defends)
    paste(gm, PAGE)
    assert not gm.all("notice")
    paste(gm, defends)
    assert "Хельги, Гуннар, Рагна." in gm.reads("notice")
