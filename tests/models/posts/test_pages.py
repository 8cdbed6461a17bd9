"""A copied page, parted into posts."""

import os
import re
from random import Random

import pytest

from models.exchange.posts.pages.post import Header, Role
from models.exchange.posts.pages.reader import posts_in
from rules.core import limits
from rules.core.refusal import Refusal
from tests.models.posts.test_rolls import SHAPES

DM = """Форум Игры Правила
Хельги Рыжий ravn77
14.03.2026 21:42
+ = -
Хельги ру\xadбит разбойника.
Шепчет: беги. Получатели: Гуннар.
Результаты бросков:
1) 1D8E100: *11 # Драка
2) 1D6E100: 4 # дикий
Отредактировано 14.03.2026 в 23:51
Итого атака 11. Завтра уеду.
Сообщение мастеру:
Я предатель.
12
DungeonMaster
14.03.2026 22:00
  =
Снег идёт.
13
Рагна Þórsdóttir
Lisa
14.03.2026 22:01
Рейтинг: +0
Отхожу на A9. ((я с телефона))
"""
DISCORD = """ravn77 — Сегодня, в 21:42
атакую налётчика 2
!s8 Драка
Lisa — Сегодня, в 21:42
> атакую налётчика 2
удачи (изменено)
SavageBot
БОТ
 — Сегодня, в 21:42
@ravn77
Драка s8: [10; w3] = 10 (success; 1 raise)
ravn77 — Сегодня, в 21:43
!урон d8!+d8!
SavageBot — Сегодня, в 21:43
@ravn77
урон d8!+d8!: 5 + 3 = 8
"""
PHPBB = """Re: Фьорд
Post by ravn77 » Sat Mar 14, 2026 9:42 pm
Бью Кетиля.
И кричу.
_________________
Бегу на A1, как ветер.
Top
Lisa
Posts: 19
Re: Фьорд
Сообщение Lisa » 14 мар 2026, 22:01
ravn77 писал(а): ↑14 мар 2026, 21:42
Бью Кетиля.
И кричу.
Отхожу.
"""


def test_a_dm_page_is_parted_into_what_may_be_published_and_what_may_not():
    helgi, master, ragna = posts_in(DM)
    assert helgi.header == Header("Хельги Рыжий", "ravn77", Role.PLAYER, "14.03.2026 21:42")
    assert (helgi.prose, helgi.aside) == ("Хельги рубит разбойника.", "Итого атака . Завтра уеду.")
    assert helgi.private == "Шепчет: беги.\nЯ предатель."
    assert [roll.line for roll in helgi.rolls] == ["1) 1D8E100: *11 # Драка", "2) 1D6E100: 4 # дикий"]
    assert not helgi.doubts
    assert "Я предатель." in helgi.text
    assert (master.header.role, master.prose) == (Role.GM, "Снег идёт.")
    assert (ragna.header.names, ragna.prose, ragna.aside) == ("Рагна Þórsdóttir Lisa", "Отхожу на A9.", "я с телефона")


def test_a_page_without_its_line_breaks_is_still_read():
    text = "Орм old_orm 14.03.2026 20:15 = Стреляю. Результаты бросков: 1) 1D8E100: 4 # Стрельба 2) 1D6E100: 3"
    orm, ragna = posts_in(f"{text} Рагна Lisa 14.03.2026 22:01 = Жду.")
    assert (orm.header.names, orm.prose, len(orm.rolls)) == ("Орм old_orm", "Стреляю.", 2)
    assert (ragna.header.names, ragna.prose) == ("Рагна Lisa", "Жду.")


@pytest.mark.parametrize(
    "body",
    [
        "Бью.\n1) 1D8E100: *15 # Драка",
        "Бью.\nРезультаты бросков:\n1) 1D8E100: *15\nРезультаты бросков:\n1) 1D8E100: 2",
        "Бью, d8=8+7.\nРезультаты бросков:\n1) 1D8E100: 2",
        "Результат броска 1D8E: *15\nБью.\nРезультат броска 1D8E: 2",
    ],
)
def test_a_roll_typed_into_dm_prose_is_a_doubt(body):
    (post,) = posts_in(f"Орм old_orm\n14.03.2026 20:15\n=\n{body}")
    assert [doubt.flaw for doubt in post.doubts] == ["look-alike"]


