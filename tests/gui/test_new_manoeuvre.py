"""A manoeuvre declared here alone reaches the menu, the card, the click and the fight file."""

import tomllib
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from models.exchange.fights.reader import fight_from
from models.exchange.fights.replay import replay
from models.exchange.fights.writer import fight_toml
from rules.combat.manoeuvres.base import check_shield, start_action
from rules.core.facts import Label
from rules.core.values import replace
from rules.engine.actions import DECLARED, Action, Preview, declare
from rules.engine.commands import FigureCommand
from rules.engine.manner import Manner
from rules.engine.opposed import RollOnAnother
from rules.engine.steps import stored_step
from rules.engine.takes import Option, Target
from rules.events.manoeuvres import FallsProne
from rules.events.rolls import RollForResist
from rules.state.campaign import Campaign
from tests.helpers import Fight, ours, theirs


@stored_step("bowl-over")
class BowlOver(FigureCommand):
    target: str
    roaring: bool = False
    manner: Manner = Manner()

    def run(self, play):
        start_action(play, self)
        ask, about = preview(play.scene, self).ask, RollForResist(who=play.named(self.who))
        return [BowlOverRoll(ask=ask, about=about, who=self.who, target=self.target)]


@stored_step("bowl-over-roll", kw_only=True)
class BowlOverRoll(RollOnAnother):
    def resolve(self, play, roll):
        if roll.successes():
            play.put_figure(replace(play.scene.figure(self.target), prone=True))
            play.tell(FallsProne(who=play.named(self.target)))
        return ()


def preview(scene, command):
    return Preview(command.manner.adjust(scene.ask(command.who, "heave", "spirit" if command.roaring else "strength")))


@pytest.fixture(autouse=True)
def declared():
    declare(
        Action(
            verb="bowl-over",
            name=Label("Bowl over", "Опрокинуть"),
            command=BowlOver,
            target=Target(),
            options=(Option("roaring", bool),),
            needs=check_shield,
            reach=1,
            preview=preview,
            main_roll="heave",
        )
    )
    yield
    del DECLARED["bowl-over"]


def test_it_is_in_the_menu_is_played_by_a_click_and_is_written_to_the_file(gm):
    gm.ambush("party")
    gm.cell("Archer")  # who has no shield
    gm.click("manoeuvres")
    assert "Bowl over" not in [action.text() for action in QApplication.activePopupWidget().actions()]
    QApplication.activePopupWidget().close()
    gm.cell("Gunnar")
    gm.menu("manoeuvres", "bowl-over")
    gm.point("Ketil")
    assert {"Bowl over", "from E5", "Strength d8 and a wild d6"} <= set(gm.reads("pointing").split("\n"))
    gm.cell("Ketil")
    gm.faces("5, 2")
    assert "Ketil is knocked prone" in gm.log

    text, whole = fight_toml(gm.campaign, "shore", gm.window.desk.file.record("shore"))
    table, ketil = tomllib.loads(text), gm.id_of("Ketil")
    assert whole
    assert table["steps"][-2:] == [
        {"do": "move", "who": "gunnar", "path": ["E6", "E5"]},
        {"do": "bowl-over", "who": "gunnar", "target": ketil, "dice": {"gunnar": {"heave": [5, 2]}}},
    ]
    *_, last = replay(fight_from(table, Path("shore.toml"), Campaign()))
    assert last.campaign.encounters[last.encounter].figures[ketil].prone


def test_a_fight_file_gives_its_keys_and_meets_its_checks():
    fight = Fight(
        helgi=ours("warrior", "C5"), orm=ours("archer", "D5"), ulf=theirs("raider", "C4"), kol=theirs("raider", "C1")
    )
    assert fight.refused("bowl-over", "orm", "ulf") == "no-shield"
    assert fight.refused("bowl-over", "helgi", "kol") == "too-far"
    dice = {"heave": [1, 1], "heave-again": [3, 2]}
    assert fight.ok("bowl-over", "helgi", "ulf", dice, roaring=True, modifier=1, reroll=True)["helgi.heave-again"] == 4
    assert fight.events[0].roll.ask.trait.en == "Spirit"
    assert fight.state("ulf", "prone")
