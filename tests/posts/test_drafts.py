"""Drafts as the window uses them: doubts and their readings, posts seen before, and open questions."""

import pytest

from gui.language import set_language
from gui.wording.drafts import DOUBTS, FLAWS, reading_text, reason_text
from models.exchange.posts.drafts.completions import completions
from models.exchange.posts.drafts.draft import Status
from models.exchange.posts.drafts.reader import drafts, typed_order
from models.exchange.posts.orders.reasons import Why
from models.exchange.posts.rolls.roll import Flaw
from rules.board.terrain import Ground
from rules.combat.attack.command import Attack
from rules.combat.movement.move import Move
from rules.combat.rounds.phases import EndPhase
from rules.combat.setup.encounters import Paint
from rules.combat.setup.lighting import PaintFog, SetFog
from rules.core import limits
from rules.core.refusal import Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.sources import AppDice
from rules.engine.actions import DECLARED, Words
from rules.engine.at_the_table import AtTheTable, Nobody
from rules.engine.play import perform
from tests.posts.test_wordings import gist, post_by, scene_called

HIT = "1) 1D6E100: *11 # Драка\n2) 1D6E100: 2 # дикий\n3) 2D8E100: (1 + 2) = 3 # урон"


@pytest.fixture
def ford():
    return scene_called("ford")


def gunnar(words, rolls="", time="21:42"):
    return f"Гуннар torvald_k\n14.03.2026 {time}\n  =\n{words}\n" + f"Результаты бросков:\n{rolls}\n" * bool(rolls)


def only(text, scene, source=None, seen=()):
    (draft,) = drafts(text, scene, source or AppDice(), seen)
    return draft


def after(scene, draft):
    return Scene(draft.outcomes[-1].campaign, scene.encounter.id)


def whys(draft):
    return [reason.why for reason in draft.reasons]


def choose(draft, caption):
    set_language("en")
    return next(it for it in draft.readings if reading_text(it.label) == caption)


def captions(draft):
    set_language("en")
    return [reading_text(it.label) for it in draft.readings]


def asking(scene):
    """The GM's setting in which the heroes' dice are asked for."""
    campaign = replace(scene.campaign, options=replace(scene.campaign.options, app_rolls="foes"))
    return Scene(campaign, scene.encounter.id), AtTheTable(campaign)


def test_a_draft_shows_its_words_path_and_dice(ford):
    rolls = "1) 1D6E100 + 3: 1 + 3 = 4 # Драка\n2) 2D8E100: (1 + 2) = 3 # урон"
    draft = only(gunnar("Снег скрипит. Шагаю на D5 и рублю второго.", rolls), ford)
    assert [draft.text[start:end] for start, end in draft.spans] == ["Шагаю", "D5", "рублю второго"]
    assert (draft.who, [str(cell) for cell in draft.path]) == ("gunnar", ["D5"])
    attack = draft.uses[0]
    assert (attack.ask.name, attack.faces[0], attack.missing, attack.other_modifier) == ("attack", (1,), (6,), 3)


def test_each_possible_target_is_a_reading(ford):
    draft = only(gunnar("Шагаю на D5 и рублю налётчика.", HIT), ford)
    assert (draft.status, draft.outcomes, whys(draft)) == (Status.UNSURE, (), [Why.WHICH_TARGET])
    assert captions(draft) == ["Налётчик 1", "Налётчик 2", "Skip it as talk"]
    assert gist(ford, choose(draft, "Налётчик 2").draft) == "D5 attack:r2"
    assert choose(draft, "Skip it as talk").draft.status is Status.TALK


def test_later_posts_are_played_on_what_a_ruling_leaves(ford):
    page = gunnar("Шагаю на D5 и рублю налётчика.", HIT) + post_by(ford, "helgi", "Иду на D5", time="21:50")
    first, second = drafts(page, ford, AppDice())
    assert second.status is Status.PLAYED
    first, second = drafts(page, ford, AppDice(), rulings={0: first.readings[0].ruling})
    assert (first.status, second.reasons[0].refusal.code) == (Status.PLAYED, "cell-taken")


