"""What the GM may be about to type in the line for orders."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from models.exchange.posts.drafts.authors import opening_name
from models.exchange.posts.orders.names import Names
from models.exchange.posts.orders.phrases import verbs
from models.exchange.posts.orders.word_lists import entries, table
from models.exchange.posts.orders.words import plain
from rules.core.facts import Label
from rules.derived.scene import Scene
from rules.engine.actions import actions

_MOST_WORDS = 4  # of a name


class Sort(StrEnum):
    FIGURE = "figure"
    VERB = "verb"
    THING = "thing"  # a weapon or a power


class Completion(NamedTuple):
    text: str
    start: int  # it takes the place of what is typed from here on
    sort: Sort


def completions(typed: str, scene: Scene, chosen: str = "", most: int = 12) -> list[Completion]:
    """For the words at the end of `typed`, the likeliest first. Verbs and things are the acting figure's."""
    opening = opening_name(scene, Names(scene), typed.rpartition(" ")[0])
    who = opening[0] if len(opening) == 1 else chosen
    offers = list(dict.fromkeys(_offers(scene, who if who in scene.encounter.figures else "")))
    starts = [word.start() for word in re.finditer(r"[^\s,.;:!()]+", typed)][-_MOST_WORDS:]
    found: dict[str, Completion] = {}
    for start in starts:
        begun = plain(typed[start:])
        for text, sort in offers:
            # Any word of a name may be typed first: «тролль» for «Лесной тролль».
            fits = plain(text).startswith(begun) or (sort is not Sort.VERB and f" {begun}" in plain(text))
            if fits and plain(text) != begun and not begun.isdecimal():
                found.setdefault(text, Completion(text, start, sort))
    return list(found.values())[:most]


def _offers(scene: Scene, who: str) -> Iterator[tuple[str, Sort]]:
    figures = sorted(scene.encounter.figures, key=scene.is_out)
    yield from ((scene.name(it), Sort.FIGURE) for it in figures)
    if who:
        profile, powers = scene.profile(who), scene.campaign.catalogue.powers
        items = [it for it in profile.character.items if profile.gear(it).weapon or profile.gear(it).shield]
        names: list[Label] = [*map(profile.item_name, items)]
        names += [powers[it.id].name for it in profile.build.powers if it.id in powers]
        yield from ((text, Sort.THING) for name in names for text in (name.ru, name.en) if text)
    for verb, words in verbs().items():
        unavailable = who and verb in actions() and not actions()[verb].is_available(scene, who)
        if verb not in ("idiom", "other") and not unavailable:
            yield from ((entry, Sort.VERB) for entry in entries(words) if not re.search(r"[|+~*]", entry))
    yield from ((entry, Sort.VERB) for entry in entries(table("words")["offered"]))
