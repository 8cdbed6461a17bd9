"""An order: one command for a whole turn, refused whole or carried out as far as it still can be."""

from dataclasses import replace

import pytest

from rules.board.cells import Cell, Facing
from rules.combat.attack.command import Attack
from rules.combat.manoeuvres.hands import Draw
from rules.combat.movement.move import Move
from rules.combat.orders.order import Order
from rules.combat.rounds.phases import EndPhase
from rules.combat.setup.placing import Arrange
from rules.combat.turns.bennies import Unshake
from rules.combat.turns.turn import BeginTurn
from rules.core.refusal import Refusal
from rules.engine.at_the_table import AtTheTable, Nobody
from rules.engine.commands import Choices
from rules.engine.manner import Manner
from rules.engine.play import Answer
from rules.engine.steps import dump_step, load_step
from rules.sheet.condition import SetCondition
from tests.helpers import Fight, ours, theirs

IDS = ("fight", "helgi")
STRIKE = Attack(*IDS, "ulf")
MISS = {"helgi.attack": [1, 1]}


def cells(*names):
    return tuple(map(Cell.parse, names))


def field(ulf="C9", helgi=None, **others):
    return Fight(helgi=ours("warrior", "C5", **helgi or {}), ulf=theirs("raider", ulf, "n"), **others)


def told(fight):
    return [event.code for event in fight.events if event.code != "carries-out"]


def asking(fight, command, **keys):
    fight.do(command, source=AtTheTable(fight.campaign), **keys)
    return told(fight)


def answer(fight, typed):
    return asking(fight, Answer(next(iter(fight.campaign.questions)), typed))


def place(fight):
    figure = fight.scene.figure("helgi")
    return str(figure.cell), figure.facing


def test_he_walks_up_turns_and_strikes():
    fight = field()
    fight.do(Order(*IDS, (STRIKE,)), MISS)
    assert told(fight) == ["moves", "turns", "attacks-melee", "attack", "band-miss"]
    assert place(fight) == ("C8", Facing.S)


@pytest.mark.parametrize(
    ("ulf", "keys", "ends"),
    [
        ("D4", {}, ("C5", Facing.N)),  # already in his front
        ("D5", {}, ("C5", Facing.E)),
        ("C9", {"facing": Facing.N}, ("C8", Facing.N)),
        ("C6", {"facing": Facing.W}, ("C5", Facing.W)),
        ("C9", {"path": cells("D6", "D7", "D8")}, ("D8", Facing.SW)),
    ],
)
def test_a_given_path_or_facing_is_kept(ulf, keys, ends):
    fight = field(ulf)
    fight.do(Order(*IDS, (STRIKE,), **keys), MISS)
    assert place(fight) == ends


@pytest.mark.parametrize(
    ("order", "why"),
    [
        (Order(*IDS, (STRIKE,), path=()), "out-of-reach"),
        (Order(*IDS, (STRIKE,), path=cells("C6")), "out-of-reach"),
        (Order(*IDS, (STRIKE, STRIKE)), "action-repeated"),
        (Order(*IDS, (replace(STRIKE, weapon=999),)), "not-in-hand"),
        (Order(*IDS, (STRIKE, Move(*IDS, cells("C7", "C6", "C5", "C4", "C3")))), "beyond-pace"),
        (Order(*IDS), "no-point"),
    ],
)
def test_what_cannot_be_is_refused_before_the_first_roll_is_asked(order, why):
    fight = field()
    fight.do(SetCondition("helgi", "shaken", 1))
    with pytest.raises(Refusal) as refused:
        fight.do(order, source=Nobody())
    assert refused.value.why.code == why


def shaken_and_ordered(order=None, **keys):
    fight = field(**keys)
    fight.do(SetCondition("helgi", "shaken", 1))
    assert asking(fight, order or Order(*IDS, (STRIKE,))) == ["turn-begins"]
    return fight


def test_it_goes_on_after_the_spirit_roll_even_from_a_file():
    fight = shaken_and_ordered()
    ((key, question),) = fight.campaign.questions.items()
    assert question.waiting == ("helgi",)
    stored = replace(question, then=tuple(load_step(dump_step(it)) for it in question.then))
    assert stored == question
    fight.campaign = replace(fight.campaign, questions={key: stored})
    assert answer(fight, "5, 2") == ["spirit", "unshaken", "moves", "turns", "attacks-melee"]


