"""Random fights in the fog, in which nothing that the players get may hold a trace of a foe whom they do not see."""

import re
from dataclasses import replace
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QLabel, QWidget

from gui.desk import Desk
from gui.language import set_language
from gui.posts.markup import FORUMS, messages_of
from gui.posts.post import post_of
from gui.screens.board.map.view import BoardView
from gui.screens.board.players.window import PlayersWindow, board_picture
from gui.settings import Settings
from models.campaign_file import CampaignFile
from rules.board.cell_sets import CellSet
from rules.board.cells import Cell
from rules.board.terrain import Border, Terrain
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.setup.encounters import SetBorder
from rules.combat.setup.lighting import PaintFog, SetFire, SetTorch
from rules.core.refusal import Refusal
from rules.derived.scene import Scene
from rules.engine.at_the_table import AtTheTable
from rules.engine.play import perform
from rules.history.correction import Amendment, correct
from rules.history.posting import MarkPosted
from rules.history.today import Today
from rules.state.encounter import DARKNESS, Fog, Side
from tests.random_play import crowded_fight, random_command

WIDTH, HEIGHT, COMMANDS = 14, 9, 131
CELLS = [Cell(x, y) for x, y in product(range(WIDTH), range(HEIGHT))]


def foggy_fight(chance):
    campaign = crowded_fight(chance)
    terrain = Terrain(tuple("".join(chance.choices(".#o", (84, 12, 4), k=WIDTH)) for _ in range(HEIGHT)))
    kinds = (Border.WALL, Border.WALL, Border.DOOR, Border.WINDOW)
    terrain = terrain.bordered({(Cell(6, y), Cell(7, y)): chance.choice(kinds) for y in range(HEIGHT)})
    free = [it for it in chance.sample(CELLS, len(CELLS)) if terrain.can_stand(it)]
    fight, figures = campaign.encounters["fight"], {}
    for who, figure in fight.figures.items():
        free.remove(cell := next(it for it in free if figure.side is Side.FOES or it.x < 5))
        figures[who] = replace(figure, cell=cell)
    darkness = chance.choice([0, DARKNESS["dark"], DARKNESS["pitch"], DARKNESS["pitch"]])
    covered = CellSet.of([next(it.cell for it in figures.values() if it.side is Side.FOES)])
    fight = replace(fight, terrain=terrain, figures=figures, darkness=darkness, fog=Fog(on=True, covered=covered))
    characters = {who: replace(it, name=f"{who.title()}r") for who, it in campaign.characters.items()}
    return replace(campaign, encounters={"fight": fight}, characters=characters)


def is_seen(scene, foe):
    """By the rules of shooting, a line at a time, and so with none of the fog's own code."""
    fog = scene.encounter.fog
    if foe.hidden or foe.cell in fog.covered or foe.cell in fog.revealed:
        return not foe.hidden and foe.cell in fog.revealed
    for hero in (it for it in scene.not_out if it.side is Side.PARTY and not it.has_fled):
        darkness, distance = scene.darkness_for(hero.id, foe.cell), hero.cell.distance(foe.cell)
        if scene.is_out(foe.id) and scene.profile(hero.id).level("infravision"):
            darkness //= 2
        furthest = 1 if darkness > 2 or scene.profile(hero.id).blinded else 10 if darkness == 2 else WIDTH
        if distance <= furthest and scene.terrain.in_sight(hero.cell, foe.cell):
            return True
    return False


def unseen_foes(*campaigns):
    """The names of those who are seen in none of these."""
    scenes = [Scene(it, "fight") for it in {id(it): it for it in campaigns}.values()]
    figures = [(scene, it) for scene in scenes for it in scene.encounter.figures.values()]
    seen = {it.id for scene, it in figures if (it.side is Side.PARTY and not it.hidden) or is_seen(scene, it)}
    return {it.id: scene.name(it.id) for scene, it in figures if it.id not in seen}


def named_in(words, names):
    return [name for name in names.values() if re.search(rf"{name}\b(?! \d)", words)]


