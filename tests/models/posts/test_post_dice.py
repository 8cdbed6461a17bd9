"""Which of a post's dice go to which roll."""

import os
from dataclasses import replace
from random import Random

import pytest

from models.exchange.posts.dice import PostDice
from models.exchange.posts.pages.reader import posts_in
from models.exchange.posts.rolls.reader import line_to_roll
from rules.core.facts import Label
from rules.core.sums import Part, Sum
from rules.dice.faces import read_typed, written, written_begun
from rules.dice.roll import Ask, Begun, Count, Offer, Roll
from rules.dice.sources import AppDice, Listed
from rules.engine.at_the_table import Nobody
from tests.models.posts.test_rolls import SHAPES

ATTACK = Ask("a", "attack", (8, 6), Count.BEST, trait=Label("Fighting", "Драка"))
WEAK_ATTACK = replace(ATTACK, dice=(6, 6))
AGAIN = replace(ATTACK, name="attack-again", second_try=True, offer=Offer.BENNY)
SOAK = Ask("a", "soak-1", (6, 6), Count.BEST, trait=Label("Vigor", "Выносливость"), offer=Offer.BENNY)
UNSHAKE = Ask("a", "spirit", (6, 6), Count.BEST, trait=Label("Spirit", "Характер"))
RUNES = Ask("a", "reading", (4, 6), Count.BEST, trait=Label("Knowledge (Runes)", "Знание (Руны)"))
RUN = Ask("a", "run", (6,), Count.PLAIN)
HELM = Ask("a", "helm", (2,), Count.PLAIN)
DAMAGE = Ask("a", "damage", (8, 8), Count.SUM)
RAISED = replace(DAMAGE, dice=(8, 8, 6))
ON_A_SHIELD = replace(DAMAGE, count=Count.FIRST_FACES)


def source(text, fallback=None):
    """`8:5 Драка | 8,8:3,4 урон` is short for dm.am's lines; any other text is read as it stands."""
    if text[0].isdigit() and ":" in text.split()[0]:
        lines = []
        for number, line in enumerate(text.split(" | "), 1):
            dice, _, comment = line.partition(" ")
            sizes, sums = (part.split(",") for part in dice.split(":"))
            formula = " + ".join(f"1D{size}" + "E100" * (size != face) for size, face in zip(sizes, sums, strict=True))
            lines.append(f"{number}) {formula}: {' + '.join(sums)} # {comment}")
        text = "\n".join(lines)
    posts = posts_in(text)
    assert not any(post.doubts for post in posts)
    return PostDice([roll for post in posts for roll in post.rolls], "a", fallback or Nobody())


def given(dice, ask):
    roll = dice.roll(ask, None)
    return written_begun(ask, roll.faces) if isinstance(roll, Begun) else roll and written(roll)