@pytest.mark.parametrize(
    ("meanwhile", "typed", "why"),
    [
        ([], "1, 2", "is-shaken"),
        ([SetCondition("ulf", "out", 1)], "5, 2", "no-target"),
        ([Arrange("fight", "ulf", Cell.parse("C25"))], "5, 2", "out-of-reach"),
        ([EndPhase("fight")], "5, 2", "not-his-phase"),
        ([EndPhase("fight")] * 2, "5, 2", "round-over"),
    ],
)
def test_it_lapses_with_its_reason_and_the_answer_stands(meanwhile, typed, why):
    fight = shaken_and_ordered()
    for command in meanwhile:
        fight.do(command)
    assert answer(fight, typed)[::2] == ["spirit", "order-lapses"]
    assert (fight.events[-1].why.code, place(fight), fight.campaign.questions) == (why, ("C5", Facing.N), {})


def test_nothing_is_left_to_lapse_once_its_last_action_is_under_way():
    fight = field()
    asking(fight, Order(*IDS, (STRIKE,), facing=Facing.S))
    assert [question.then for question in fight.campaign.questions.values()] == [()]


def test_it_waits_for_a_question_that_holds_its_target():
    fight = shaken_and_ordered(orm=ours("warrior", "D9"))
    asking(fight, Attack("fight", "orm", "ulf"))
    assert answer(fight, "5, 2") == ["spirit", "unshaken"]
    fight.campaign = replace(fight.campaign, options=replace(fight.campaign.options, offer_rerolls="never"))
    assert answer(fight, "1, 1") == ["attack", "band-miss", "moves", "turns", "attacks-melee"]


@pytest.mark.parametrize(("faces", "ends"), [([1], "band-miss"), ([6, 6, 1], "order-lapses")])
def test_a_free_attack_on_the_way_stops_the_blow_only_if_it_tells(faces, ends):
    fight = field(kol=theirs("raider", "C4"))
    dice = MISS if ends == "band-miss" else {"kol.damage": [5, 5, 1]}
    fight.do(Order(*IDS, (STRIKE,)), {"kol.attack": faces, **dice})
    assert told(fight)[-1] == ends


def test_the_gm_overrules_only_what_he_was_shown():
    order = Order(*IDS, (STRIKE,), path=())
    for typed, last in (("5, 2", "attacks-melee"), ("1, 2", "order-lapses")):
        fight = field()
        fight.do(SetCondition("helgi", "shaken", 1))
        asking(fight, order, overrule=True)
        assert answer(fight, typed)[-1] == last


@pytest.mark.parametrize(("spirit", "spent"), [([5, 2], 0), ([1, 2], 1)])
def test_a_benny_that_the_spirit_roll_saves_is_not_spent(spirit, spent):
    fight = field()
    fight.do(SetCondition("helgi", "shaken", 1))
    had = fight["helgi"].character.bennies
    fight.do(Order(*IDS, (BeginTurn(*IDS), Unshake(*IDS), STRIKE)), {"helgi.spirit": spirit, **MISS})
    assert had - fight["helgi"].character.bennies == spent


@pytest.mark.parametrize(("face", "ends"), [(6, "band-miss"), (1, "order-lapses")])
def test_a_run_may_fall_short(face, ends):
    fight = field("C15")
    fight.do(Order(*IDS, (STRIKE,), runs=True), {"helgi.run": [face], **(MISS if face == 6 else {})})
    assert told(fight)[-1] == ends


@pytest.mark.parametrize(("edges", "penalty"), [([], -2), (["quick-draw"], 0)])
def test_it_declares_as_many_actions_as_it_takes(edges, penalty):
    fight = field("C2", {"gear": ["axe", "javelin"], "edges": edges})
    javelin = fight.item("helgi", "javelin").id
    fight.do(Order(*IDS, (Draw(*IDS, javelin), Attack(*IDS, "ulf", javelin, Manner(throw=True)))))
    ask = next(event.roll.ask for event in fight.events if event.roll)
    assert sum(part.value for part in ask.modifiers.parts if part.reason == "several-actions") == penalty


def test_a_correction_changes_target_manner_and_path():
    wild, path = Manner(wild=True), cells("C6")
    order = Order(*IDS, (Draw(*IDS, 7), STRIKE))
    assert order.choices == Choices(target="ulf", manner=Manner(), path=())
    changed = order.changed(Choices(target="kol", manner=wild, path=path))
    assert changed == Order(*IDS, (Draw(*IDS, 7), Attack(*IDS, "kol", None, wild)), path)
    assert changed.changed(order.choices) == order
    assert STRIKE.changed(Choices(target="kol", path=path)) == Attack(*IDS, "kol")
    assert Move(*IDS).changed(Choices(target="kol", path=path)) == Move(*IDS, path)
