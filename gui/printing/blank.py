"""A sheet to fill in with a pencil."""

from functools import partial
from itertools import chain

from gui.language import local, tr
from gui.printing import drawings
from gui.printing.blocks import GREY, RULED_LINE, Block, Flow, Text, face, height_of, lines, ruled, table_row, title
from gui.printing.pages import Document
from rules.catalogue.catalogue import ATTRIBUTES
from rules.state.campaign import Campaign

_WEAPON_LINES, _POWER_LINES, _BOXES = 3, 3, 30


def blank_sheet(campaign: Campaign) -> Document:
    return Document(tr("A blank sheet"), [partial(_lay_out, campaign)])


def _lay_out(campaign: Campaign, flow: Flow) -> None:
    width = flow.area.width()
    numbers = [
        (tr("Parry"), "", tr("2 + half of Fighting + shield")),
        (tr("Toughness"), "", tr("2 + half of Vigor + armour")),
        (tr("Pace"), "", tr("6, less load")),
        (tr("Charisma"), "", tr("added to Persuasion and Streetwise")),
    ]
    flow.add([*drawings.head("_" * 28, "", None, campaign.name, width), *drawings.numbers(numbers, width)])
    flow.add(drawings.tracks(None))
    foot = [
        *title(tr("Weapons"), tr("roll, damage, range")),
        *ruled(_WEAPON_LINES),
        *drawings.counter(tr("Arrows, stones"), _BOXES),
        *drawings.counter(tr("Shield's Durability"), _BOXES),
        *title(tr("Powers"), tr("cost, range, duration")),
        *ruled(_POWER_LINES),
        *drawings.counter(tr("Power Points"), _BOXES),
    ]
    room = flow.room - height_of(foot)
    left = _traits(campaign, flow.half, room)
    right = [*title(tr("Edges")), *ruled(3), *title(tr("Hindrances")), *ruled(3), *title(tr("Advances")), *ruled(2)]
    right += title(tr("Gear"), tr("kg"))
    purse = table_row(
        Text(tr("Load"), flow.half / 2, face(bold=True)), Text(tr("Purse"), flow.half / 2, face(bold=True))
    )
    right += [*ruled(int((room - height_of([*right, *purse]) - 6) // RULED_LINE)), Block(6), *purse]
    flow.add_halves(left, right)
    flow.add(foot)


def _traits(campaign: Campaign, width: float, room: float) -> list[Block]:
    attributes = (drawings.dice_to_ring(local(name), width) for name in ATTRIBUTES.values())
    head = [*title(tr("Attributes"), tr("ring the die")), *chain(*attributes), *title(tr("Skills"))]
    skills = sorted(local(it.name) for it in campaign.catalogue.skills.values() if not it.barred and ":" not in it.id)
    foot = lines(Text(", ".join(skills), width, face(12), color=GREY))
    line = drawings.dice_to_ring(" ", width)
    return [*head, *line * int((room - height_of([*head, *foot])) // height_of(line)), *foot]
