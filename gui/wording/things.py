"""A thing that is on nobody's sheet."""

from gui.language import local, tr
from gui.wording.numbers import marked
from rules.catalogue.catalogue import Catalogue
from rules.state import pack
from rules.state.character import Item


def thing_text(item: Item, catalogue: Catalogue) -> str:
    """`Arrow ×20`, or `Medium shield · 5/14`."""
    name, whole = marked(local(pack.item_name(item, catalogue)), item.marks), catalogue.item(item.gear).durability
    if item.count > 1:
        return tr("{item} ×{count}", item=name, count=item.count)
    if pack.is_split(item, catalogue):
        return f"{name} · {tr('split')}"
    return f"{name} · {whole - item.damage}/{whole}" if item.damage else name
