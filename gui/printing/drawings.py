"""The drawn parts of the printed sheet: its head, numbers, tick boxes, dice and bands."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from gui.language import local, signed, tr
from gui.printing.blocks import (
    BLACK,
    CENTRE,
    GREY,
    RIGHT,
    Block,
    Text,
    face,
    height_of,
    lines,
    rule,
    run_in,
    tick_boxes,
    wrapped,
    write,
)
from gui.theme.icons import draw_emblem, draw_icon
from gui.theme.palette import WHITE
from gui.widgets.marks import draw_die, draw_portrait, ink, pen
from gui.wording.numbers import BANDS, band_ranges, dice_of
from rules.catalogue.catalogue import ATTRIBUTES
from rules.catalogue.entries import Stat
from rules.combat.shields.bands import Band, sheet_bands
from rules.core.options import Options
from rules.derived.profile import Profile
from rules.dice.die import SIZES
from rules.runes.script import to_runes
from rules.state.character import MOST_FATIGUE, MOST_WOUNDS, Character, Item

_PORTRAIT, _BRAND = 92, 170
_BOXES_A_ROW, _MOST_BOXES = 14, 56
_COUNTED_A_ROW, _MOST_COUNTED = 30, 60


def head(
    name: str, about: str, portrait: QImage | None, campaign_name: str, width: float, player: str = ""
) -> list[Block]:
    indent = _PORTRAIT + 18
    room = width - indent - _BRAND
    size = next((size for size in (34, 28, 22) if len(wrapped(name, room - 6, face(size, serif=True))) == 1), 20)
    blanks = [
        f"{tr('Player')}: {player}" if player else tr("Player") + " " + "_" * 32,
        *([] if about else [tr("XP") + " " + "_" * 8]),
    ]
    words = [
        *lines(Text("", indent, face()), Text(name, room, face(size, serif=True))),
        *lines(Text("", indent, face()), Text(about or " ", room, face(14))),
        Block(6),
        *lines(Text("", indent, face()), Text("   ".join(blanks), room, face(14))),
    ]

    def draw(painter: QPainter, box: QRectF) -> None:
        frame = QRectF(box.left(), box.top(), _PORTRAIT, _PORTRAIT)
        if portrait and not portrait.isNull():
            draw_portrait(painter, frame, portrait)
        ink(painter, pen(BLACK))
        painter.drawRoundedRect(frame, 8, 8)
        brand = QRectF(box.right() - _BRAND + 10, box.top(), _BRAND - 10, 22)
        draw_emblem(painter, QRectF(box.right() - 64, box.top() + 6, 64, 30), BLACK)
        write(painter, brand.translated(0, 46), campaign_name, face(16, serif=True), RIGHT)
        write(painter, brand.translated(0, 70), to_runes(campaign_name), face(18), RIGHT)

    return [Block(0, draw), *words, Block(max(0, _PORTRAIT - height_of(words)) + 10)]


def numbers(boxes: Sequence[tuple[str, str, str]], width: float) -> list[Block]:
    """Four frames, each with a name, a value and how it comes about."""
    each = (width - 24) / 4
    notes = [wrapped(note, each - 22, face(12)) for _, _, note in boxes]

    def draw(painter: QPainter, box: QRectF) -> None:
        for index, (name, value, _) in enumerate(boxes):
            frame = QRectF(box.left() + index * (each + 8), box.top(), each, box.height())
            ink(painter, pen(BLACK))
            painter.drawRoundedRect(frame, 7, 7)
            line = QRectF(frame.left() + 10, frame.top() + 4, each - 20, 32)
            write(painter, line.adjusted(0, 0, -each * 0.4, 0), name, face(16, serif=True))
            write(painter, line.adjusted(each / 2, 0, 0, 0), value, face(28, serif=True), RIGHT)
            for at, words in enumerate(notes[index]):
                write(
                    painter, QRectF(line.left(), line.bottom() + at * 16, line.width(), 16), words, face(12), color=GREY
                )

    return [Block(42 + 16 * max(map(len, notes)), draw)]


def _wound_boxes(profile: Profile | None) -> tuple[str, ...]:
    """Each with the penalty that it brings him."""
    if profile and not profile.build.wild_card:
        return ("×",)
    ignored = profile.bonus(Stat.WOUND_PENALTY) if profile else 0
    return (*(signed(min(0, ignored - wounds)) for wounds in range(1, MOST_WOUNDS + 1)), "×")


def tracks(filled_for: Profile | None) -> list[Block]:
    character = filled_for.character if filled_for else Character("", "")
    bennies = tr("Bennies {count}", count=character.bennies) if filled_for else tr("Bennies")
    felled = bool(character.out and character.fate)
    worn_out = character.out and not felled and character.fatigue == MOST_FATIGUE
    note = tr(
        "The numbers on this page are without wounds and Fatigue. Take both off Trait rolls, and wounds off Pace."
    )

    def draw(painter: QPainter, box: QRectF) -> None:
        groups = (
            (0.0, tr("Wounds"), _wound_boxes(filled_for), character.wounds + felled),
            (0.21, tr("Awaiting a soak"), ("",) * 4, 0),
            (0.44, tr("Fatigue"), ("−1", "−2", "×"), character.fatigue + worn_out),
            (0.62, tr("Shaken"), ("",), int(character.shaken)),
            (0.73, bennies, ("",) * 7, 0),
        )
        for index, (share, name, labels, ticked) in enumerate(groups):
            x = box.left() + share * box.width()
            write(painter, QRectF(x, box.top() + 8, 170, 20), name, face(13, bold=True))
            tick_boxes(painter, QPointF(x, box.top() + 30), labels, 27, ticked, dashed=index == 1, round_=index == 4)
        write(painter, QRectF(box.left(), box.top() + 59, box.width(), 16), note, face(12), color=GREY)

    return [Block(72, draw)]


def foe_tracks(profile: Profile, width: float) -> list[Block]:
    """One foe's boxes on a card: Shaken, wounds, and what is left of his shield and Bennies."""
    character = profile.character
    wounds = _wound_boxes(profile)
    left = {
        tr("Shield"): profile.durability_left(profile.shield) if profile.shield else 0,
        tr("Bennies"): character.bennies,
        tr("Power Points"): profile.power_points,
    }

    def draw(painter: QPainter, box: QRectF) -> None:
        at = QPointF(box.right() - 26 * len(wounds) + 4, box.top())
        tick_boxes(painter, at, wounds, 22, len(wounds) if character.out else character.wounds)
        shaken = QRectF(at.x() - 30, box.top(), 22, 22)
        tick_boxes(painter, shaken.topLeft(), ("",), 22, int(character.shaken), round_=True)
        draw_icon(painter, "bolt", shaken.adjusted(4, 4, -4, -4), GREY)

    about = " · ".join(f"{name} {count} ___" for name, count in left.items() if count)
    room = width - 26 * len(wounds) - 34
    words = run_in(profile.name, about, room, 12)
    return [Block(0, draw), Block(3), *words, Block(max(0, 23 - height_of(words)))]