def test_a_paste_that_starts_within_a_post_says_so():
    cut, *_ = posts_in(DM[DM.index("Результаты") :])
    assert (cut.header, cut.doubts[0].flaw) == (None, "no-header")


def test_a_bot_answers_whom_it_mentions_whoever_spoke_between():
    ravn, lisa = posts_in(DISCORD)
    assert (ravn.prose, [roll.comment for roll in ravn.rolls], ravn.doubts) == (
        "атакую налётчика 2",
        ["Драка", "урон"],
        (),
    )
    assert (lisa.prose, lisa.rolls) == ("удачи", ())


def test_a_call_for_dice_without_its_answer_is_a_doubt():
    ravn, _ = posts_in(DISCORD[: DISCORD.rindex("SavageBot")])
    assert [(doubt.flaw, doubt.line) for doubt in ravn.doubts] == [("no-result", "!урон d8!+d8!")]


def test_a_post_keeps_its_key_when_it_grows_or_its_day_is_renamed():
    assert posts_in(DISCORD.replace("Сегодня", "Вчера"))[0].key == posts_in(DISCORD[:40])[0].key == "ravn77 21:42"


@pytest.mark.parametrize(
    "heading",
    [
        "Ravn — Today at 9:42 PM\n",
        "Ravn — 14.03.2026 21:42\n",
        "Ravn — 3/14/26, 9:42 PM\n",
        "Ravn — 21:42\n",
        "Ravn\n — Вчера, в 21:42\n",
        "Ravn, [14.03.2026 21:42]\n",
        "[3/14/26 9:42 PM] Ravn: ",
        "Ravn:\n",
        "> Ravn:\n",
        "by Ravn » Sat Mar 14, 2026 9:42 pm\n",
        "Поделиться122026-03-14 21:42:05\nАвтор: Ravn\nСообщений: 19\n",
        "Ravn\nplayer, 19 posts\nSat 14 Mar 2026\nat 21:42\n• msg #7\n",
    ],
)
def test_each_header_names_its_author(heading):
    posts = posts_in(f"{heading}Бью.\nСильно.\n\n{heading.replace('Ravn', 'Lisa')}Жду.")
    assert [(post.header.names, post.prose) for post in posts] == [("Ravn", "Бью.\nСильно."), ("Lisa", "Жду.")]


def test_quotes_and_signatures_are_no_prose():
    assert [post.prose for post in posts_in(PHPBB)] == ["Бью Кетиля.\nИ кричу.", "Отхожу."]


def test_without_headers_each_line_is_a_post_with_the_rolls_under_it():
    posts = posts_in("Хельги бьёт\nДрака 7, 2\nурон 5+4\n\nГуннар в оборону до 14.03.2026 21:42")
    assert [(post.header, post.key, len(post.rolls)) for post in posts] == [(None, "", 2), (None, "", 0)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("я" * (limits.PASTE + 1), "paste-too-long"),
        ("я\n" * 501, "too-many-posts"),
        ("1 " * 10_001, "too-many-numbers"),
    ],
    ids=["long", "many", "numbers"],
)
def test_too_much_is_refused_by_name(text, code):
    with pytest.raises(Refusal) as refused:
        posts_in(text)
    assert refused.value.why.code == code


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_ROUNDS", "10"))))
def test_a_mangled_page_gives_only_possible_faces(seed):
    chance = Random(seed)
    pages = [re.findall(r"[0-9]+|\w+|.|\n", page) for page in (DM, DISCORD, PHPBB, *SHAPES)]
    for _ in range(200):
        words = [word for page in chance.choices(pages, k=2) for word in page]
        for _ in range(chance.randrange(5)):
            place = chance.randrange(len(words))
            words[place : place + chance.randrange(2)] = (
                chance.choice(
                    [
                        chance.choice(chance.choice(pages)),
                        str(chance.choice([0, 1, 6, 8, 99, 10**30])),
                        "\n",
                        "٣",
                        "\0",
                        " ",
                    ]
                ),
            )
        for post in posts_in("".join(words)):
            assert "\0" not in post.prose + post.aside + post.private + post.text
            for die in (die for roll in post.rolls for die in roll.dice if die.sides):
                assert all(1 <= face <= die.sides for face in die.faces)
                assert set(die.faces[:-1]) <= {die.sides}
