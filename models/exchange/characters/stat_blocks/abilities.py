"""Reading a special ability: a number, a natural weapon, or an entry of the catalogue."""

import re

from models.exchange.characters.stat_blocks.features import read_edge
from models.exchange.characters.stat_blocks.gear import Thing, read_gear, read_weapon, thing_in
from models.exchange.characters.stat_blocks.kinds import kind_of
from models.exchange.characters.stat_blocks.monstrous import read_monstrous
from models.exchange.characters.stat_blocks.readings import Number, Reading, Taken
from models.exchange.characters.stat_blocks.spellings import find
from models.exchange.characters.stat_blocks.traits import read_number, read_skill
from models.exchange.characters.stat_blocks.weapons import is_only_numbers
from models.exchange.characters.stat_blocks.wording import NUMBERS, SIGN, is_prose, number, title_and_detail
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Edge, Effect, Skill
from rules.catalogue.names import slug
from rules.catalogue.versions import version_of
from rules.core.facts import Label, phrase
from rules.core.values import replace
from rules.dice.die import Die

_OF_THE_BODY = re.compile(
    r"(?i)\b(?:(?:bite|claw|fang|jaw|tusk|horn|antler|kick|talon|beak|sting|stinger|slam|fist|tail|tentacle|pincer"
    r"|mandible|paw|spine)s?|teeth|gore|hoo(?:f|ves)|bash|branch(?:es)?|(?:укус|когт|клык|зуб|бивн|копыт|клюв|кулак"
    r"|хвост|щупальц|клешн|удар)\w*|коготь|пасть|рог\w{0,3}|жал[оа]|лап\w{1,3})\b"
)
_ON_A_CONDITION = re.compile(
    r"(?i)\b(?:if|when(?:ever)?|once|after|while|(?:each|every|per) (?:\w+ )?(?:round|turn)|raise|grappl\w+|template"
    r"|anyone|must|если|когда|после|пока|кажд\w+|подъ[её]м\w*|захват\w*|шаблон\w*|долж\w+)\b"
)
_WEARS = re.compile(
    r"(?i)(?:armou?r|броня).*\b(?:wears?|chain ?mail|hauberk|(?:leather|plate) armou?r|кольчуг\w+|носит)\b"
)
_A_MODIFIER = re.compile(rf"(?i)({SIGN}[0-9]) (?:to |к )?([^\W\d]+)(?: rolls)?|([^\W\d]+) ({SIGN}[0-9])")
_RUNS_ON = re.compile(r"(?i)[^.;]*?(?<![0-9+])[dкд](4|8|10|12)\b(?: (?:when|for|as its|при))? (?:run|бег)[^.;]*\.?")
_LIKE_A_CONSTRUCT = re.compile(r"(?i)\+2 to recover from (?:being )?shaken.*\bwound.*called shots")
_NUMBERS = ("size", "hide", "power-points")


def read_ability(words: str, catalogue: Catalogue, strength: Die) -> Reading:
    if reading := read_number(words, _NUMBERS):
        return read_gear(words, catalogue, strength) if _WEARS.match(words) else reading
    title, detail = title_and_detail(words)
    if is_prose(title.split(",")[0]):
        return Reading()
    thing = thing_in(words, catalogue)
    aimed = thing.printed.damage and "range" in thing.printed.terms  # a spat poison is a missile
    if not aimed and (reading := read_monstrous(words, catalogue) or read_edge(words, catalogue)):
        return reading
    if reading := read_skill(words, catalogue, known_only=True) or _described(title, detail, catalogue):
        return reading
    natural = not kind_of(words) or bool(_OF_THE_BODY.search(thing.name))
    if thing.printed.damage:
        return _attack(thing, catalogue, strength, natural=natural)
    only_gear = not natural and (not detail or is_only_numbers(detail))
    return read_gear(words, catalogue, strength) if only_gear or (thing.usual and thing.usual.natural) else Reading()


def _described(title: str, detail: str, catalogue: Catalogue) -> Reading:
    """An ability of the book's own that says all that it does in the rules' words: `Very Tough: +1 Toughness`."""
    own = Edge(id=slug(title), name=Label.same(title), summary=Label.same(detail), group="ability")
    if run := _RUNS_ON.fullmatch(detail):
        return Reading((Number("run", int(run[1])),))
    if _LIKE_A_CONSTRUCT.search(detail) and "toughness" not in detail.lower():
        construct = catalogue.edges["construct"]
        edge = version_of(replace(construct, name=own.name, aliases=()))
        return Reading((Taken(edge),), (phrase("taken-for", name=construct.name),))
    effects = []
    for clause in re.split(r"[,;] | and | и ", detail.strip(" .")):
        if not (found := _A_MODIFIER.fullmatch(clause)):
            return Reading()
        name = found[2] or found[3]
        stats = (
            it for it in ("pace", "parry", "toughness", "charisma") if re.fullmatch(NUMBERS[it], name, re.IGNORECASE)
        )
        if not (on := next(stats, None) or find(Skill, [name], catalogue)) or kind_of(title):
            return Reading()
        effects.append(Effect((on,), number(found[1] or found[4])))
    return Reading((Taken(version_of(replace(own, effects=tuple(effects)))),))


def _attack(thing: Thing, catalogue: Catalogue, strength: Die, *, natural: bool) -> Reading:
    """Prose is no weapon: the damage must stand by itself, or be what a part of the body is said to do."""
    if natural and thing.usual and not thing.usual.natural:
        thing = replace(thing, usual=None, exact=False)
    printed = thing.printed
    a_weapon = bool(_OF_THE_BODY.search(thing.name)) or not natural
    if a_weapon:
        conditions = printed.clause if printed.alone else printed.before + printed.clause
        plain = printed.alone or printed.with_strength or bool(re.search("(?i)damage|урон", printed.clause))
    else:
        conditions = printed.before + printed.clause + re.split(r"[.;]", printed.after)[0]
        plain = printed.alone and (printed.with_strength or "range" in printed.terms or not printed.rest)
    if plain and not _ON_A_CONDITION.search(conditions):
        return read_weapon(thing, catalogue, strength, natural=natural)
    hurts = printed.with_strength or a_weapon or re.search("(?i)damage|урон", printed.clause)
    return Reading(doubts=(phrase("damage-in-prose"),) * bool(hurts))
