"""The row of derived numbers."""

from PySide6.QtWidgets import QLayout

from gui.desk import Desk
from gui.language import number, signed, tr
from gui.widgets.basics import grown, row
from gui.widgets.explained import Explained, Tile
from gui.wording.numbers import dice_of, toughness_text
from rules.core.sums import Part, Sum
from rules.derived.profile import Profile


def derived_tiles(desk: Desk, profile: Profile, *, narrow: bool) -> QLayout:
    shield = profile.shield_armor.value
    load = Sum((Part(profile.load_penalty, "load", 33),))
    weight = tr("{load} / {limit} kg", load=profile.load, limit=profile.load_limit)
    numbers = (
        ("charisma", tr("Charisma"), profile.charisma, "", "", 4),
        ("pace", tr("Pace"), profile.pace, "", tr("run {dice}", dice=dice_of(profile.run)), 5),
        ("parry", tr("Parry"), profile.parry, "", tr("with shield") if profile.shield else "", 5),
        (
            "toughness",
            tr("Toughness"),
            profile.toughness,
            toughness_text(profile),
            tr("{bonus} shield", bonus=signed(shield)) if shield else "",
            6,
        ),
        ("load", tr("Load"), load, "", weight, 6),
    )
    tiles = []
    for name, title, total, shown, aside, share in numbers:
        value = Explained(desk, shown or number(total.total), title, total, tone="blood" if total.total < 0 else "")
        tiles.append(
            grown(Tile(title, value, "", name, 8), 1) if narrow else grown(Tile(title, value, aside, name), share)
        )
    return row(*tiles)