def test_an_unknown_nick_is_asked_once(ford):
    draft = only("newcomer — Сегодня, в 18:03\nиду на F6", ford)
    assert whys(draft) == [Why.UNKNOWN_AUTHOR]
    scene = after(ford, choose(draft, "Хельги Рыжий").draft)
    assert scene.campaign.characters["helgi"].player == ("ravn77", "newcomer")
    assert gist(scene, only("newcomer — Сегодня, в 18:09\nухожу в оборону", scene)) == "defend"


def test_playing_anothers_hero_does_not_make_him_the_players(ford):
    draft = only(post_by(ford, "helgi", "Гуннар уходит в оборону"), ford)
    played = choose(draft, "Гуннар").draft
    assert (played.who, gist(ford, played)) == ("gunnar", "defend")
    assert played.outcomes[-1].campaign.characters["gunnar"].player == ("torvald_k",)


def test_a_refusal_can_be_overruled_or_run_past(ford):
    draft = only(post_by(ford, "helgi", "Иду на E13"), ford)
    assert captions(draft) == ["With a run", "As the GM allows", "Skip it as talk"]
    assert str(draft.path[-1]) == "E13"
    assert gist(ford, choose(draft, "With a run").draft) == "run E13"
    assert choose(draft, "As the GM allows").draft.outcomes[0].entry.overruled


@pytest.mark.parametrize(("face", "played"), [(3, "run E15"), (2, "?")])
def test_a_run_goes_as_far_as_its_die(ford, face, played):
    text = post_by(ford, "helgi", "Бегу на E15") + f"\nРезультаты бросков:\n1) 1D6: {face} # бег"
    assert gist(ford, only(text, ford)) == played


def test_only_the_die_of_the_wrong_size_is_thrown_anew(ford):
    draft = only(gunnar("Рублю первого.", HIT.replace("1D6E100: *11", "1D12E100: 11")), ford)
    assert [reason.flaw for reason in draft.reasons] == [Flaw.WRONG_DIE]
    attack = choose(draft, "Throw the wrong dice anew").draft.uses[0]
    assert (attack.faces, attack.missing) == (((), (2,)), (6,))


def test_dice_with_no_order_can_be_taken_as_an_attack(ford):
    draft = only(gunnar("Ну-ка!", HIT), ford)
    assert whys(draft) == [Why.NO_ORDER]
    assert gist(ford, choose(draft, "Attack").draft) == "attack:r1"


def test_a_weapon_in_the_pack_is_drawn_only_if_the_gm_says_so():
    bridge = scene_called("bridge")
    draft = only(post_by(bridge, "stein", "Мечу дротик в тэна", "T"), bridge)
    played = choose(draft, "Draw first: Javelin").draft
    assert (gist(bridge, played), played.commands[-1].declared) == ("draw attack:thane:throw", 2)


def test_a_figure_is_named_by_its_mark(ford):
    mark = ford.figure("ketil").mark
    assert gist(ford, only(post_by(ford, "orm", f"Стреляю в {mark}", "S"), ford)) == "attack:ketil"


def test_a_hidden_foe_is_never_offered():
    troll = scene_called("troll")
    draft = only(post_by(troll, "kari", "Стреляю в дерево", "S"), troll)
    assert captions(draft) == ["Лесной тролль", "Skip it as talk"]


def test_a_foe_felled_by_an_earlier_post_is_not_swapped_for_another(ford):
    felled = gunnar("Рублю первого.", HIT.replace("(1 + 2) = 3", "(7 + 7) = 14"))
    page = felled + post_by(ford, "helgi", "Встаю на B5 и бью налётчика", "F", time="21:50")
    assert [it.status for it in drafts(page, ford, AppDice())] == [Status.PLAYED, Status.UNSURE]


def test_an_actions_words_are_all_that_the_reader_needs(ford, monkeypatch):
    text = post_by(ford, "gunnar", "Бодаю первого", "strength")
    assert gist(ford, only(text, ford)) == "?"
    monkeypatch.setitem(DECLARED, "shove", replace(DECLARED["shove"], words=Words(ru="бодать")))
    assert gist(ford, only(text, ford)) == "shove:r1"


# Posts that were seen before


def test_notes_ratings_and_numbers_do_not_make_a_post_new(ford):
    first = only(gunnar("Рублю первого.", HIT) + "161", ford)
    seen = [outcome.entry.post for outcome in first.outcomes]
    again = gunnar("Рублю первого.", HIT).replace("  =", "+ = -") + "Отредактировано 14.03.2026 в 23:51\n160"
    assert only(again, after(ford, first), seen=seen).status is Status.SEEN