def some_command(campaign, chance):
    fight, cell = campaign.encounters["fight"], chance.choice(CELLS)
    if chance.random() < 0.9:
        return random_command(campaign, chance)
    return chance.choice(
        [
            SetBorder("fight", Cell(6, cell.y), Cell(7, cell.y), chance.choice([Border.DOOR, Border.OPEN_DOOR])),
            SetTorch("fight", chance.choice(list(fight.figures)), chance.random() < 0.5),
            SetFire("fight", cell, chance.random() < 0.3),
            PaintFog("fight", cell, Cell(cell.x + 1, cell.y + 1), chance.choice(["reveal", "cover", "restore"])),
        ]
    )


def without(campaign, foes):
    """One who carries a light stays, since that can be seen when he cannot. So does one who is struck at blindly."""
    scene = Scene(campaign, "fight")
    figures = scene.encounter.figures
    stay = {who for who, it in figures.items() if it.side is Side.PARTY or scene.light_of(who)}
    stay |= {named.id for it in campaign.questions.values() for named in it.step.about.figures}
    kept = {who: it for who, it in figures.items() if who not in foes or who in stay}
    return scene.with_figures(kept).campaign


def check_how_things_stand(desk, window):
    scene, unseen = Scene(desk.campaign, "fight"), unseen_foes(desk.campaign)
    post, lesser = post_of((), scene), without(desk.campaign, unseen)
    assert post == post_of((), Scene(lesser, "fight"))
    assert not named_in(messages_of(post, FORUMS["plain"])[0], unseen)
    marks = {who: it.mark for who, it in scene.encounter.figures.items()}
    assert {line[1] for line in post.states} - set("?,^") == {it for who, it in marks.items() if who not in unseen}
    assert not {marks[who] for who in unseen} & set("".join(row[4:] for row in post.map_rows))
    lesser_desk = SimpleNamespace(campaign=lesser, picture=desk.picture)
    assert board_picture(desk, "fight") == board_picture(lesser_desk, "fight")
    assert not named_in(shown_in(window, "turn"), unseen)
    labels = window.findChild(BoardView).tokens.labels(1)
    assert not named_in(" ".join(it.plate.name for it in labels), unseen)


def shown_in(window, part):
    return "\n".join(it.text() for it in window.findChild(QWidget, part).findChildren(QLabel) if it.isVisible())


@pytest.mark.parametrize("seed", range(8))
def test_the_players_get_no_trace_of_an_unseen_foe(seed, qtbot, tmp_path):
    chance = Random(seed)
    set_language(("en", "ru")[seed % 2])
    file = CampaignFile.create(tmp_path / "fog.skjald", foggy_fight(chance))
    desk = Desk(file, Settings())
    qtbot.addWidget(window := PlayersWindow(desk, "fight"))
    window.show()
    moments, since_the_post, checked = [], [], 0

    def play(command):
        outcome = perform(file.campaign, command, AtTheTable(file.campaign), overrule=chance.random() < 0.15)
        file.commit([outcome])
        for kept in (moments, since_the_post):
            kept += (outcome.before, *outcome._moments, outcome.campaign)

    def told(stretch):
        story = post_of(file.record("fight").entries, Scene(file.campaign, "fight"), stretch).story
        return "\n".join((*story.lines, *story.dice))

    play(RollInitiative("fight", chance.choice(list(Side)), fear=True))
    for number in range(1, COMMANDS + 1):
        try:
            if not isinstance(command := some_command(file.campaign, chance), FinishFight):
                play(command)
        except Refusal:
            pass
        if number % 26 == 1:
            window.redraw()
            check_how_things_stand(desk, window)
            unseen = unseen_foes(*since_the_post)
            assert not named_in(told("new"), unseen)
            assert not named_in(told("all") + shown_in(window, "rolls"), unseen_foes(*moments))
            checked += len(unseen_foes(file.campaign))
            since_the_post.clear()
            play(MarkPosted("fight"))
    record = file.record("fight")
    correction = correct(
        Today(record, file.campaign), Amendment(frozenset([chance.choice(record.entries[1:6]).number]))
    )
    file.commit_correction(correction, correction.told(record))
    moments += (it.now.after for it in correction.entries if it.now)
    assert not named_in(told("new"), unseen_foes(*moments))
    assert checked
    window.close()
    file.close()
