from random import Random

import pytest

from models.storage.codec import dump, load
from rules.board.cell_sets import CellSet
from rules.board.cells import Cell
from rules.board.sight import views_of
from rules.board.terrain import Border, Ground, Terrain
from rules.state.encounter import Fog


def ruin(chance, width, height):
    walls, borders = chance.choice([0, 3, 12]), chance.choice([0, 0.05, 0.3])
    terrain = Terrain(tuple("".join(chance.choices(".#o", (80, walls, 5), k=width)) for _ in range(height)))
    cells = [Cell(x, y) for y in range(height) for x in range(width)]
    pairs = [(it, other) for it in cells for other in (Cell(it.x + 1, it.y), Cell(it.x, it.y + 1)) if other in terrain]
    return terrain.bordered({it: chance.choice(list(Border)) for it in pairs if chance.random() < borders}), cells


@pytest.mark.parametrize("seed", range(40))
def test_a_view_holds_just_the_cells_that_a_line_of_fire_reaches(seed):
    chance = Random(seed)
    terrain, cells = ruin(chance, chance.randint(1, 24), chance.randint(1, 24))
    ground = {it for it in cells if terrain.at(it) != Ground.WALL}
    for eye in chance.sample(sorted(ground), min(6, len(ground))):
        radius = chance.choice([1, 4, 200, 200])
        view = set(views_of(terrain).of(eye, radius))
        assert view <= set(cells)
        assert view & ground == {it for it in ground if eye.distance(it) <= radius and terrain.in_sight(eye, it)}


def test_a_long_wall_shows_its_whole_face_and_nothing_behind_it():
    terrain = Terrain(("." * 12, "#" * 12, "#" * 12))
    assert views_of(terrain).of(Cell(0, 0)) == CellSet.box(Cell(0, 0), Cell(11, 1))


def test_cells_are_stored_and_read_back_and_nonsense_is_refused():
    fog = Fog(True, CellSet.of([Cell(0, 0), Cell(199, 199)]), CellSet.around(Cell(1, 1), 3))
    assert load(Fog, dump(fog)) == fog
    assert len(list(fog.revealed)) == 25
    for nonsense in ("A1", "QUJDRA==", 7, None):
        with pytest.raises(ValueError, match="explored"):
            load(Fog, {"explored": nonsense})


@pytest.mark.parametrize("border", [Border.DOOR, Border.WALL])
@pytest.mark.parametrize("side", [-1, 1])
def test_nothing_is_seen_or_shot_through_the_crack_between_a_door_and_its_wall(border, side):
    terrain = Terrain(("....#....",) * 4 + ("." * 9,) + ("....#....",) * 4)
    terrain = terrain.bordered({(Cell(4 + side, 4), Cell(4, 4)): border})
    west, east = ([Cell(x, y) for x in columns for y in range(9)] for columns in (range(4), range(5, 9)))
    assert not any(terrain.in_sight(one, other) or terrain.in_sight(other, one) for one in west for other in east)
    assert not any(other in views_of(terrain).of(one) for one in west for other in east)
