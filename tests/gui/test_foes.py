"""Playing the foes, conduct and standing orders, by real clicks and keys."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from rules.state.encounter import Conduct, Side, Tactic


def foes(gm):
    return [it for it in gm.scene.encounter.figures.values() if it.side is Side.FOES]


def stage(gm):
    return gm.scene.encounter.round, gm.scene.encounter.phase


def test_a_click_and_enter_take_the_fight_from_the_partys_last_turn_to_its_next_phase(gm):
    gm.ambush("party", "foes")
    gm.click("play-foes")
    before, hidden = gm.campaign, [it.id for it in foes(gm) if it.hidden]
    assert (stage(gm), before.throws) == ((1, Side.FOES), {})
    assert all(gm.scene.name(it.id) in gm.reads(f"foes-draft:{it.id}") for it in foes(gm))
    gm.key(Qt.Key.Key_Return)
    assert stage(gm) == (2, Side.PARTY)
    assert all(it.turn.round == 1 for it in foes(gm) if it.id not in hidden)
    assert not gm.all("foes-draft")
    assert "The foes' turns" in gm.find("undo").accessibleName()
    gm.click("undo")
    assert gm.campaign == before


def test_the_gm_changes_the_draft_and_takes_one_figure_over(gm):
    gm.ambush("foes", "foes")
    gm.key(Qt.Key.Key_F)
    mine, idle, holder, hunter, *_ = foes(gm)
    hero = next(it for it in gm.scene.standing if it.side is Side.PARTY)
    gm.menu(f"change:{idle.id}", "by:nobody")
    gm.menu(f"change:{holder.id}", "conduct:hold")
    gm.menu(f"change:{hunter.id}", f"target:{hero.id}")
    gm.menu(f"change:{mine.id}", "by:gm")
    assert "Skips his turn" in gm.reads(f"foes-draft:{idle.id}")
    assert "holds this place" in gm.reads(f"foes-draft:{holder.id}")
    gm.key(Qt.Key.Key_Return)
    assert stage(gm) == (1, Side.FOES)
    assert [it.id for it in gm.scene.yet_to_act] == [mine.id, idle.id]
    assert [gm.scene.figure(it.id).cell for it in (mine, idle, holder)] == [mine.cell, idle.cell, holder.cell]
    assert gm.scene.figure(hunter.id).cell.distance(hero.cell) < hunter.cell.distance(hero.cell)
    assert gm.all("conduct")  # his own panel is open


def test_conduct_and_standing_orders_are_set_on_the_panel_and_outlast_a_restart(gm):
    gm.ambush("foes")
    foe, hero = foes(gm)[0], next(it for it in gm.scene.standing if it.side is Side.PARTY)
    gm.key(Qt.Key.Key_Escape)
    gm.cell(str(foe.cell))
    gm.menu("conduct", f"conduct:{hero.id}")
    gm.key(Qt.Key.Key_Escape)
    gm.cell(str(hero.cell))
    gm.menu("standing-orders", "order:soak")
    gm.restart()
    assert gm.scene.figure(foe.id).conduct == Conduct(Tactic.GO_FOR, hero.id)
    assert gm.campaign.characters[hero.id].standing_orders == ("soak",)


def test_the_sheet_takes_a_players_nicks_and_his_order_to_defend(gm):
    gm.click("go:party")
    who = gm.window.desk.chosen.character.id
    gm.type("player", "Raven, Ворон ,", enter=True)
    gm.click("order:defend")
    assert gm.campaign.characters[who].player == ("Raven", "Ворон")
    gm.ambush("party")
    gm.click("end-phase")
    assert gm.scene.figure(who).turn.defending
    assert "a standing order applies" in gm.log
    gm.click("post-round")
    name = gm.scene.name(who).split()[0]
    lines = gm.front.findChildren(QPlainTextEdit)[0].toPlainText().splitlines()
    assert "a standing order applies" in next(line for line in lines if line.startswith(name))
    assert f"{name} lets the turn pass." not in lines


def test_one_click_throws_all_that_is_awaited(gm):
    gm.ambush("foes", "none")
    gm.click("play-foes")
    gm.key(Qt.Key.Key_Return)
    assert len(gm.campaign.questions) > 1
    asked = gm.campaign
    gm.click("throw-awaited")
    assert all(it.step.ask.offer == "benny" for it in gm.campaign.questions.values())
    gm.click("undo")
    assert gm.campaign == asked
