"""Cards to cut out: an encounter's foes, and IOUs."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gui.language import local, number, signed, tr
from gui.printing import drawings
from gui.printing.blocks import BLACK, GREY, RIGHT, Block, Flow, Text, face, height_of, lines, rule, run_in, table_row
from gui.printing.fighting import unhurt
from gui.printing.pages import Document
from gui.wording.character_text import feature_lists, standing_of, trait_lists
from gui.wording.entries import cost_text
from gui.wording.numbers import (
    BANDS,
    arm_name,
    arm_numbers,
    band_ranges,
    marked,
    range_text,
    summary_of,
    toughness_text,
)
from gui.wording.terms import STATS, term
from rules.catalogue.entries import Power, Stat
from rules.combat.shields.bands import sheet_bands
from rules.core.options import Options
from rules.derived import arms
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.runes.script import to_runes
from rules.state.campaign import Campaign, Loan
from rules.state.encounter import Side

_PADDING = 12


def foe_cards(campaign: Campaign, encounter: str) -> Document:
    """Copies that are alike share a card, with a line of boxes for each."""
    scene = Scene(campaign, encounter)
    bands: dict[object, list[Profile]] = {}
    for profile in (scene.profile(it.id) for it in scene.encounter.figures.values() if it.side is Side.FOES):
        character = profile.character
        bands.setdefault(
            (
                _kind(profile),
                character.build,
                character.injuries,
                character.notes,
                *((it.gear, it.marks) for it in character.items),
            ),
            [],
        ).append(profile)
    return _cards(scene.encounter.name, [partial(_foe_card, band, campaign.options) for band in bands.values()])


def ious(campaign: Campaign) -> Document:
    return _cards(tr("IOUs"), [partial(_iou, campaign, loan) for loan in campaign.loans.values()])


def _cards(name: str, cards: Sequence[Callable[[float], Iterable[Block]]]) -> Document:
    def lay_out(flow: Flow) -> None:
        flow.add([*lines(Text(name, flow.area.width(), face(22, serif=True))), Block(10)])
        made = [_framed(list(card(flow.half - 2 * _PADDING))) for card in cards]
        for left, right in zip_longest(made[::2], made[1::2], fillvalue=list[Block]()):
            flow.make_room(max(height_of(left), height_of(right)))
            flow.add_halves(left, right)

    return Document(name, [lay_out])


def _framed(blocks: Sequence[Block]) -> list[Block]:
    """Each block draws its own piece of the frame, so that a card longer than a page can go on."""

    def draw(block: Block, painter: QPainter, box: QRectF) -> None:
        for x in (box.left(), box.right() - 1):
            painter.fillRect(QRectF(x, box.top(), 1, box.height()), QColor(BLACK))
        block.draw(painter, box.adjusted(_PADDING, 0, -_PADDING, 0))

    edge = Block(1, lambda painter, box: painter.fillRect(box, QColor(BLACK)))
    return [edge, *(Block(it.height, partial(draw, it)) for it in (Block(8), *blocks, Block(8))), edge, Block(16)]


def _kind(profile: Profile) -> str:
    return re.sub(r" \d+$", "", profile.name)


def _foe_card(band: Sequence[Profile], options: Options, width: float) -> Iterator[Block]:
    profile = band[0]
    fit, size = unhurt(profile), profile.bonus(Stat.SIZE)
    yield from lines(Text(_kind(profile) if band[1:] else profile.name, width, face(20, serif=True)))
    standing = (standing_of(profile), f"{term(STATS, Stat.SIZE)} {signed(size)}")
    yield from lines(Text(" · ".join(standing), width, face(12), color=GREY))
    yield rule(2, BLACK)
    numbers = {tr("Parry"): fit.parry.total, tr("Toughness"): toughness_text(fit), tr("Pace"): fit.pace.total}
    shares = (0.29, 0.48, 0.23)
    yield from table_row(
        *(
            Text(f"{name} {value}", width * share, face(17, serif=True))
            for (name, value), share in zip(numbers.items(), shares, strict=True)
        )
    )
    for arm in arms.ready_arms(fit)[:-1] or [arms.fists(fit)]:
        attack, damage = arm_numbers(fit, arm, missile=arm.weapon.shoots)
        name = tr("Bash") if arm.bash else arm_name(arm)
        yield from _fact(name, " · ".join(filter(None, (attack, damage, range_text(arm.weapon)))), width)
    if fit.shield:
        ranges = band_ranges(sheet_bands(fit, options))
        yield from _fact(tr("From the front"), " · ".join(f"{span} {tr(BANDS[it])}" for it, span in ranges), width)
    explained = (tr("Edges"), tr("Special Abilities"), tr("Powers"))
    for name, words in {**trait_lists(fit), **feature_lists(fit)}.items():
        yield from _fact(name, words, width) if words and name not in explained else ()
    for name, words in _what_he_can_do(fit):
        yield from [*run_in(name + "." * bool(words), words, width, 12), rule()]
    if notes := profile.character.notes.strip():
        yield from _fact(tr("Notes"), notes, width)
    for each in band:
        yield from drawings.foe_tracks(each, width)


def _what_he_can_do(profile: Profile) -> Iterator[tuple[str, str]]:
    catalogue = profile.catalogue
    for taken in profile.traits.edges:
        edge = catalogue.edge(taken)
        yield local(catalogue.edge_name(taken)), local(edge.summary) if edge else ""
    for known in profile.build.powers:
        power = catalogue.powers.get(known.id)
        about = f"{cost_text(power)} · {summary_of(power)}" if power else ""
        yield marked(local(catalogue.name_of(Power, known.id)), known.marks), about


def _fact(name: str, words: str, width: float) -> list[Block]:
    return table_row(Text(name, 112, face(12, bold=True)), Text(words, width - 112, face(12)))


def _iou(campaign: Campaign, loan: Loan, width: float) -> Iterator[Block]:
    yield from lines(
        Text(tr("IOU"), width * 0.4, face(20, serif=True)),
        Text(number(loan.owed), width * 0.6, face(20, serif=True), RIGHT),
    )
    yield rule(2, BLACK)
    for role, who in ((tr("Borrower"), loan.borrower), (tr("Lender"), loan.lender)):
        name = campaign.party_name(loan, who)
        yield from lines(Text(role, 112, face()), Text(name, width - 112, face(14, bold=True)))
        yield from table_row(Text("", 112, face()), Text(to_runes(name), width - 112, face(14), color=GREY))
    yield from lines(Text(tr("Debtor: −2 to Intimidation, Taunt and resisting them."), width, face(12), color=GREY))
    for blank in (tr("Paid back"), tr("The borrower's mark")):
        yield Block(12)
        yield from table_row(Text(blank, width, face(12)))
