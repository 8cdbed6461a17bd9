"""Pasted posts as answers to the rolls that are awaited outside a fight."""

import pytest

from models.exchange.posts.drafts.answers import answers_in
from models.exchange.posts.drafts.draft import Status
from models.exchange.posts.orders.reasons import Why
from rules.dice.roll import Offer
from rules.saga.checks.calling import CallCheck
from rules.saga.journeys import Travel
from rules.state.journey import Journey, Route
from tests.rules.test_checks import Table

NOTICE = CallCheck("notice", ("orm", "ragna"))


def post(hero, prose, *rolls, minute=0):
    dice = [f"{at}) {roll}" for at, roll in enumerate(rolls, 1)]
    header = [f"{hero} {hero.lower()}77", f"14.03.2026 21:{minute:02}", "  ="]
    return "\n".join([*header, prose, *["Результаты бросков:"] * bool(dice), *dice, ""])


def rolled(trait, sides, face, wild):
    return f"1D{sides}E100: {face} # {trait}", f"1D6E100: {wild} # дикий"


class Forum(Table):
    def __init__(self, *calls):
        super().__init__()
        self.seen = []
        for call in calls:
            self.call(call)

    def paste(self, text, **rulings):
        """Accepts what is sure, and returns the drafts."""
        found = answers_in(text, self.campaign, lambda _: True, self.seen, **rulings)
        for outcome in found.outcomes:
            self.campaign = outcome.campaign
        self.seen += [it.post.text for it in found.drafts if it.status is Status.PLAYED]
        return found.drafts

    @property
    def bennies(self):
        return self.campaign.characters["orm"].bennies


def test_each_post_answers_its_authors_roll_and_only_once():
    forum = Forum(NOTICE)
    page = post("ragna", "Гляжу.", *rolled("Внимание", 6, 5, 2)) + post("orm", "И я.", *rolled("Внимание", 6, 1, 4))
    forum.paste(page)
    assert forum.totals == {"orm": 4, "ragna": 5}
    forum.call(NOTICE)
    assert ([it.status for it in forum.paste(page)], forum.totals) == ([Status.SEEN] * 2, {})


def test_lines_with_no_headers_go_by_the_heroes_names():
    forum = Forum(NOTICE)
    forum.paste("orm 1d6: 5, wild 1d6: 2\nragna 1d6: 4, wild 1d6: 1")
    assert forum.totals == {"orm": 5, "ragna": 4}


def test_a_leaders_post_waits_for_his_helpers_wherever_it_stands():
    forum = Forum(CallCheck("persuasion", ("ragna",), helpers=("orm",)))
    leader = post("ragna", "Говорю.", *rolled("Убеждение", 8, 3, 2))
    assert [it.why for it in forum.paste(leader)[0].reasons] == [Why.DICE_WAIT]
    forum.paste(leader + post("orm", "Поддакиваю.", *rolled("Убеждение", 8, 5, 2)))
    assert forum.totals == {"orm": 5, "ragna": 4}


def test_two_checks_are_told_apart_by_their_traits():
    forum = Forum(CallCheck("notice", ("orm",)), CallCheck("spirit", ("orm",)))
    forum.paste(post("orm", "Так.", *rolled("Дух", 6, 5, 1), *rolled("Внимание", 6, 4, 1)))
    assert {it.trait: it.rollers[0].roll.total for it in forum.campaign.checks.values()} == {"notice": 4, "spirit": 5}


@pytest.mark.parametrize(
    "rolls",
    [rolled("Внимание", 12, 11, 2), rolled("Плавание", 6, 5, 2), ["1D6E100: 5 # дикий"]],
    ids=["another die", "another skill", "the Wild Die alone"],
)
def test_doubtful_dice_are_never_taken_unasked(rolls):
    forum = Forum(NOTICE)
    (draft,) = forum.paste(post("orm", "Гляжу.", *rolls))
    assert (draft.status, forum.totals) == (Status.UNSURE, {})


def test_a_missing_wild_die_is_still_awaited():
    forum = Forum(CallCheck("notice", ("orm",)))
    forum.paste(post("orm", "Гляжу.", "1D6E100: 3 # Внимание"))
    assert [it.step.begun[0] for it in forum.campaign.questions.values()] == [(3,)]
    forum.paste(post("orm", "Забыл.", "1D6E100: 5 # дикий", minute=5))
    assert forum.totals == {"orm": 5}


@pytest.mark.parametrize(
    ("words", "second", "total", "spent"),
    [
        ("Гляжу.", False, 2, 0),
        ("Гляжу. Трачу фишку.", True, 5, 1),
        ("I look, and spend a Benny.", True, 5, 1),
        ("Гляжу. Фишку тратить не буду.", False, 2, 0),
        ("Гляжу, фишку не трачу.", False, 2, 0),
        ("I won't spend a Benny.", False, 2, 0),
    ],
)
def test_a_benny_is_spent_only_on_his_word(words, second, total, spent):
    forum = Forum(NOTICE)
    before = forum.bennies
    forum.paste(post("orm", words, *rolled("Внимание", 6, 2, 1), *(rolled("Внимание", 6, 5, 1) if second else ())))
    assert (forum.totals, before - forum.bennies) == ({"orm": total}, spent)


@pytest.mark.parametrize(
    ("words", "rolls", "totals"),
    [
        ("Перебрасываю за фишку.", rolled("Внимание", 6, 5, 1), {"orm": 5}),
        ("Оставляю как есть.", (), {"orm": 2}),
        ("Эх.", rolled("Внимание", 6, 5, 1), {}),
        ("Эх.", (), {}),
    ],
)
def test_a_later_post_settles_the_offer_of_a_benny(words, rolls, totals):
    forum = Forum(CallCheck("notice", ("orm",)))
    forum.answer("orm", "2, 1")
    forum.paste(post("orm", words, *rolls))
    offers = [it.step.ask.offer for it in forum.campaign.questions.values()]
    assert (forum.totals, offers) == (totals, [] if totals else [Offer.BENNY])


def test_a_secret_check_takes_no_players_dice():
    forum = Forum()
    forum.campaign = Table(app_rolls="none").campaign
    forum.call(CallCheck("notice", ("orm",), secret=True))
    forum.paste(post("orm", "Гляжу.", *rolled("Внимание", 6, 5, 2)))
    assert (forum.totals, forum.asked) == ({}, ["orm.check"])


def crossing():
    """Six rolls against the cold, one after another."""
    return Forum(Travel(Journey(("orm",), 3, Route.SEA, frost=5)))


def vigor(*faces):
    return [line for face in faces for line in rolled("Выносливость", 6, face, 1)]


@pytest.mark.parametrize("count", [1, 3, 6, 7])
def test_a_post_answers_as_many_of_a_journeys_rolls_as_it_has(count):
    forum, faces = crossing(), (5, 4, 5, 4, 5, 2, 3)[:count]
    (draft,) = forum.paste(post("orm", "Кутаюсь в плащ.", *vigor(*faces)))
    assert draft.status is Status.PLAYED, draft.reasons
    assert [it.faces[0][0] for it in draft.uses if it.rolls] == [*faces[:6]]
    assert (forum.asked, len(draft.unused)) == (["orm.hazard"] * (count < 6), 2 * (count > 6))
    assert (forum.campaign.characters["orm"].fatigue, forum.bennies) == (count >= 6, crossing().bennies)
