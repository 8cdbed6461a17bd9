import pytest

from gui.language import set_language
from gui.posts.post import post_of
from rules.board.cells import Cell
from rules.board.terrain import Border, Ground
from rules.combat.attack.command import Attack
from rules.combat.magic.casting import Cast
from rules.combat.movement.move import Move
from rules.combat.orders.order import Order
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.setup.encounters import Paint, SetBorder, SetLight
from rules.combat.setup.lighting import ForgetExplored, PaintFog, SetFire, SetFog, SetTorch
from rules.combat.setup.placing import Arrange
from rules.derived.sight import sight_of, unseen_in
from rules.dice.sources import AppDice, Listed
from rules.engine.at_the_table import AtTheTable
from rules.engine.play import perform
from rules.history.players_view import players_scene
from rules.history.record import Recorded
from rules.sheet.condition import SetCondition
from rules.state.encounter import Side
from tests.helpers import Fight, ours, theirs

FIELD = "\n".join(["." * 20] * 3)
HALL = ".....\n.....\n##.##\n.....\n....."
CASTER = {"edges": ["arcane-background:magic"], "skills": {"spellcasting": "d10"}, "powers": ["bolt", "light-obscure"]}


def cells(names):
    return tuple(map(Cell.parse, names.split()))


class Foggy(Fight):
    def __init__(self, first="party", light="day", ground=FIELD, **fighters):
        set_language("en")
        super().__init__(None, ground=ground, **{who: {"name": who.title(), **it} for who, it in fighters.items()})
        self.record = []
        self.do(SetLight("fight", light))
        self.do(SetFog("fight", True))
        if first:
            self.do(RollInitiative("fight", Side(first), fear=True))

    def play(self, command, source=None, **dice):
        """`dice` are by roller and roll: `grim_attack`."""
        listed = Listed({tuple(key.split("_")): faces for key, faces in dice.items()})
        outcome = perform(self.campaign, command, source or (listed if dice else AppDice()))
        self.campaign = outcome.campaign
        self.record.append(Recorded.of(outcome))

    @property
    def unseen(self):
        return unseen_in(self.scene)

    @property
    def post(self):
        return post_of(self.record, self.scene)

    @property
    def story(self):
        return list(self.post.story.lines[1:])


@pytest.mark.parametrize(
    ("light", "edges", "furthest"),
    [
        ("day", [], 19),
        ("dim", [], 19),
        ("dark", [], 10),
        ("pitch", [], 1),
        ("dark", ["low-light-vision"], 19),
        ("pitch", ["low-light-vision"], 1),
        ("pitch", ["darkvision:6"], 6),
        ("dark", ["darkvision:6"], 10),
        ("pitch", ["darkvision"], 19),
    ],
)
def test_how_far_a_hero_sees(light, edges, furthest):
    fight = Foggy(light=light, helgi=ours("warrior", "A2", edges=edges))
    assert max(cell.x for cell in sight_of(fight.scene).cells) == furthest


def test_infravision_shows_the_warm_and_not_the_ground_or_the_dead():
    fight = Foggy(
        light="pitch",
        helgi=ours("warrior", "A2", edges=["infravision"]),
        near=theirs("raider", "K1"),
        far=theirs("raider", "L2"),
        draug=theirs("raider", "E3", edges=["undead"]),
    )
    assert fight.unseen == {"far", "draug"}
    assert Cell.parse("E2") not in sight_of(fight.scene).cells


def test_one_who_is_out_or_blind_sees_no_foe_and_is_still_on_the_map():
    fight = Foggy(
        helgi=ours("warrior", "A2"), orm=ours("archer", "A1", hindrances=["blind"]), ulf=theirs("raider", "E2")
    )
    assert not fight.unseen
    fight.do(SetCondition("helgi", "out", 1))
    assert list(players_scene(fight.scene).encounter.figures) == ["helgi", "orm"]


@pytest.mark.parametrize(("border", "seen"), [("wall", 0), ("door", 0), ("open-door", 1), ("window", 1)])
def test_what_lies_between_cells(border, seen):
    fight = Foggy(ground=".....", helgi=ours("warrior", "A1"), ulf=theirs("raider", "E1"))
    fight.do(SetBorder("fight", *cells("B1 C1"), Border(border)))
    assert ("ulf" not in fight.unseen) == seen


def test_a_torch_a_fire_and_the_light_power_show_and_end_the_penalty():
    foes = {"near": theirs("raider", "D2"), "mid": theirs("raider", "E2"), "far": theirs("raider", "T2")}
    fight = Foggy(light="pitch", groa=ours("swordsman", "A2", **CASTER), **foes)
    assert fight.unseen == {"near", "mid", "far"}
    fight.play(Cast("fight", "groa", "light-obscure"), groa_cast=[5, 2])
    assert fight.unseen == {"mid", "far"}
    fight.play(SetTorch("fight", "groa"))
    assert fight.unseen == {"far"}
    assert [fight.scene.darkness_for("groa", it) for it in cells("E2 F2")] == [0, 4]
    for light, out in ((SetFire("fight", *cells("P2")), SetFire("fight", *cells("P2"), False)),
                       (SetTorch("fight", "far"), SetTorch("fight", "far", False))):  # fmt: skip
        fight.do(light)
        assert not fight.unseen
        fight.do(out)
        assert fight.unseen == {"far"}


def test_a_wall_stops_the_light_of_a_fire():
    fight = Foggy(light="pitch", ground=HALL, helgi=ours("warrior", "E5"), ulf=theirs("raider", "A4"))
    fight.do(SetFire("fight", *cells("A2")))
    assert fight.unseen == {"ulf"}