@pytest.mark.parametrize(
    ("words", "played"),
    [
        ("Иду на D5. Ухожу в оборону.", "defend"),
        ("Иду на D5. Снег идёт.", "seen"),
        ("Осторожно иду на D5.", "seen"),
        ("Иду на D6.", "?"),
    ],
)
def test_a_post_that_has_grown_offers_only_what_is_new(ford, words, played):
    first = only(gunnar("Иду на D5."), ford)
    scene = after(ford, first)
    assert gist(scene, only(gunnar(words), scene, seen=[first.outcomes[0].entry.post])) == played


def test_the_same_words_at_another_time_are_a_new_post(ford):
    seen = [gunnar("Ухожу в оборону.", time="10:00"), "Гуннар в оборону"]
    assert gist(ford, only(gunnar("Ухожу в оборону."), ford, seen=seen)) == "defend"
    assert gist(ford, only("Гуннар в оборону", ford, seen=seen)) == "defend"


def test_a_post_that_was_passed_over_is_not_played_unasked(ford):
    later = post_by(ford, "helgi", "Иду на F6", time="22:00")
    old, _ = drafts(gunnar("Ухожу в оборону.") + later, ford, AppDice(), [later])
    assert whys(old) == [Why.PASSED_OVER]
    assert gist(ford, choose(old, "Play it as read").draft) == "defend"


def test_a_post_of_the_last_round_is_not_played_in_this_one(ford):
    played, settled_by_hand = gunnar("Ухожу в оборону."), post_by(ford, "helgi", "Иду на F6", time="22:00")
    answer = "\nDungeonMaster\n15.03.2026 09:00\n  =\nРаунд 2\n"
    page = played + settled_by_hand + answer + post_by(ford, "orm", "Иду на K10", time="23:00")
    scene = after(ford, only(played, ford))
    assert [gist(scene, it) for it in drafts(page, scene, AppDice(), [played])] == ["seen", "F6", "-", "K10"]
    for _ in ("party", "foes"):
        scene = Scene(perform(scene.campaign, EndPhase(ford.encounter.id), AppDice()).campaign, ford.encounter.id)
    assert [gist(scene, it) for it in drafts(page, scene, AppDice(), [played])] == ["seen", "?", "-", "K10"]


# Open questions


def test_a_later_post_brings_the_dice_that_the_first_lacked(ford):
    scene, source = asking(ford)
    first = only(gunnar("Рублю первого.", HIT.rpartition("\n")[0]), scene, source)
    scene = after(scene, first)
    assert [it.step.ask.name for it in scene.campaign.questions.values()] == ["damage"]
    grown = only(gunnar("Рублю первого.", HIT), scene, source, [first.outcomes[0].entry.post])
    assert [event.roll.total for event in grown.events if event.roll] == [3]
    assert not grown.outcomes[-1].campaign.questions


def test_talk_leaves_an_open_question_alone(ford):
    scene = Scene(
        perform(ford.campaign, Attack(ford.encounter.id, "gunnar", "r1"), Nobody()).campaign, ford.encounter.id
    )
    assert only(gunnar("Сейчас кину."), scene, Nobody()).status is Status.TALK
    assert [it.ask.name for it in only(gunnar("Рублю первого.", HIT), scene, Nobody()).uses] == ["attack", "damage"]


@pytest.mark.parametrize(
    ("words", "rolls", "struck"), [("Бью вдогонку", HIT, True), ("Не бью, пусть бежит", "", False)]
)
def test_a_free_attack_is_taken_or_let_pass(ford, words, rolls, struck):
    fight = ford.encounter.id
    campaign = perform(ford.campaign, EndPhase(fight), AppDice()).campaign
    campaign = perform(campaign, Move(fight, "r1", (ford.figure("r1").cell._replace(y=2),)), Nobody()).campaign
    draft = only(gunnar(words, rolls), Scene(campaign, fight))
    assert draft.status is Status.PLAYED
    assert (any(event.roll for event in draft.events), draft.outcomes[-1].campaign.questions) == (struck, {})


def test_a_miss_that_he_let_stand_holds_nobody_up(ford):
    scene, source = asking(ford)
    assert not only(post_by(scene, "gunnar", "Рублю первого", "F"), scene, source).outcomes[-1].campaign.questions


