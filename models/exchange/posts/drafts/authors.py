"""Whose post it is."""

from collections.abc import Iterable
from itertools import islice

from models.exchange.posts.orders.names import Names
from models.exchange.posts.orders.words import Kind, words_in
from models.exchange.posts.pages.post import Header
from rules.catalogue.names import folded
from rules.derived.scene import Scene
from rules.state.character import Character
from rules.state.encounter import Side

_LONGEST_NAME = 6  # words


def heroes(scene: Scene) -> list[str]:
    """The party's figures, Wild Cards first."""
    party = [it.id for it in scene.encounter.figures.values() if it.side is Side.PARTY]
    return sorted(party, key=lambda who: not scene.campaign.characters[who].build.wild_card)


def is_player_of(character: Character, header: Header) -> bool:
    """A nick of several words, on one line with the character's name, is parted from it in the wrong place."""
    nicks = (nick.casefold().lstrip("@") for nick in character.player)
    names = header.names.casefold().lstrip("@")
    return any(names == nick or names.endswith(f" {nick}") for nick in nicks)


def authors_of(scene: Scene, header: Header) -> list[str]:
    return authors_among([scene.campaign.characters[who] for who in heroes(scene)], header)


def authors_among(characters: Iterable[Character], header: Header) -> list[str]:
    """Those that the header may stand for. Its character counts for more than its nick."""
    party = {it.id: it for it in characters}
    written = [folded(word) for word in header.names.split()]

    def shared(who: str) -> int:
        name = [folded(word) for word in party[who].name.split()]
        both = next((at for at, pair in enumerate(zip(name, written, strict=False)) if pair[0] != pair[1]), None)
        return min(len(name), len(written)) if both is None else both

    played = [who for who in party if is_player_of(party[who], header)]
    most = max(map(shared, party), default=0)
    named = [who for who in party if most and shared(who) == most]
    if not header.character:  # a chat, where a nick may only happen to look like a hero's name
        whole = [who for who in named if most == len(written) and not party[who].player]
        return played or whole
    return [who for who in named if who in played] or named or played


def opening_name(scene: Scene, names: Names, line: str) -> list[str]:
    """The figures whose name, in the nominative, a line starts with."""
    if not names.may_occur_in(" ".join(line[:200].split()[:3])):
        return []
    words = [word for word in islice(words_in(line[:200]), _LONGEST_NAME) if word.kind is not Kind.SIGN]
    words = words[1:] if words and words[0].text == "the" else words
    if not words or (words[0].may_be("gent") and not words[0].russian):
        return []
    figures = {who for who, nominative in names.called(words[0], alone=False).items() if nominative}
    for word in words[1:]:
        numbered = word.text.isdecimal() and not figures.isdisjoint(names.numbers)
        if numbered:
            figures = {who for who in figures if names.numbers.get(who) == int(word.text)}
        if numbered or figures.isdisjoint(called := names.called(word, alone=False)):
            break
        figures &= called.keys()
    return [who for who in scene.encounter.figures if who in figures]
