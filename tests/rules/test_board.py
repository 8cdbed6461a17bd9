from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.board.cells import Cell, Facing
from rules.board.templates import Template, covered
from rules.board.terrain import Terrain, cells_between
from rules.combat.movement.paths import Walker
from rules.core.options import Options
from tests.helpers import Fight, ours, theirs

cells = st.builds(Cell, st.integers(0, 9), st.integers(0, 9))


@given(cells, cells)
def test_the_line_of_fire_matches_a_brute_force_twin(start, end):
    steps = 2 * 9 * 9 * 4 + 1
    points = (
        [a + Fraction(1, 2) + Fraction(step, steps) * (b - a) for a, b in zip(start, end, strict=True)]
        for step in range(steps)
    )
    crossed = {Cell(int(x), int(y)) for x, y in points if x % 1 and y % 1}
    assert set(cells_between(start, end)) == crossed - {start, end}


@given(st.integers(0, 199), st.integers(0, 199))
def test_a_cells_name_reads_back(x, y):
    assert Cell.parse(str(Cell(x, y)).lower()) == (x, y)


def test_a_wall_between_cells_stops_steps_blows_and_shots():
    terrain = Terrain(("...", "..."), frozenset({(Cell(0, 0), Cell(1, 0))}))
    assert not terrain.can_step(Cell(0, 0), Cell(1, 0))
    assert not terrain.adjacent(Cell(0, 0), Cell(1, 1))
    assert not terrain.in_sight(Cell(0, 0), Cell(2, 0))
    assert terrain.in_sight(Cell(0, 1), Cell(2, 1))


@pytest.mark.parametrize("facing", Facing)
def test_the_cone_is_a_strip(facing):
    assert len(covered(Template.CONE, Cell(20, 20), facing, Options())) >= 26


def test_the_safe_route_comes_first_and_a_risky_one_is_marked():
    fight = Fight(helgi=ours("swordsman", "C7"), ulf=theirs("thrall", "C5"))
    routes = Walker(fight.scene, "helgi").routes()
    assert routes[Cell.parse("C3")].provokes == ()
    assert routes[Cell.parse("C3")].cost == 6
    assert [who for _, who in routes[Cell.parse("C1")].provokes] == ["ulf"]


def test_every_offered_route_is_legal_and_provokes_what_it_says():
    def fresh():
        ground = "......\n..#...\n......\n.~~o..\n......"
        return Fight(
            ground=ground,
            helgi=ours("swordsman", "B3", tweaks={"toughness": 99}),
            mate=ours("thrall", "A2"),
            ulf=theirs("thrall", "C3"),
            kol=theirs("thrall", "E2"),
        )

    routes, start = Walker(fresh().scene, "helgi").routes(), fresh()
    opening = start.campaign
    assert len(routes) > 10
    for route in routes.values():
        start.campaign = opening
        start.ok("move", "helgi", path=[str(cell) for cell in route.path])
        assert [event.roll.ask.roller for event in start.events if event.code == "free-attack"] == [
            who for _, who in route.provokes
        ]
