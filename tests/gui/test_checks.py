"""Checks, parleys and tasks, as the GM reaches them."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication

from models.campaign_file import CampaignFile, new_campaign
from rules.dice.roll import Offer
from rules.rulebook.edits import SetOption
from rules.saga.checks.calling import CallCheck
from rules.saga.journeys import Travel
from rules.sheet.condition import SetCondition
from rules.sheet.roster import DeleteCharacter
from rules.state.checks import Ending, Share
from rules.state.journey import Journey, Route
from rules.state.saga import Attitude
from tests.models.posts.test_answers import post, rolled

HEROES = ("ragna", "gunnar", "helgi", "orm")


def asked(gm, who):
    return next(key for key, it in gm.campaign.questions.items() if it.step.ask.roller == who)


def answer(gm, who, *rolls):
    for typed in rolls:
        if typed == "keep":
            gm.click(f"decline:{asked(gm, who)}")
        else:
            gm.type(f"faces:{asked(gm, who)}", typed, enter=True)


def last_check(gm):
    return list(gm.campaign.checks.values())[-1]


def set_options(gm, **options):
    for option, value in options.items():
        assert gm.window.desk.do(SetOption(option, value))


def copied(gm, opener):
    gm.click(opener)
    gm.click("ok")
    return QGuiApplication.clipboard().text()


def paste(gm, text):
    QGuiApplication.clipboard().setText(text)
    gm.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


def open_person(gm, name):
    person = next(it for it in gm.campaign.subjects.values() if it.name.startswith(name))
    gm.window.desk.asked_for.emit("saga", person)
    gm.settle()
    return person.id


# The sheet


@pytest.mark.parametrize(("setting", "waits"), [("all", False), ("foes", True), ("none", True)])
def test_the_dice_setting_holds_on_the_sheet(gm, setting, waits):
    set_options(gm, app_rolls=setting, offer_rerolls="never")
    gm.click("roll:smarts")
    assert (bool(gm.campaign.questions), bool(gm.all("total:ragna"))) == (waits, not waits)


def test_a_failure_is_offered_a_benny_and_a_success_may_take_one(gm):
    gm.click("roll:smarts")
    assert gm.reads("chances") == "d8 · 81%"
    answer(gm, "ragna", "2, 3", "5, 1")
    assert (gm.reads("total:ragna"), gm.sheet_of("Ragna").character.bennies) == ("5", 2)
    gm.click("reroll:ragna")
    answer(gm, "ragna", "8+2, 1")
    assert (gm.reads("total:ragna"), gm.sheet_of("Ragna").character.bennies) == ("10", 1)


def test_a_check_from_the_sheet_takes_a_modifier_and_a_reason(gm):
    gm.click("ask-check")
    gm.choose("trait", "taunt")
    gm.type("modifier", "-3")
    gm.type("reason", "<b>a flyting</b>")
    assert gm.reads("odds:ragna") == "d8−1 · 67%"
    gm.click("ok")
    answer(gm, "ragna", "7, 2")
    assert "Taunt −3: <b>a flyting</b>" in gm.reads(f"check:{last_check(gm).id}")
    assert gm.reads("total:ragna") == "6"


@pytest.mark.parametrize("typed", ["Убеждение+2", "persuasion + 2", "убежд+3−1"])
def test_the_dice_box_throws_a_trait_with_the_wild_die_and_penalties(gm, typed):
    set_options(gm, offer_rerolls="never")
    gm.click("wounds", QPoint(8, 10))
    gm.type("dice-box", typed, enter=True)
    roll = last_check(gm).rollers[0].roll
    assert (roll.ask.dice, sorted(it.value for it in roll.ask.modifiers.parts)) == ((4, 6), [-1, 2])
    assert int(gm.reads("total:ragna")) == max(map(sum, roll.faces)) + 1
    gm.click("undo")
    assert not gm.campaign.checks


def test_the_dice_box_says_what_it_cannot_read(gm):
    gm.type("dice-box", "Красноречие+2", enter=True)
    assert "красноречие" in gm.reads("notice").lower()
    assert not gm.campaign.checks


# The whole party


def test_all_notice_at_once_wait_for_each_other_and_make_one_post(gm):
    gm.menu("party-menu", "notice-all")
    answer(gm, "helgi", "4+4+1, 2")
    answer(gm, "gunnar", "2, 3", "keep")
    gm.restart()
    check = last_check(gm).id
    post = copied(gm, f"post-check:{check}")
    for words in ("Helgi: 9, 1 raise", "Gunnar: 3, failure", "Awaited: Orm: Notice"):
        assert words in post
    assert "Awaited: Helgi" not in post
    set_options(gm, offer_rerolls="never")
    gm.click(f"throw-check:{check}")
    assert all(gm.all(f"total:{who}") for who in HEROES)
    assert gm.reads("total:helgi") == "9"


def test_offers_of_a_benny_are_all_let_pass_in_one_click(gm):
    gm.menu("party-menu", "notice-all")
    for who in HEROES:
        answer(gm, who, "2, 1")
    gm.click(f"keep-check:{last_check(gm).id}")
    assert [gm.reads(f"total:{who}") for who in HEROES] == ["2"] * 4


def test_a_check_is_called_off(gm):
    gm.menu("party-menu", "notice-all")
    gm.click(f"close-check:{last_check(gm).id}")
    assert gm.campaign.questions == gm.campaign.checks == {}


def test_with_nobody_ticked_it_says_so(gm):
    gm.click("ask-check")
    gm.click("who:ragna")
    gm.click("ok")
    assert (bool(gm.reads("why")), gm.campaign.checks) == (True, {})


def test_together_the_best_leads_and_the_help_is_added(gm):
    gm.menu("party-menu", "check")
    gm.click("way:together")
    assert gm.find("leader").value == "orm"
    gm.click("who:ragna")
    gm.click("ok")
    answer(gm, "gunnar", "6+2, 1")
    answer(gm, "helgi", "1, 5")
    answer(gm, "orm", "2, 1")
    assert (gm.reads("total:orm"), "help +2" in gm.reads("result:gunnar")) == ("5", True)


def test_opposed_by_somebody_with_no_sheet(gm):
    set_options(gm, app_rolls="none")
    gm.click("ask-check")
    gm.click("way:opposed")
    assert gm.find("against-trait").value == "stealth"
    gm.type("stranger", "Thief")
    gm.click("ok")
    answer(gm, "ragna", "4+3, 1")
    while not last_check(gm).sharing(Share.CHECK)[0].roll:
        answer(gm, "ragna", "keep")
    answer(gm, "gm", "2")
    assert "a win, 1 raise" in gm.reads("result:ragna")


def test_a_secret_check_is_thrown_at_once_and_has_no_post(gm):
    gm.menu("party-menu", "check")
    gm.click("secret")
    gm.click("ok")
    assert all(gm.all(f"total:{who}") for who in HEROES)
    assert not gm.all(f"post-check:{last_check(gm).id}")


# The board


def test_a_band_of_raiders_rolls_once_before_the_fight(gm):
    gm.click("go:board")
    gm.figure_menu("D4", "check")
    gm.click("way:band")
    raiders = [it.id for it in gm.scene.encounter.figures.values() if str(it.cell) in ("D4", "F4", "I5")]
    for who in raiders[1:]:
        gm.click(f"who:{who}")
    gm.click("ok")
    (roller,) = last_check(gm).rollers
    assert (len(roller.roll.faces), "and 2 more" in gm.reads(f"result:{raiders[0]}")) == (2, True)


@pytest.mark.parametrize("fighting", [False, True])
def test_the_board_takes_a_checks_rolls_from_pasted_posts(gm, fighting):
    gm.click("go:board")
    if fighting:
        gm.ambush("party", "foes")
    gm.menu("dice-menu", "notice-all")
    paste(gm, post("Gunnar", "I look about.", *rolled("Notice", 6, 5, 2)))
    gm.click("accept-posts" if fighting else "accept-answers")
    assert gm.reads("total:gunnar") == "5"
    assert not fighting or "gunnar" in [it.id for it in gm.scene.yet_to_act]


def test_a_fights_post_asks_for_a_check_and_never_for_a_secret_one(gm):
    gm.ambush("party", "none")
    gm.figure_menu("E7", "check")
    gm.type("reason", "the pit")
    gm.click("secret")
    gm.click("ok")
    gm.figure_menu("F7", "check")
    gm.type("reason", "thin ice")
    gm.click("ok")
    post = copied(gm, "post-round")
    assert ("thin ice" in post, "the pit" in post) == (True, False)


# The saga


def test_a_parley_from_pasted_posts_moves_an_attitude(gm):
    widow = open_person(gm, "Asa")
    gm.click("parley")
    assert gm.find("leader").value == "ragna"
    gm.click("ok")
    assert "Awaited: Ragna" in copied(gm, "post-awaited")
    page = post("Ragna", "Open, mother, we bring gifts.", *rolled("Persuasion", 4, 3, 5)) + post("Orm", "I wait.")
    paste(gm, page)
    assert gm.campaign.subjects[widow].attitude is Attitude.UNCOOPERATIVE
    gm.click("accept-answers")
    assert gm.find("attitude").value is gm.campaign.subjects[widow].attitude is Attitude.NEUTRAL
    assert "uncooperative → neutral" in copied(gm, f"post-check:{last_check(gm).id}")
    gm.click("undo")
    assert gm.campaign.subjects[widow].attitude is Attitude.UNCOOPERATIVE


def test_a_post_of_an_unknown_author_waits_for_the_gm(gm):
    gm.click("go:saga")
    gm.menu("call-menu", "notice-all")
    QGuiApplication.clipboard().setText(post("Stranger", "I look.", *rolled("Notice", 6, 5, 2)))
    gm.click("paste-answers")
    assert not gm.find("accept-answers").isEnabled()
    gm.click("reading:0:2")
    gm.click("accept-answers")
    assert (gm.reads("total:gunnar"), gm.all("answers")) == ("5", [])


def test_posts_with_no_roll_awaited_are_answered_in_words(gm):
    gm.click("go:saga")
    paste(gm, post("Gunnar", "I look.", *rolled("Notice", 6, 5, 2)))
    assert "No roll is awaited" in gm.reads("notice")


def test_a_dramatic_task_keeps_its_score(gm):
    gm.click("go:saga")
    gm.menu("call-menu", "dramatic-task")
    gm.click("ok")
    assert gm.reads("why")
    gm.type("title", "Through the skerries")
    gm.choose("who", "orm")
    gm.choose("trait", "notice")
    gm.type("needed", "3")
    gm.type("complication", "0")
    gm.click("ok")
    (task,) = gm.campaign.tasks
    gm.click(f"next-round:{task}")
    gm.click("ok")
    answer(gm, "orm", "8+2, 1")
    gm.restart()
    gm.click("go:saga")
    assert "2 of 3" in gm.reads("score")
    gm.click(f"next-round:{task}")
    gm.click("ok")
    answer(gm, "orm", "6, 1")
    assert (gm.campaign.tasks[task].ending, gm.all(f"next-round:{task}")) == (Ending.DONE, [])
    assert "Dramatic Task: Through the skerries" in copied(gm, f"post-task:{task}")
    gm.click(f"close-task:{task}")
    assert gm.campaign.tasks == gm.campaign.checks == {}


def test_a_social_conflict_keeps_both_scores(gm):
    set_options(gm, app_rolls="none")
    assert gm.window.desk.do(SetCondition("ragna", "bennies", 0))
    open_person(gm, "Jarl")
    gm.menu("more", "social-conflict")
    assert gm.find("stranger").text() == "Jarl Hakon"
    gm.type("title", "Half the tribute")
    gm.click("ok")
    (task,) = gm.campaign.tasks
    for ours, theirs, better in (("3, 5", "1", None), ("1, 2", "3", None), ("1, 3", "4", Share.CHECK)):
        gm.click(f"next-round:{task}")
        gm.choose("better", better)
        gm.click("ok")
        answer(gm, "ragna", ours)
        answer(gm, "gm", theirs)
    assert (gm.campaign.tasks[task].scores, gm.campaign.tasks[task].ending) == ((2, -1, 1), Ending.GRUDGING)
    assert "3" in gm.reads("score")


def test_a_journeys_rolls_are_asked_for_in_a_post_and_read_from_the_answers(gm):
    gm.click("go:saga")
    assert gm.window.desk.do(Travel(Journey(("helgi", "orm"), 1, Route.SEA, frost=5)))
    asking = copied(gm, "post-awaited")
    assert ("Awaited: Helgi" in asking, "Awaited: Orm" in asking) == (True, True)
    sides = gm.sheet_of("Helgi").ask("", "vigor").dice[0]
    paste(gm, post("Helgi", "I row to keep warm.", *rolled("Vigor", sides, 3, 5), *rolled("Vigor", sides, 2, 1)))
    gm.click("accept-answers")
    assert [it.step.ask.roller for it in gm.campaign.questions.values()] == ["orm"]
    assert gm.campaign.characters["helgi"].fatigue == 1


def test_a_conflict_with_a_secret_person_starts_secret(gm):
    open_person(gm, "Steinar")
    gm.menu("more", "social-conflict")
    assert gm.find("secret").isChecked()


def test_a_hidden_figures_check_is_in_no_post(gm):
    gm.click("go:board")
    gm.figure_menu("D4", "hidden")
    gm.figure_menu("D4", "check")
    gm.type("reason", "creeping up")
    gm.click("ok")
    post = copied(gm, f"post-check:{last_check(gm).id}")
    assert ("Raider" in post, "creeping up" in post) == (False, False)


def test_the_sheet_shows_what_its_owner_is_asked_outside_a_fight(gm):
    assert gm.window.desk.do(Travel(Journey(("helgi",), 1, Route.SEA, frost=5)))
    gm.settle()
    assert not gm.all(f"faces:{asked(gm, 'helgi')}")
    gm.person("heroes", "Helgi")
    assert gm.all(f"faces:{asked(gm, 'helgi')}")


@pytest.mark.parametrize(("reading", "offers"), [(1, []), (2, [Offer.BENNY])])
def test_the_gm_settles_whether_a_post_wants_a_reroll(gm, reading, offers):
    gm.click("roll:smarts")
    paste(gm, post("Ragna", "Alas, my Bennies.", *rolled("Smarts", 8, 2, 1)))
    gm.click(f"reading:0:{reading}")
    gm.click("accept-answers")
    assert [it.step.ask.offer for it in gm.campaign.questions.values()] == offers


def test_a_second_roll_with_no_word_of_a_benny_is_left_to_the_gm(gm):
    gm.click("roll:smarts")
    answer(gm, "ragna", "2, 1")
    paste(gm, post("Ragna", "Hm.", *rolled("Smarts", 8, 6, 1)))
    assert "Only a Benny buys another roll" in gm.reads("answers")
    gm.click("reading:0:1")
    assert "Bennies spent: 1" in gm.reads("outcome")
    gm.click("accept-answers")
    assert (gm.reads("total:ragna"), gm.sheet_of("Ragna").character.bennies) == ("6", 2)


# What a check names may be deleted while it waits


def test_a_check_outlives_a_helper_who_has_rolled(gm):
    desk = gm.window.desk
    gm.click("go:saga")
    assert desk.do(CallCheck("notice", ("orm",), helpers=("gunnar", "helgi")))
    gm.settle()
    answer(gm, "gunnar", "5, 1")
    assert desk.do(DeleteCharacter("gunnar", True))
    gm.settle()
    assert "Gunnar (helping): 5" in copied(gm, f"post-check:{last_check(gm).id}")
    answer(gm, "helgi", "1, 5")
    answer(gm, "orm", "2, 1")
    assert gm.reads("total:orm") == "4"


def test_a_task_goes_on_without_its_leader(gm):
    gm.click("go:saga")
    gm.menu("call-menu", "dramatic-task")
    gm.type("title", "The storm")
    gm.choose("who", "helgi")
    gm.click("ok")
    assert gm.window.desk.do(DeleteCharacter("helgi", True))
    gm.settle()
    gm.click(f"next-round:{max(gm.campaign.tasks)}")
    gm.click("ok")
    assert gm.all(f"faces:{asked(gm, 'ragna')}")


def test_a_board_is_not_deleted_while_its_foe_is_awaited_in_a_check(gm):
    set_options(gm, app_rolls="none")
    gm.click("go:board")
    gm.figure_menu("D4", "check")
    gm.click("ok")
    gm.menu("encounter-menu", "delete-encounter")
    assert ("Raider" in gm.reads("notice"), len(gm.campaign.encounters)) == (True, 1)
    gm.faces("3")
    gm.menu("encounter-menu", "delete-encounter")
    gm.click("go:saga")
    assert "Raider 1: 3, failure" in copied(gm, f"post-check:{last_check(gm).id}")


@pytest.mark.parametrize("entry", ["notice-all", "check", "dramatic-task", "social-conflict"])
def test_a_campaign_with_nobody_in_it_says_so(newcomer, entry):
    gm = newcomer
    CampaignFile.create(path := gm.folder / "empty.skjald", new_campaign("Empty")).close()
    gm.drop(path)
    gm.click("go:saga")
    gm.menu("call-menu", entry)
    if gm.all("title"):
        gm.type("title", "The storm")
    if gm.all("ok"):
        gm.click("ok")
    assert gm.reads("notice" if entry == "notice-all" else "why").strip() == "Choose who rolls."