def attributes(profile: Profile) -> list[Block]:
    def draw(painter: QPainter, box: QRectF) -> None:
        shares = (0.2, 0.17, 0.17, 0.19, 0.27)
        x = box.left()
        for (attribute, name), share in zip(ATTRIBUTES.items(), shares, strict=True):
            width = share * box.width()
            draw_die(
                painter,
                QRectF(x + width / 2 - 21, box.top() + 2, 42, 42),
                profile.attribute(attribute).sides,
                None,
                BLACK,
                WHITE,
            )
            write(painter, QRectF(x, box.top() + 46, width, 18), local(name), face(13, bold=True), CENTRE)
            write(painter, QRectF(x, box.top() + 63, width, 18), dice_of(profile.ask("", attribute)), face(), CENTRE)
            x += width

    return [Block(82, draw)]


def small_die(sides: int, from_right: float) -> Block:
    """Drawn over the line that follows."""
    return Block(
        0,
        lambda painter, box: draw_die(
            painter, QRectF(box.right() - from_right, box.top() - 1, 21, 21), sides, pen(BLACK), WHITE, BLACK
        ),
        keep_with_next=True,
    )


def dice_to_ring(name: str, width: float) -> list[Block]:
    dice = [small_die(sides, 26 * (len(SIZES) - index)) for index, sides in enumerate(SIZES)]
    return [*dice, *lines(Text(name, width - 26 * len(SIZES), face(bold=True))), Block(2), rule(), Block(2)]


def counter(name: str, count: int, ticked: int = 0) -> list[Block]:
    """Boxes in fives, for arrows or Power Points."""

    def draw(first: int, painter: QPainter, box: QRectF) -> None:
        write(painter, QRectF(box.left(), box.top(), 160, box.height()), "" if first else name, face(13, bold=True))
        for start in range(first, min(count, first + _COUNTED_A_ROW), 5):
            at = QPointF(box.left() + 170 + (start - first) * 21, box.top() + 4)
            tick_boxes(painter, at, ("",) * min(5, count - start), 16, ticked - start)

    return [Block(23, partial(draw, first)) for first in range(0, min(max(1, count), _MOST_COUNTED), _COUNTED_A_ROW)]


def shield(profile: Profile, item: Item, options: Options) -> list[Block]:
    whole, table = profile.gear(item).durability, profile.gear(item).shield
    labels = [str(left) for left in range(min(whole, _MOST_BOXES), 0, -1)]
    rows = [labels[start : start + _BOXES_A_ROW] for start in range(0, len(labels), _BOXES_A_ROW)]
    crossed = len(labels) - profile.durability_left(item)
    bonuses = [signed(2 * (table.bonus if table else 0) - 2 * stuck) for stuck in range(1, 5)]
    ranges = band_ranges(sheet_bands(profile, options))

    def draw(painter: QPainter, box: QRectF) -> None:
        write(
            painter,
            QRectF(box.left(), box.top(), 450, 20),
            tr("Durability: cross out from the left; at nothing it is split"),
            face(13, bold=True),
        )
        for index, boxes in enumerate(rows):
            tick_boxes(
                painter, QPointF(box.left(), box.top() + 22 + index * 31), boxes, 27, crossed - index * _BOXES_A_ROW
            )
        write(
            painter,
            QRectF(box.left(), box.bottom() - 29, 290, 27),
            tr("The bonus with weapons stuck in it"),
            face(13, bold=True),
        )
        tick_boxes(painter, QPointF(box.left() + 310, box.bottom() - 29), bonuses, 27, len(item.stuck))
        bar = QRectF(box.right() - 330, box.top() + 22, 330, 58)
        write(painter, QRectF(bar.left(), box.top(), 330, 20), tr("A blow from the front"), face(13, bold=True))
        for index, (band, span) in enumerate(ranges):
            width, harm = bar.width() / len(ranges), band in (Band.BODY, Band.RAISE)
            place = QRectF(bar.left() + index * width, bar.top(), width - 2, bar.height())
            ink(painter, pen(BLACK), BLACK if harm else None)
            painter.drawRoundedRect(place, 5, 5)
            write(painter, place.adjusted(0, 4, 0, -24), span, face(20, serif=True), CENTRE, WHITE if harm else BLACK)
            write(painter, place.adjusted(0, 32, 0, -4), tr(BANDS[band]), face(), CENTRE, WHITE if harm else BLACK)

    return [Block(53 + 31 * len(rows), draw)]
