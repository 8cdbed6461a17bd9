"""Each forum's rolls, read into faces."""

import pytest

from models.exchange.posts.pages.reader import posts_in


def shown(roll):
    """`d8=8+3 w6=2 +1 # comment`, where `w` marks the Wild Die and `d0` a die of no stated size."""
    dice = [f"{'w' if die.wild else 'd'}{die.sides}={'+'.join(map(str, die.faces))}" for die in roll.dice]
    rest = [roll.modifier and f"{roll.modifier:+}", roll.total and f"={roll.total}", roll.flaw]
    return " ".join(filter(None, [*dice, *rest, roll.comment and f"# {roll.comment}"]))


SHAPES = {
    # dm.am
    "1) 1D8E100 + 1: *11 + 1 = 12 # Драка": ["d8=8+3 +1 # Драка"],
    "1) 1D8E100 - 2: 1 - 2 = -1": ["d8=1 -2"],
    "1*) 1D6E100: ***23 = 23": ["d6=6+6+6+5"],
    "1) 2D6E100: (**14 + **15) = 29 # урон": ["d6=6+6+2 d6=6+6+3 # урон"],
    "1) 1D8E100 + 1D6E100: *12 + 3 = 15": ["d8=8+4 d6=3"],
    "Результаты бросков:1) 1D8E100: 7 # Драка2) 1D6E100: 2 # дикий": ["d8=7 # Драка", "d6=2 # дикий"],
    "1)\n1D8E100:\n7\n# Драка": ["d8=7 # Драка"],
    "1) 1D8: 8": ["d8=8 cannot-ace"],
    "1) 1D6E1: *12": ["d6=6+6 cannot-ace"],
    "1) 2D6E100: 7": ["d6= d6= =7 total-only"],
    'Результат броска 2D6E: *9 + 3 = 12 - "урон"': ["d6=6+3 d6=3 # урон"],
    "Результат броска 1D100+20: 43": ["d100=23 +20 modifier-unclear"],
    "2d6: 4 2 +1 = 7 урон": ["d6=4 d6=2 +1 # урон"],
    "d8: 8 3 +1 = 12": ["d8=8+3 +1"],
    # savagebot
    "Драка s8+1: [11; w3] + 1 = 12 (success; 2 raises)": ["d8=8+3 w6=3 +1 # Драка"],
    "2s10: [1; 2; w4] = 2, 4 (success)": ["d10=1 d10=2 w6=4"],
    "урон d8!+2+d6!t7: 11 + 2 + 4 = **17** (shaken, 2 wounds)": ["d8=8+3 d6=4 +2 # урон"],
    "e6+1: 5 + 1 = 6 (success)": ["d6=5 +1"],
    "2xs8:\n1: [3; w2] = 3\n2: [5; w7] = 7 (success)": ["d8=3 w6=2", "d8=5 w6=6+1"],
    # Avrae
    "**Драка**: (1d8e8 (**8!**, 6), ~~1d6e6 (3)~~)kh1 + 1\n**Total**: 15": ["d8=8+6 d6=3 +1 # Драка"],
    "1d8e8 (8!, 6) [Сила] + 1d6e6 (3) [топор] = `17`": ["d8=8+6 d6=3"],
    "Damage: 2d6e6 (6!, 6!, 2, 3) Total: 17": ["d6=6+2 d6=6+3 # Damage"],
    "Result: 2d6e6kh1 (6!, 2, 3)\nTotal: 6": ["d6=6+3 d6=2 # Result"],
    # Dice Maiden
    "🎲 ravn77 Request: sw8 + 1 Roll: [8, 3] [2] = 12 Reason: Драка\nNote: Trait die (d8) kept: 11": [
        "d8=8+3 w6=2 +1 # Драка"
    ],
    "🎲 ravn77 Request: 2d6 ie Roll: [6, 4, 2] = 12": ["d6=6+2 d6=4 aces-mixed"],
    "🎲 ravn77 Request: 1d8 ie + 1d6 ie Roll: [8, 2] [4] = 14": ["d8=8+2 d6=4"],
    "🎲 ravn77 Request: s 2d6 ie = 9": ["d6= d6= =9 total-only"],
    "ravn77 Request: [2d6 ie6] Roll: [5, 4] Result: 9": ["d6=5 d6=4"],
    # phpBB
    "Драка: [8!, 3]+[4]+1 = 16\n1d8!+1d6!+1: [ 8 3 ] + [ 4 ] +1 = 16": ["d8=8+3 d6=4 +1 # Драка"],
    "урон\n[5, 4] = 9\n2d8!:\n[\n]\n= 9": ["d8=5 d8=4 # урон"],
    "[11!!] = 111d8!!: [ 11 ] = 11": ["d8=8+3"],
    "[8!, 3]+[4] = 15": ["d0=8+3 d0=4"],
    # rusff, Paizo, RPoL and Roll20
    "[dice=9680-5808-1936-36]": ["d6=5 d6=3 d6=1"],
    "[dice=3872-1:10:0:Атака]": ["d10=2 # Атака"],
    "Fighting: 1d8 + 1 ⇒ (7) + 1 = 81d6 + 1 ⇒ (4) + 1 = 5": ["d8=7 +1 # Fighting", "d6=4 +1"],
    "Damage: 2d6 ⇒ (2, 3) = 5\n1d6 ⇒ 4": ["d6=2 d6=3 # Damage", "d6=4"],
    "21:40, Today: Helgi rolled 7 using 1d8+1.  Fighting.": ["d8=6 +1 # Fighting."],
    "21:41, Today: Helgi rolled 5,9 using d8,d6, rerolling max with rolls of 5,(6+3)9.": ["d8=5 d6=6+3"],
    "Helgi:rolling {1d8!!,1d6!!}k1+1\n{(11)+(3)}+1\n=12": ["d8=8+3 d6=3 +1"],
    "Helgi:rolling 2d6!\n(\n6\n+\n2\n+\n4\n)\n=12": ["d6=6+2 d6=4"],
    # By hand
    "d8=8+3, d6=2": ["d8=8+3 d6=2"],
    "Атака: d8=5, d6=2; урон 5, 4": ["d8=5 d6=2 # Атака", "d0=5 d0=4 # урон"],
    "к8: 5": ["d8=5"],
    "d8=11": ["d8=8+3"],
    "d8=5+1=6": ["d8=5 +1"],
    "d8+1=6": ["d8=6 +1 modifier-unclear"],
    "Драка d8: 5, 2": ["d8=5 d0=2 # Драка"],
    "d8=5 (драка), d6=2 (дикий)": ["d8=5 # драка", "d6=2 # дикий"],
    "7 на d8 и 2 на d6": ["d8=7 d6=2"],
    "Драка 7, 2": ["d0=7 d0=2 # Драка"],
    "Драка 7, дикий 2": ["d0=7 # Драка", "d0=2 # дикий"],
    "урон 5+4": ["d0=5+4 # урон"],
    "урон 2d6=9": ["d6= d6= =9 total-only # урон"],
    "I rolled 7 and 2.": ["d0=7 d0=2 # I rolled"],
    "damage d8: 4, d3: 2": ["d8=4 d3=2 # damage"],
    "8+3, 2": ["d0=8+3 d0=2"],
}


