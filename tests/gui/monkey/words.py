"""What the monkey types and pastes."""

import tomllib
from functools import cache
from pathlib import Path

from rules.board.cells import Cell
from tests.models.test_stat_blocks import GUARD, TROLL

TESTS = Path(__file__).parents[2]
JUNK = (
    *("", " ", "-1", "0", "1e9", "NaN", "9" * 30, "²", "٣", "=", "d", "7,,", "1d0", "999d999", "3/0", "\u202e", "🪓"),
    *("<b>x</b><img src=x>", "[b]x[/url]", "**x** `y` @everyone", "&amp; &#99999999999;", "{0} {who} %s %n", "a&b"),
    *("'; DROP TABLE log; --", "../con?:*", '"""', "\\", "(", "Ж" * 300, "Þórr ǫ́", "x = [", '{"name": 1}'),
)
SENSIBLE = ("1", "2", "3", "5", "12", "2,5", "Bjorn", "Сигрид", "щит", "shield", "Str+d6", "2d6", "3/6/12", "a", "о")
ORDERS = (
    "{who} attacks {whom}",
    "{who} goes to {cell} and attacks {whom} wildly",
    "{who} runs to {cell}",
    "{who} defends",
    "{who} throws an axe at {whom}",
    "{who} casts {power} on {whom}",
    "{who} spends a Benny",
    "{who} бьёт {whom}. Атака: d8=5, d6=2; урон 5, 4",
    "{who} идёт на {cell} и бьёт {whom}, яростно",
    "{who} стреляет в {whom}",
    "{who} толкает {whom}",
    "{who} цепляет щит {whom}",
    "{who} колдует {power} на {whom}",
    "{who} в оборону",
    "иду на {cell}",
)


@cache
def posts():
    files = [*sorted(TESTS.glob("cases/posts/*.toml")), *sorted(TESTS.glob("posts/tuning/*.toml"))]
    tables = {file: tomllib.loads(file.read_text("utf-8")) for file in files}
    return [it["text"] for table in tables.values() for it in table.get("posts", table.get("steps")) if "text" in it]


def dice(chance):
    faces = ", ".join(str(chance.randint(1, 5)) for _ in range(chance.choice((1, 2, 2, 3))))
    return chance.choice((faces, f"={chance.randint(1, 24)}", f"={chance.randint(4, 12)}", "1, 1", "6+6+2, 3"))


def order(chance, campaign):
    """Mostly among those who are on a board."""
    placed = [who for it in campaign.encounters.values() for who in it.figures]
    cast = [campaign.characters[who] for who in placed or campaign.characters]
    if not cast:
        return chance.choice(ORDERS)
    who, whom, powers = chance.choice(cast), chance.choice(cast), campaign.catalogue.powers
    power = powers[chance.choice([it.id for it in who.build.powers if it.id in powers] or list(powers))]
    return chance.choice(ORDERS).format(
        who=who.name,
        whom=whom.name,
        cell=Cell(chance.randrange(14), chance.randrange(10)),
        power=chance.choice((power.name.en, power.name.ru)),
    )


def typed(chance, campaign, field):
    """`field` is its name and what it is called, which only tilt the choice."""
    kind = chance.choice(("junk", "junk", "sensible", "sensible", "sensible", "sensible", "dice", "order"))
    if chance.random() < 0.8:
        kind = "dice" if "faces" in field or "Dice" in field else "order" if "order" in field else kind
    if kind == "order" and campaign:
        return order(chance, campaign)
    return dice(chance) if kind == "dice" else chance.choice(JUNK if kind == "junk" else SENSIBLE)


def pasted(chance, campaign):
    kind = chance.choice(("post", "post", "post", "orders", "orders", "block", "junk"))
    if kind == "orders" and campaign:
        return "\n".join(order(chance, campaign) for _ in range(chance.randint(2, 4)))
    text = chance.choice({"block": (GUARD, TROLL, TROLL + GUARD), "junk": JUNK}.get(kind) or posts())
    if chance.random() < 0.25:  # badly copied
        cut = chance.randint(0, len(text))
        text = chance.choice((text[:cut], text[cut:], text[:cut] + chance.choice(JUNK) + text[cut:]))
    return text
