"""Russian that once misled: one word for two things, and a form's label on a printed page."""

from collections import defaultdict

import pytest

from gui.language import set_language, tr
from gui.wording.events import EVENTS
from gui.wording.terms import say
from rules.catalogue.catalogue import Catalogue, shipped
from rules.catalogue.entries import Edge, Power
from rules.core.facts import Label, Named
from rules.events.sheet import Bought, Repaired

SHIELD, RAGNA = Label("Medium shield", "Средний щит"), Named("ragna", "Рагна")


@pytest.fixture(autouse=True)
def russian():
    set_language("ru")


def test_a_shields_new_durability_is_not_told_as_so_many_shields():
    assert say(EVENTS, Repaired(who=RAGNA, item=SHIELD, count=5)) == "Рагна: Средний щит, Прочность теперь 5"
    assert say(EVENTS, Bought(who=RAGNA, item=SHIELD, count=5)) == "Рагна покупает: Средний щит ×5"


def test_no_two_entries_share_a_russian_name_unless_they_share_an_english_one():
    english = defaultdict(set)
    for entry in shipped().values():
        english[entry.name.ru].add(entry.name.en)
    assert [meant for meant in english.values() if len(meant) > 1] == [{"Fly", "Flight"}]  # which are one thing


def test_no_power_is_named_as_a_plain_thing():
    things = {tr("Shield"), tr("A wall"), tr("Armor"), "Доспех"}
    assert things & {power.name.ru for power in Catalogue().powers.values()} == set()


def test_reach_is_not_named_as_range():
    assert (tr("Reach"), tr("Reach {value}", value=1), tr("Range")) == ("Досягаемость", "досягаемость 1", "Дистанция")


@pytest.mark.parametrize(
    ("shape", "old", "entry"),
    [
        (Power, "Щит", "deflection"),
        (Power, "Стена", "barrier"),
        (Power, "Стрела", "bolt"),
        (Power, "Доспех", "armor"),
        (Power, "Полиглот", "speak-language"),
        (Power, "Ночное зрение", "darksight"),
        (Edge, "Ночное зрение", "low-light-vision"),
    ],
)
def test_old_names_are_still_read(shape, old, entry):
    assert Catalogue().find(shape, old) == entry


def test_a_printed_iou_names_the_lender_and_the_dialog_asks_for_one():
    assert (tr("Lender"), tr("Lender", "to choose")) == ("Заимодавец", "У кого занять")