@pytest.mark.parametrize(
    ("text", "asks", "faces"),
    [
        ("8:11 Драка | 6:2 дикий | 8,8:5,4 урон", [ATTACK, DAMAGE], ["8+3, 2", "5, 4"]),
        ("8,8:5,4 damage | 6:2 wild | 8:7 Fighting", [ATTACK, DAMAGE], ["7, 2", "5, 4"]),
        ("8:7 | 6:2 | 8,8:5,4", [ATTACK, HELM, DAMAGE], ["7, 2", None, "5, 4"]),
        ("8,8:5,4 | 6,8:2,7", [ATTACK, DAMAGE], ["7, 2", "5, 4"]),
        ("6:3 | 8:7 | 6:2 | 8:5 | 8:4 | 6:1", [RUN, ATTACK, RAISED], ["3", "7, 2", "5, 4, 1"]),
        ("8:7 Драка | 6:2 Драка | 8:5 Сила | 8:4 меч", [ATTACK, DAMAGE], ["7, 2", "5, 4"]),
        ("6,6:5,2 зацеп, второй дикий", [WEAK_ATTACK], ["5, 2"]),
        ("6,6:5,2 дикий и драка", [WEAK_ATTACK], ["2, 5"]),
        ("6:5 дикая атака | 6:2 дикий", [WEAK_ATTACK], ["5, 2"]),
        (
            "8:6 Драка | 6:1 дикий к драке | 6,6:5,2 поглощение | 6,6:1,3 выход из шока",
            [SOAK, UNSHAKE, ATTACK],
            ["5, 2", "1, 3", "6, 1"],
        ),
        ("6:5 дух | 8:7 Драка | 6:1 дикий | 6:2 дикий", [UNSHAKE, ATTACK], ["5, 1", "7, 2"]),
        ("8:7 Драка | 6:2 дикий | 8,8:5,4 урон", [UNSHAKE, RUN, ATTACK], [None, None, "7, 2"]),
        ("8:7 Драка | 8:3 Драка | 6:2 дикий", [ATTACK.several(2)], ["7, 3, 2"]),
        ("4:3 Знание (Руны) | 6:2 дикий", [RUNES], ["3, 2"]),
        ("8:1 Драка | 6:2 дикий | 8:7 переброс | 6:3 дикий", [ATTACK, AGAIN], ["1, 2", "7, 3"]),
        (
            "8,6:1,1 атака | 8,6:7,2 атака | 8,8:1,2 урон | 8,8:5,4 урон",
            [ATTACK, ATTACK, DAMAGE],
            ["1, 1", "7, 2", "5, 4"],
        ),
        ("8,6:1,1 | 8,8:1,2 | 8,6:7,2 | 8,8:5,4", [ATTACK, ATTACK, DAMAGE], ["1, 1", "7, 2", "5, 4"]),
        ("8,8:5,4 урон | 6:3 если подъём", [RAISED], ["5, 4, 3"]),
        ("8,8:5,4 урон | 6:3 если подъём", [DAMAGE], ["5, 4"]),
        ("8,8,6:5,4,3 урон", [DAMAGE], ["5, 4"]),
        ("8,8:5,4 урон | 8,8,6:1,2,3 урон с подъёмом", [RAISED], ["1, 2, 3"]),
        ("8,8:5,4 урон | 8,8,6:1,2,3 урон с подъёмом", [DAMAGE], ["5, 4"]),
        ("6:9 бег", [RUN], ["6"]),
        # What is missing
        ("8,8:5,4 урон", [RAISED], ["5, 4, ?"]),
        ("8:7 Драка | 8,8:5,4 урон", [ATTACK], ["7, ?"]),
        ("8:8 Драка | 6:2 дикий", [ATTACK], ["8+?, 2"]),
        ("8,8:8,4 урон", [ON_A_SHIELD], ["8, 4"]),
        ("8:8 Драка | 6:2 дикий | 8:3 взрыв", [ATTACK], ["8+3, 2"]),
        ("Fighting: 1d8 ⇒ 8\n1d8 ⇒ 3\nWild: 1d6 ⇒ 2", [ATTACK], ["8+3, 2"]),
        # By hand
        ("Драка 11, 2; урон 5+4", [ATTACK, DAMAGE], ["8+3, 2", "5, 4"]),
        ("Драка 7, дикий 2, урон 5, 4, 3", [ATTACK, DAMAGE], ["7, 2", "5, 4"]),
        ("Стреляет в Ингрид: 5, дикий 2; урон 3, 4", [ATTACK, DAMAGE], ["5, 2", "3, 4"]),
        ("бью второго, 7 и 4 на диком, урон 2+6", [ATTACK, DAMAGE], ["7, 4", "2, 6"]),
        ("Бью его: 7, 4.", [ATTACK], ["7, 4"]),
        ("rolled 7 and 2, damage 8+3+4", [ATTACK, RAISED], ["7, 2", "8+3, 4, ?"]),
    ],
)
def test_rolls_go_by_comment_and_then_by_size_and_order(text, asks, faces):
    dice = source(text)
    assert [given(dice, ask) for ask in asks] == faces
    assert dice.doubts == []


@pytest.mark.parametrize(
    ("text", "asks", "flaw"),
    [
        ("10:9 Драка | 6:2 дикий", [ATTACK], "wrong-die"),
        ("8:7 Драка | 8:2 дикий", [ATTACK], "wrong-die"),
        ("10:9 | 6:2", [ATTACK], "wrong-die"),
        ("8,6:5,4 урон", [DAMAGE], "wrong-die"),
        ("8,8,8:5,4,3 урон", [DAMAGE], "wrong-die"),
        ("Драка 7, 2, 3", [ATTACK], "wrong-die"),
        ("8:7 Стрельба | 6:2 дикий", [ATTACK], "which-roll"),
        ("8,6:1,2 Драка | 8,6:7,2 Драка", [ATTACK], "which-roll"),
        ("8,6:7,2 Драка | 8,8:1,2 урон | 8,8:5,4 урон", [ATTACK, DAMAGE], "which-roll"),
        ("8:7 | 6:2 | 8,8:5,4", [RUN, ATTACK, DAMAGE], "which-roll"),
        ("6,6:5,2", [UNSHAKE, WEAK_ATTACK], "which-roll"),
        ("Бью стражника 2, дикий 3", [ATTACK], "wrong-die"),
        ("6:3 дикий к драке", [ATTACK], "which-roll"),
        ("урон 9", [DAMAGE], "total-only"),
        ("урон 2d8=9", [RAISED], "total-only"),
        ("Драка 7+1", [ATTACK], "modifier-unclear"),
        ("Драка 8, 3", [ATTACK], "aces-mixed"),
        ("x Request: 2d8 ie Roll: [8, 4, 2] = 14", [ON_A_SHIELD], "aces-mixed"),
    ],
)
def test_a_guess_is_a_doubt(text, asks, flaw):
    dice = source(text)
    for ask in asks:
        dice.roll(ask, None)
    assert {doubt.flaw for doubt in dice.doubts} == {flaw}


def test_the_fallback_gives_only_what_is_missing():
    listed = Listed({("a", "damage"): [2], ("b", "attack"): [1, 1]})
    dice = source("8:8 Драка | 8,8:3,4 урон", listed)
    assert given(dice, RAISED) == "3, 4, 2"
    assert given(dice, replace(ATTACK, roller="b")) == "1, 1"
    listed.check_used_up()
    thrown = source("8:8 Драка", AppDice()).roll(ATTACK, lambda: Roll(ATTACK, ((5,), (1,))))
    assert thrown.faces == ((8, 5), (1,))


