import pytest

from rules.catalogue.catalogue import Catalogue
from rules.combat.magic.divination import Divine
from rules.core.refusal import Refusal
from rules.dice.die import Die
from rules.runes.inscriptions import Carve, ReadRunes
from rules.runes.script import from_runes, to_runes
from rules.sheet.condition import SetCondition
from rules.state.runes import Opponent
from tests.helpers import Party

SEER = {
    "edges": ["arcane-background:magic"],
    "skills": {"spellcasting": "d12"},
    "powers": ["rune-divination"],
    "gear": ["rune-pouch"],
    "xp": 20,
}
D6 = Opponent(Die(6))


def test_the_futhark():
    runes = Catalogue().runes.values()
    assert "".join(rune.glyph for rune in runes if not rune.reference) == "ᛊᚷᚾᚦᛚᛏ"
    assert len(runes) == 24
    assert all(to_runes(rune.sound.en) == to_runes(rune.sound.ru) == rune.glyph for rune in runes)


@pytest.mark.parametrize(
    ("text", "runes", "language", "back"),
    [
        ("Рагна, резала!", "ᚱᚨᚷᚾᚨ᛬ᚱᛖᛉᚨᛚᚨ", "ru", "рагна резала"),
        ("Ярл Бьёрн", "ᛃᚨᚱᛚ᛬ᛒᛃᛟᚱᚾ", "ru", "йарл бйорн"),
        ("The king 7", "ᚦᛖ᛬ᚲᛁᛜ᛬7", "en", "the king 7"),
        ("Þórr", "ᚦᛟᚱᚱ", "en", "thorr"),
    ],
)
def test_text_to_runes_and_back(text, runes, language, back):
    assert (to_runes(text), from_runes(runes, language)) == (runes, back)


@pytest.mark.parametrize(
    ("reader", "carving", "reading", "told"),
    [
        ("ragna", 5, 3, ["runes-unread"]),
        ("ragna", 5, 5, ["runes-read"]),
        ("ragna", 5, 9, ["runes-read", "carver-known"]),
        ("ragna", 9, 9, ["runes-read", "carver-hidden"]),
        ("orm", 5, 9, ["runes-read"]),
    ],
)
def test_only_a_skalds_raise_names_or_hides_the_carver(reader, carving, reading, told):
    lettered = {"skills": {"rune-reading": "d12"}}
    party = Party(ragna=lettered | {"edges": ["skald"]}, orm=lettered)
    party.do(Carve("Ketil lies", "Ragna", "ragna"), {"ragna.disguise": [carving, 1]})
    assert party.do(ReadRunes(reader, *party.campaign.inscriptions), {f"{reader}.reading": [reading, 1]})[1:] == told


@pytest.mark.parametrize(
    "lacking",
    [{"xp": 19}, {"gear": []}, {"gear": [{"item": "rune-pouch", "place": "ship"}]}, {"power_spent": 8}, {"powers": []}],
)
def test_divination_needs_rank_pouch_points_and_the_power(lacking):
    with pytest.raises(Refusal, match="cannot-divine"):
        Party(orm=SEER | lacking).do(Divine("orm", "Will it snow?"))


@pytest.mark.parametrize(
    ("being", "concealer", "dice", "omen"),
    [
        (None, None, {"orm.divination": [3, 2]}, "silence"),
        (None, None, {"orm.divination": [4, 2]}, "plain"),
        (None, None, {"orm.divination": [8, 2]}, "tangled"),
        (D6, None, {"orm.divination": [5, 2], "gm.being": [5]}, "silence"),
        (D6, None, {"orm.divination": [8, 2], "gm.being": [5]}, "plain"),
        (D6, D6, {"orm.piercing": [4, 2], "gm.concealment": [5]}, "silence"),
        (D6, D6, {"orm.piercing": [6, 2], "gm.concealment": [5], "orm.divination": [9, 2], "gm.being": [5]}, "tangled"),
        (None, None, {"orm.divination": [1, 5], "orm.contact": [2, 2]}, "broken"),
        (None, None, {"orm.divination": [1, 5], "orm.contact": [4, 2]}, "plain"),
    ],
)
def test_divination(being, concealer, dice, omen):
    party = Party(orm=SEER)
    party.do(Divine("orm", "Does the jarl lie?", being, concealer), dice)
    (divination,) = party.campaign.divinations.values()
    assert (divination.omen, party["orm"].power_points, len(set(divination.runes))) == (omen, 7, 3)


def test_a_shaken_seer_cannot_begin():
    party = Party(orm=SEER)
    party.do(SetCondition("orm", "shaken", 1))
    with pytest.raises(Refusal, match="is-shaken"):
        party.do(Divine("orm", "?"))
