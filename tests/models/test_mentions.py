import pytest

from models.mentions import mentions_in, names_in
from rules.state.campaign import Campaign
from rules.state.character import Character
from rules.state.saga import Subject, SubjectKind

PERSON, PLACE = SubjectKind
SUBJECTS = (
    Subject(1, PERSON, "Ярл Хакон Старый", ("Седой",)),
    Subject(2, PLACE, "Волчий фьорд"),
    Subject(3, PLACE, "Чёрная скала"),
    Subject(4, PERSON, "Jarl Wolf"),
    Subject(5, PERSON, "Аса"),
    Subject(6, PERSON, "Кетиль Рыжий"),
    Subject(7, PERSON, "Кетиль Чёрный"),
    Subject(8, PLACE, "Odin's Well"),
    Subject(9, PLACE, "Серые камни"),
)
NAMES = names_in(Campaign(subjects={it.id: it for it in SUBJECTS}, characters={"r": Character("r", "Рагна Меткая")}))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Пришли к ярлу Хакону Старому.", [("ярлу Хакону Старому", 1)]),
        ("Дар Хакона и слово Седого", [("Хакона", 1), ("Седого", 1)]),
        ("седой старик, старый ярл", []),
        ("В Волчьем фьорде, у черной скалы", [("Волчьем фьорде", 2), ("черной скалы", 3)]),
        ("к Серым камням", [("Серым камням", 9)]),
        ("Волчий вой. Фьорд", []),
        ("A wolf ate Wolf's dog at Odin’s Well", [("Wolf's", 4), ("Odin’s Well", 8)]),
        ("😀 Асе от Рагны", [("Асе", 5), ("Рагны", "r")]),
        ("Кетиль бьёт Кетиля Рыжего", [("Кетиля Рыжего", 6)]),
    ],
)
def test_names_are_found_in_any_case_and_a_shared_one_is_not_guessed(text, found):
    assert [(text[it.start : it.end], it.key) for it in mentions_in(text, NAMES)] == found