def test_it_tells_where_each_line_went():
    dice = source("1) 1D8E100 + 2: 4 + 2 = 6 # атака\n2) 2D8E100: (7 + 7) = 14 # урон")
    dice.roll(replace(ATTACK, modifiers=Sum.of(Part(1, "gang-up"))), None)
    (use,) = dice.uses
    assert ([roll.comment for roll in use.rolls], use.missing, use.other_modifier) == (["атака"], (6,), 2)
    assert [roll.comment for roll in dice.unused] == ["урон"]


def test_a_benny_is_spent_only_on_what_he_rolled_for():
    dice = source("8,6:7,2 Драка | 8,6:3,3 переброс, если промах", AppDice())
    assert [dice.accepts(ask) for ask in (SOAK, AGAIN, replace(AGAIN, after_success=True))] == [False, True, False]
    assert source("6,6:5,2 soak").accepts(SOAK)
    assert not dice.doubts


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_ROUNDS", "5"))))
def test_any_rolls_make_possible_rolls_and_no_line_is_used_twice(seed):
    chance = Random(seed)
    rolls = [roll for text in SHAPES for post in posts_in(text) for roll in post.rolls]
    comments = ["", "", "Драка", "дикий", "урон", "подъём", "переброс", "взрыв", "бег", "поглощение", "атака и урон"]
    asks = [ATTACK, WEAK_ATTACK, ATTACK.several(2), replace(ATTACK, dice=(8,)), AGAIN, SOAK, RUN, RAISED, ON_A_SHIELD]
    for _ in range(200):
        posted = [replace(roll, comment=chance.choice(comments)) for roll in chance.sample(rolls, chance.randrange(7))]
        dice = PostDice(posted, "a", AppDice())
        for ask in chance.choices(asks, k=4):
            roll = dice.roll(ask, lambda ask=ask: Roll(ask, ask.thrown(chance)))
            assert read_typed(ask, written(roll)) == roll
        used = [id(roll) for use in dice.uses for roll in use.rolls]
        assert len(used) == len(set(used))
        assert set(map(id, posted)) <= {*used, *map(id, dice.unused)}
        assert all(doubt.line for doubt in dice.doubts)


def brought_back(forum, line, number, dice, faces):
    """What the forum makes of a line that the app wrote."""
    sums = [sum(die) for die in faces]
    if forum == "dm":
        formula, comment = line.split(" # ")
        shown = " + ".join("*" * (len(die) - 1) + str(sum(die)) for die in faces)
        return f"{number}) {formula}: {f'({shown}) = {sum(sums)}' if dice[1:] else shown} # {comment}"
    if forum == "discord":
        return f"{line}\nSavageBot — 21:42\n@ravn\n{line[1:]}: {' + '.join(map(str, sums))} = {sum(sums)}\nravn — 21:42"
    if forum == "phpbb":
        comment, formula = line.removesuffix("[/roll]").split("[roll]")
        first = "+".join("[" + "!, ".join(map(str, die)) + "]" for die in faces)
        second = " + ".join("[ " + " ".join(map(str, die)) + " ]" for die in faces)
        return f"{comment}{first} = {sum(sums)}\n{formula}: {second} = {sum(sums)}"
    return line.replace("?", "{}").format(*("+".join(map(str, die)) for die in faces))


HEADS = {
    "dm": "Хельги ravn\n14.03.2026 21:42\n=\nБью.\nРезультаты бросков:",
    "discord": "ravn — 21:42\nБью.",
    "phpbb": "by ravn » Sat Mar 14, 2026 9:42 pm\nБью.",
    "plain": "Бью.",
}


@pytest.mark.parametrize("forum", HEADS)
@pytest.mark.parametrize(
    "comments", [("бег", "Драка", "дикий", "урон", "подъём"), ("run", "Fighting", "wild", "damage", "raise")]
)
def test_what_the_apps_lines_bring_back_is_read_without_a_doubt(forum, comments):
    chance = Random(forum)
    for _ in range(60):
        skill, strength, weapon = chance.choices([4, 6, 8, 10, 12], k=3)
        asks = RUN, replace(ATTACK, dice=(skill, 6)), replace(DAMAGE, dice=(strength, weapon, 6))
        run, attack, damage = thrown = [ask.thrown(chance) for ask in asks]
        dice = (6,), (skill,), (6,), (strength, weapon), (6,)
        rows = zip(comments, dice, (run, attack[:1], attack[1:], damage[:2], damage[2:]), strict=True)
        lines = [
            brought_back(forum, line_to_roll(forum, sizes, comment, number > 1), number, sizes, faces)
            for number, (comment, sizes, faces) in enumerate(rows, 1)
        ]
        (post,) = posts_in("\n".join([HEADS[forum], *lines]))
        dice = PostDice(post.rolls, "a", Nobody())
        assert [dice.roll(ask, None).faces for ask in asks] == thrown
        assert (post.prose, post.doubts, dice.doubts, dice.unused) == ("Бью.", (), [], [])
