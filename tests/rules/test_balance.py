import pytest

from models.sample import sample_campaign
from rules.derived.scene import Scene
from rules.forecast.balance import MOST_FOES, Band, Difficulty, bands_in, next_to_try, number_for, with_so_many
from rules.state.encounter import Side


@pytest.fixture(scope="module")
def shore():
    return Scene(sample_campaign("en", 1)[0], "shore")


def foes(outcomes):
    scene = Scene(outcomes[-1].campaign, "shore")
    return sorted(scene.name(it.id).split()[0] for it in scene.standing if it.side is Side.FOES)


def searched(chance, present=3, fewest=1, most=MOST_FOES):
    band, chances = Band(("raider",), ("copy",) * present, fewest), {}
    while (count := next_to_try(band, chances, most)) is not None:
        assert count not in chances
        assert fewest <= count <= most
        chances[count] = chance(count)
    return [number_for(it, chances) for it in Difficulty], len(chances)


def test_a_mixed_band_keeps_its_proportions_and_a_named_foe_stays(shore):
    mixed, raiders, *_ = bands_in(shore)
    assert (len(mixed.present), raiders.kinds, len(raiders.present), raiders.fewest) == (5, ("raider",), 3, 0)
    assert foes(with_so_many(shore, mixed, 10)) == ["Archer"] * 2 + ["Ketil"] + ["Raider"] * 6 + ["Skirmisher"] * 2
    assert foes(with_so_many(shore, raiders, 1)) == ["Archer", "Ketil", "Raider", "Skirmisher"]
    assert with_so_many(shore, mixed, 5) == []
    assert all("chieftain" not in it.kinds for it in bands_in(shore))


@pytest.mark.parametrize("present", [0, 1, 9, 30])
def test_the_search_finds_each_difficulty_from_any_start_in_a_few_forecasts(present):
    numbers, forecasts = searched(lambda count: min(1, max(0, 1.5 - count / 10)), present)
    assert (numbers[:2], numbers[2] in (12, 13), forecasts <= 12) == ([6, 10], True, True)


@pytest.mark.parametrize(
    ("chance", "numbers"),
    [
        (lambda count: 0.85 if count == 1 else 0.02, [1, None, None]),
        (lambda count: 0, [None, None, None]),
        (lambda count: 1, [MOST_FOES, None, None]),
    ],
    ids=["one troll or two", "hopeless", "harmless"],
)
def test_no_number_is_given_for_what_none_comes_near(chance, numbers):
    assert searched(chance)[0] == numbers


def test_the_search_ends_however_the_dice_have_jumbled_the_chances():
    assert searched(lambda count: count * 37 % 100 / 100, fewest=0, most=12)[1] <= 13