def test_dice_are_not_lost_behind_a_roll_that_is_asked_for():
    scene, source = asking(scene_called("yard"))
    draft = only(post_by(scene, "tordis", "Рублю второго", "F"), scene, source)
    assert whys(draft) == [Why.DICE_WAIT]
    assert [it.ask.name for it in choose(draft, "Throw what is missing").draft.uses][:1] == ["spirit"]


# The GM's line


@pytest.mark.parametrize(
    ("line", "who", "played"),
    [("бьёт налётчика", "gunnar", "attack:r1"), ("Орм атака Трэлл", "orm", "attack:thrall"), ("f6", "gunnar", "F6")],
)
def test_a_typed_order_is_the_chosen_figures_unless_it_names_another(ford, line, who, played):
    draft = typed_order(line, ford, AppDice(), chosen="gunnar")
    assert (draft.who, gist(ford, draft)) == (who, played)
    assert not any(outcome.entry.post for outcome in draft.outcomes)


@pytest.mark.parametrize(
    ("typed", "start", "offered"),
    [
        ("нал", 0, "Налётчик 1"),
        ("Хельги бьёт Налётчик ", 12, "Налётчик 2"),
        ("рыж", 0, "Хельги Рыжий"),
        ("Хельги рубит скарп", 13, "Скарпвинд"),
        ("Гуннар заце", 7, "зацеп"),
        ("Orm sho", 4, "shoot"),
    ],
)
def test_completions(ford, typed, start, offered):
    assert (offered, start) in [it[:2] for it in completions(typed, ford)]


def test_no_action_is_offered_that_he_cannot_take(ford):
    assert completions("Орм заце", ford) == []


# Other texts


def test_other_text_changes_nothing(ford):
    text = "Мука 200 г, яйца 2 шт.\nВзбить, разрезать на части и поставить в духовку.\nimport os\nSELECT 1;"
    assert {(it.status, it.outcomes) for it in drafts(text, ford, AppDice())} == {(Status.TALK, ())}


def test_a_long_text_is_not_read(ford):
    assert whys(only(gunnar("Иду на D5. " + "снег " * limits.POST_WORDS), ford)) == [Why.TOO_LONG]
    assert whys(only(gunnar("Иду на " + "D5-D6-" * limits.POST_DEEDS), ford)) == [Why.TOO_LONG]
    with pytest.raises(Refusal):
        drafts("снег " * 400_000, ford, AppDice())


def test_every_doubt_is_worded(ford):
    assert ({*DOUBTS, Why.DICE, Why.REFUSED}, set(FLAWS)) == (set(Why), set(Flaw))
    set_language("ru")
    (reason,) = only(gunnar("Рублю Налётчика 7."), ford).reasons
    assert reason_text(reason) == "Кто имеется в виду: «Налётчика 7»?"


@pytest.fixture
def walled(ford):
    """The fog is on, and a wall hides all the foes but the second raider."""
    campaign, fight = ford.campaign, ford.encounter.id
    hidden = [it.cell for it in ford.standing if it.id in ("r1", "ketil", "thrall")]
    walls = tuple(cell for it in hidden for cell in it.neighbours() if cell not in ford.occupants)
    for step in (Paint(fight, walls, Ground.WALL), PaintFog(fight, hidden[0], hidden[0], "cover"), SetFog(fight, True)):
        campaign = perform(campaign, step, AppDice()).campaign
    return Scene(campaign, fight)


@pytest.mark.parametrize("words", ["Подхожу и рублю налётчика.", "Хельги подбегает и с размаху рубит часового."])
def test_a_player_does_not_mean_a_foe_whom_the_fog_hides(ford, walled, words):
    assert gist(ford, only(post_by(ford, "helgi", words, "F"), ford)) == "?"
    assert gist(walled, only(post_by(walled, "helgi", words, "F"), walled)).endswith("attack:r2")


def test_a_walk_to_something_unknown_offers_the_cell_that_he_strikes_from(ford):
    draft = only(post_by(ford, "helgi", "Подбегаю к костру и рублю Кетиля.", "F"), ford)
    assert whys(draft) == [Why.WHICH_CELL]
    offered, _skip = draft.readings
    assert str(offered.draft.path[-1]) in captions(draft)[0]
    assert gist(ford, offered.draft).endswith("attack:ketil")