@pytest.mark.parametrize("text", SHAPES)
def test_a_roll_gives_its_faces(text):
    posts = posts_in(text)
    assert [shown(roll) for post in posts for roll in post.rolls] == SHAPES[text]
    assert not any(post.doubts for post in posts)


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("1) 1D8E100: **16", "impossible"),
        ("1) 1D8E100: *5", "impossible"),
        ("1) 1D8: 11", "impossible"),
        ("1) 2D6E100: (3 + 4) = 9", "impossible"),
        ("1) 1D8E100 + 1: 5 + 2 = 7", "impossible"),
        ("s8: [8; w3] = 8", "impossible"),
        ("[dice=9681-16]", "impossible"),
        ("d8=0", "impossible"),
        ("1) 2D6>=8: [(1 + 1)>=8 → 0] = 0", "unreadable"),
        ("1) 4DF2: 1", "unreadable"),
        ("4d6k3: [1, 2, 3] -> 6", "unreadable"),
        ("Result: 1d8ro1 (3)\nTotal: 3", "unreadable"),
        ("Бью стражника 3, 7, 2", "unreadable"),
        ("[roll=17]1d8![/roll]", "no-result"),
        ("1) 1D8E100: 5\n3) 1D6E100: 2", "gap"),
        ("1) 1D8E100: 5\n...\nПоказать все броски\n...\n8) 1D6E100: 2", "folded"),
    ],
)
def test_what_makes_no_roll_is_a_doubt(text, flaw):
    assert [doubt.flaw for post in posts_in(text) for doubt in post.doubts] == [flaw]


@pytest.mark.parametrize(
    "text",
    [
        "Иду на к8, потом на D6 и бью 2 раза.",
        "Атака 2 налётчика, бег 3 клетки.",
        "Атака +2, урон +2.",
        "Хельги на D4: 2 удара.",
        "Хельги идёт на d6 - 3 клетки.",
        "Бью Налётчика 1, 2 раза, в 21:40.",
        "Бью Налётчика 2 на d4, а потом Налётчика 1 на K8.",
        "Иду на d4 (2 клетки).",
        "Бью налётчиков 1 и 2.",
        "Моя Драка d8, а щит 14.",
    ],
)
def test_cells_and_counts_are_no_dice(text):
    (post,) = posts_in(text)
    assert (post.prose, post.rolls, post.doubts) == (text, (), ())


def test_words_that_may_be_an_order_stay_in_the_prose():
    (post,) = posts_in("Хельги: яростная атака d8=5, d6=2. Урон 5, 4")
    assert post.prose == "Хельги: яростная атака ."
