"""Finding a catalogue entry under the name that a stat block gives it."""

import re
from functools import lru_cache

from models.exchange.characters.stat_blocks.wording import SIGN, masked, title_and_detail
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import SECTIONS, Entry
from rules.catalogue.names import names_of
from rules.catalogue.versions import is_version

_ENDING = re.compile(
    r"(?<=\w{3})(?:ming|ing|ion|ers?|ness|e|s|ость|[иыо]й|[аяь]я|[иыоь]е|ого|ей|ов|[аеиоыья])$|(?<=\w{3})ou(?=r$)"
)
_LONGEST = 120


def spellings_of(words: str) -> list[str]:
    """Its title, then that without its details, then the English name that a translation adds in brackets."""
    title = title_and_detail(words[:_LONGEST])[0]
    english = [] if title.isascii() else re.findall(r"\(([A-Za-z /'-]+)[()]", title)[:1]
    head = " ".join(re.sub(r"[(\[][\0(]*[)\]]?", " ", masked(title)).split())
    names = (
        words[:_LONGEST].strip(" ."),
        title,
        re.sub(r" ?\([A-Za-z -]+\)", "", title),
        head,
        re.sub(rf" ?{SIGN}? ?[0-9]+\"?$", "", head),
        *english,
    )
    return [name for name in dict.fromkeys(names) if name]


def find(shape: type[Entry], names: list[str], catalogue: Catalogue) -> str | None:
    """By any of these names, or failing that by one with other endings, such as `Бесстрашный` for `Бесстрашие`."""
    exact = (catalogue.find(shape, name) for name in names)
    loose = (_by_stems(catalogue).get((shape.section, _stems(name))) for name in names)
    return next(filter(None, exact), None) or next(filter(None, loose), None)


def _stems(name: str) -> str:
    return "".join(_ENDING.sub("", word) for word in re.findall(r"[^\W_]+|\+", name.casefold().replace("ё", "е")))


@lru_cache(maxsize=4)
def _by_stems(catalogue: Catalogue) -> dict[tuple[str, str], str]:
    entries: list[Entry] = [entry for section in SECTIONS for entry in getattr(catalogue, section).values()]
    spelled = [(entry, name) for entry in entries if not is_version(entry.id) for name in names_of(entry)]
    spelled += [(entry, half) for entry, name in spelled if entry.section == "powers" for half in _halves(name)]
    return {(entry.section, _stems(name)): entry.id for entry, name in reversed(spelled) if _stems(name)}


def _halves(name: str) -> list[str]:
    """`Boost/Lower Trait` is also `Boost Trait` and `Lower Trait`."""
    pair = re.fullmatch(r"(\w+)/(\w+)(.*)", name)
    return [pair[1] + pair[3], pair[2] + pair[3]] if pair else []
