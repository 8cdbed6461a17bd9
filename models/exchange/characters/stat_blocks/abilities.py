"""Reading a special ability: a number, a natural weapon, or an entry of the catalogue."""

import re

from models.exchange.characters.stat_blocks.features import read_edge
from models.exchange.characters.stat_blocks.gear import Thing, read_gear, read_weapon, thing_in
from models.exchange.characters.stat_blocks.kinds import kind_of
from models.exchange.characters.stat_blocks.readings import Reading
from models.exchange.characters.stat_blocks.traits import read_number, read_skill
from models.exchange.characters.stat_blocks.weapons import DAMAGE, is_only_numbers
from models.exchange.characters.stat_blocks.wording import is_prose, title_and_detail
from rules.catalogue.catalogue import Catalogue
from rules.core.facts import phrase
from rules.core.values import replace
from rules.dice.die import Die

_OF_THE_BODY = re.compile(
    r"(?i)\b(?:bites?|claws?|fangs?|teeth|jaws?|tusks?|horns?|antlers?|gore|hoo(?:f|ves)|kicks?|talons?|beaks?|stings?|stingers?"
    r"|slams?|fists?|tails?|tentacles?|pincers?|mandibles?|paws?|bash|branch(?:es)?|spines?|укус\w*|когт\w+|коготь|клык\w*|зуб\w*|пасть"
    r"|бивн\w+|рог\w{0,3}|копыт\w*|клюв\w*|жал[оа]|кулак\w*|хвост\w*|щупальц\w+|клешн\w+|лап\w{1,3}|удар\w*)\b"
)
_ON_A_CONDITION = re.compile(
    r"(?i)\b(?:if|when(?:ever)?|once|after|while|(?:each|every|per) (?:\w+ )?(?:round|turn)|raise|grappl\w+|template|anyone|must"
    r"|если|когда|после|пока|кажд\w+|подъ[её]м\w*|захват\w*|шаблон\w*|долж\w+)\b"
)
_WEARS = re.compile(r"(?i)\b(?:wears?|chain ?mail|hauberk|(?:leather|plate) armou?r|кольчуг\w+|носит)\b")
_NUMBERS = ("size", "hide", "power-points")
_WORDS_ABOUT_DAMAGE = 3  # as in "Str+d6 fire damage"


def read_ability(words: str, catalogue: Catalogue, strength: Die) -> Reading:
    if reading := read_number(words, _NUMBERS):
        worn = _WEARS.search(words) and re.match("(?i)armou?r|броня", words)
        return read_gear(words, catalogue, strength) if worn else reading
    title, detail = title_and_detail(words)
    if is_prose(title.split(",")[0]):
        return Reading()
    thing = thing_in(words, catalogue)
    natural = bool(
        _OF_THE_BODY.search(thing.name) and not (kind_of(words) and not _OF_THE_BODY.search(thing.name.split()[-1]))
    ) or not kind_of(words)
    if reading := read_edge(words, catalogue) or read_skill(words, catalogue, known_only=True):
        return reading
    if thing.printed.damage:
        return _attack(words, thing, strength, natural=natural)
    usual = thing.usual
    if (usual and (usual.natural or (not natural and (not detail or is_only_numbers(detail))))) or (
        not natural and "parry" in thing.printed.terms
    ):
        return read_gear(words, catalogue, strength)
    return Reading()


def _attack(words: str, thing: Thing, strength: Die, *, natural: bool) -> Reading:
    """Prose is no weapon: the damage must stand by itself, or be what a part of the body is said to do."""
    if natural and thing.usual and not thing.usual.natural:
        thing = replace(thing, usual=None, exact=False)
    details = words[words.find(thing.name) + len(thing.name) :]
    sentence = next((it for it in re.split(r"(?<!\bvs)\. ", details) if DAMAGE.search(it)), "")
    clause = next((it for it in re.split(r"[,;:()]| [-–—] ", sentence) if DAMAGE.search(it)), "")
    alone = is_only_numbers(clause) or (
        bool(DAMAGE.match(clause.strip())) and len(clause.split()) <= _WORDS_ABOUT_DAMAGE
    )
    of_the_body = bool(_OF_THE_BODY.search(thing.name)) or not natural
    so_far = details[: details.find(clause) + len(clause)]
    conditional = _ON_A_CONDITION.search(
        clause if of_the_body and alone else so_far if of_the_body else so_far + sentence.split(";")[0]
    )
    with_strength = not thing.printed.damage[0].isdigit() or bool(re.search("(?i)str|сил", thing.printed.damage))
    a_weapon = of_the_body or "range" in thing.printed.terms or with_strength
    if conditional or not a_weapon or not (alone or (of_the_body and with_strength)):
        return Reading(doubts=(phrase("damage-in-prose"),))
    reading = read_weapon(thing, strength, natural=natural)
    return (
        reading
        if alone
        else replace(reading, doubts=(*reading.doubts, phrase("weapon-from-prose")), rest=details.strip(" :"))
    )
