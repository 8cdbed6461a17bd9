"""The play reference on one page."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from gui.language import local, tr
from gui.printing.blocks import Block, Flow, Text, face, height_of, lines, run_in, title
from gui.printing.pages import Document
from gui.wording.reference import Topic, topics
from rules.core.options import Options


def reference_sheet(options: Options) -> Document:
    return Document(tr("Play reference"), [partial(_lay_out, options)])


def _lay_out(options: Options, flow: Flow) -> None:
    flow.add(lines(Text("Blóð í snjónum · " + tr("Play reference"), flow.area.width(), face(24, serif=True))))
    for size in (13, 12, 11, 10):  # the largest type that fits
        parts = [list(_topic(it, options, flow.half, size)) for it in topics().values()]
        halves = min(
            (([*chain(*parts[:at])], [*chain(*parts[at:])]) for at in range(len(parts))),
            key=lambda halves: max(map(height_of, halves)),
        )
        if max(map(height_of, halves)) <= flow.room:
            break
    flow.add_halves(*halves)


def _topic(topic: Topic, options: Options, width: float, size: int) -> Iterator[Block]:
    yield from title(local(topic.chapter)) if topic.chapter else ()
    yield from run_in(f"{local(topic.title)}.", topic.brief(options), width, size)
    yield Block(3)
