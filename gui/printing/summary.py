"""The house rules on one page."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from gui.language import local, tr
from gui.printing.blocks import Block, Flow, Text, face, height_of, lines, run_in, title
from gui.printing.pages import Document
from gui.wording.house_rules import HouseRule, house_rules
from gui.wording.terms import OPTIONS
from rules.core.options import Options


def rules_summary(options: Options) -> Document:
    return Document(tr("House rules"), [partial(_lay_out, options)])


def _lay_out(options: Options, flow: Flow) -> None:
    flow.add(lines(Text("Blóð í snjónum · " + tr("House rules"), flow.area.width(), face(24, serif=True))))
    flow.add(
        lines(Text(tr("◆ marks how this campaign plays what the rules page leaves open."), flow.area.width(), face(12)))
    )
    for size in (13, 12, 11, 10):  # the largest type that fits
        rules = [list(_rule(it, options, flow.half, size)) for it in house_rules().values()]
        halves = min(
            (([*chain(*rules[:at])], [*chain(*rules[at:])]) for at in range(len(rules))),
            key=lambda halves: max(map(height_of, halves)),
        )
        if max(map(height_of, halves)) <= flow.room:
            break
    flow.add_halves(*halves)


def _rule(house_rule: HouseRule, options: Options, width: float, size: int) -> Iterator[Block]:
    """Where the rule has an option, it says how this campaign plays it."""
    yield from title(local(house_rule.chapter)) if house_rule.chapter else ()
    words = local(house_rule.reading if house_rule.silent else house_rule.text)
    yield from run_in(f"{house_rule.number}. {local(house_rule.title)}.", words, width, size)
    if option := house_rule.option:
        yield from lines(Text(f"◆ {tr(OPTIONS[option][getattr(options, option)])}.", width, face(size, bold=True)))
    yield Block(3)