def test_ground_seen_on_the_way_is_remembered_without_whoever_is_on_it():
    fight = Foggy(ground=HALL, helgi=ours("warrior", "A4"), ulf=theirs("raider", "C1"))
    assert fight.post.map_rows[1:3] == ["  1 ? ? ? ?", "  2 ? ? ? ?"]
    fight.play(Move("fight", "helgi", cells("B4 C4 D4 E4")))
    assert fight.story == ["Helgi (E4): Someone is glimpsed on C1."]
    assert fight.post.map_rows[1:4] == ["  1 , , , ,", "  2 , , , ?", "  3 # , # #"]
    assert fight.post.states[0] == "(?) not seen yet; (,) out of sight now"
    fight.do(ForgetExplored("fight"))
    assert fight.post.map_rows[1] == "  1 ? ? ? ?"


def test_drawing_a_map_explores_nothing_and_scouting_does():
    fight = Foggy(None, ground="\n".join(["....."] * 5), helgi=ours("warrior", "A5"))
    fight.do(Paint("fight", cells("A3 B3 D3 E3"), Ground.WALL))
    assert Cell.parse("A1") not in sight_of(fight.scene).known
    for cell in cells("E5 A5"):
        fight.do(Arrange("fight", "helgi", cell))
    assert Cell.parse("B2") in sight_of(fight.scene).known - sight_of(fight.scene).cells


def test_a_door_out_of_sight_stays_as_it_was_last_seen():
    fight, door = Foggy(ground=HALL, helgi=ours("warrior", "C4")), cells("C1 D1")
    fight.do(SetBorder("fight", *door, Border.DOOR))
    fight.do(Move("fight", "helgi", cells("B4 A4")))
    fight.do(PaintFog("fight", *cells("E1 E1"), "cover"))
    fight.play(SetBorder("fight", *door, Border.OPEN_DOOR))
    assert (players_scene(fight.scene).terrain.border(*door), fight.post.story.lines) == (Border.DOOR, ())
    fight.do(Move("fight", "helgi", cells("B4 C4")))
    assert players_scene(fight.scene).terrain.border(*door) is Border.OPEN_DOOR


def test_the_gm_reveals_covers_and_leaves_it_to_sight():
    fight = Foggy(ground=HALL, helgi=ours("warrior", "A4"), ulf=theirs("raider", "A1"), kol=theirs("raider", "E5"))
    fight.do(PaintFog("fight", *cells("B2 A1"), "reveal"))
    fight.do(PaintFog("fight", *cells("D4 E5"), "cover"))
    assert fight.unseen == {"kol"}
    assert fight.scene.terrain.at(*cells("E5")) + players_scene(fight.scene).terrain.at(*cells("E5")) == ".?"
    fight.do(PaintFog("fight", *cells("A1 E5"), "restore"))
    assert fight.unseen == {"ulf"}


@pytest.mark.parametrize(
    ("start", "path", "told"),
    [
        ("A1", "B1", []),
        ("A1", "B1 C1", ["Ulf comes into view on C1."]),
        ("C1", "B1 A1", ["Ulf goes out of sight, last seen on C1."]),
        ("A1", "B1 C1 D1 E1", ["Someone is glimpsed on C1."]),
        ("C1", "C2", ["Ulf moves to C2."]),
    ],
)
def test_what_is_told_of_a_foes_walk(start, path, told):
    corridor = ".....\n##.##\n##.##\n##.##"
    fight = Foggy("foes", ground=corridor, helgi=ours("warrior", "C4"), ulf=theirs("raider", start))
    fight.play(Move("fight", "ulf", cells(path)))
    assert fight.story == told


def test_a_shot_from_the_dark_is_told_without_the_archer():
    archer = theirs("archer", "M2", edges=["low-light-vision"])
    fight = Foggy("foes", light="dark", helgi=ours("swordsman", "A2", bennies=0), grim=archer)
    fight.play(Attack("fight", "grim", "helgi"), grim_attack=[5, 1], grim_damage=[3, 3])
    fight.play(Move("fight", "grim", cells("L2 K2")))
    assert fight.story == ["Someone unseen — Helgi: a shot, to the body. Shaken.", "Grim comes into view on K2."]
    assert "Grim" not in "".join(fight.post.story.dice)


def test_a_foe_who_steps_out_to_shoot_is_named_though_he_steps_back():
    fight = Foggy("foes", ground=HALL, helgi=ours("swordsman", "C5"), grim=theirs("archer", "A2"))
    turn = (
        Move("fight", "grim", cells("B2 C2")),
        Attack("fight", "grim", "helgi"),
        Move("fight", "grim", cells("B2 A2")),
    )
    fight.play(Order("fight", "grim", turn), grim_attack=[1, 1])
    (line,) = fight.story
    assert line.startswith("Grim comes into view on C2. Attack — Helgi: a shot, a miss. Grim goes out of sight")
    assert fight.unseen == {"grim"}


def test_a_power_cast_out_of_sight_is_not_told():
    fight = Foggy("foes", ground=HALL, helgi=ours("warrior", "A5"), volva=theirs("thrall", "A1", **CASTER))
    fight.play(Cast("fight", "volva", "light-obscure"), volva_cast=[5])
    assert fight.post.story.lines + fight.post.story.dice == ()


def test_a_blind_shot_asks_for_its_roll_and_names_nobody():
    fight = Foggy(light="pitch", orm=ours("archer", "A2"), ulf=theirs("raider", "E2"))
    fight.play(Attack("fight", "orm", "ulf"), AtTheTable(fight.campaign))
    assert fight.post.prompts[0].head == "Awaited: Orm → Someone unseen: attack"


def test_nobody_fears_what_he_cannot_see():
    fight = Foggy(light="pitch", helgi=ours("warrior", "A2"), draug=theirs("raider", "E2", edges=["fear"]))
    assert not [it for it in fight.events if it.roll]
