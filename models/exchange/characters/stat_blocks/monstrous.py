"""Reading a Monstrous Ability with its printed parameters: Fear −2, Immunity (fire), a breath's dice."""

import re

from models.exchange.characters.stat_blocks.harms import harms_listed, harms_mentioned
from models.exchange.characters.stat_blocks.readings import Reading, Taken
from models.exchange.characters.stat_blocks.spellings import find, spellings_of
from models.exchange.characters.stat_blocks.wording import SIGN, is_prose, named, number, title_and_detail, which
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Edge
from rules.catalogue.marks import HEAD, MAGIC, MARKS, MUNDANE
from rules.catalogue.parameters import Parameters, read_parameters
from rules.core.facts import Phrase, phrase

# Titles that hold a parameter, or name the ability in other words than the catalogue.
_TITLES = {
    "immunity": r"immun(?:e|ity|ities)|иммунитет\w*|невосприимчив\w+",
    "weakness": r"weakness(?:es)?|vulnerab\w+|уязвим\w+|слабост\w+",
    "fast-regeneration": r"regenerat\w+|регенер\w+",
    "breath": r"(?<!hold )(?<!no )breath(?: weapon| attack)?|(?<!задержка )(?<!подводное )дыхание",
    "poison": (
        r"^(?:(?:lethal|deadly|paraly\w+|knockout|mild|venomous|смертельный|парализующий"
        r"|усыпляющий) )(?:poison|venom|яд)"
    ),
    "fear": r"^(?:terror|causes? fear|fear aura|aura of fear|внушает (?:страх|ужас))",
    "flight": r"^(?:fly|flyer|flier|winged|wings|крылья)(?= ?[(0-9]|$)",
    "aquatic": r"^(?:amphibi\w+|амфибия|земноводн\w+)",
    "wall-walker": r"^(?:wall[- ]?(?:walk|crawl|climb)\w*|хождение по стенам)",
}
_TITLE = re.compile(rf"(?i)\b{named(_TITLES)}(?!\w)")
_SLOW, _FAST = r"(?i)\bslow|медленн|\bday\b|\bdaily|\bдень|\bсутки", r"(?i)\bfast|быстр|\bround|раунд"
_SORTS = {
    "paralysing": r"paraly\w+|парали\w+",
    "knockout": r"knock\w*|unconscious|sleep\w*|усып\w+|сознани\w+",
    "lethal": r"lethal|deadly|смертельн\w+",
    "venomous": r"venomous|опасн\w+",
    "gruesome": r"gruesome|nausea|омерз\w+|отвращ\w+",
    "terror": "terror",
}
_SORT = re.compile(rf"(?i)\b{named(_SORTS)}\b")
_SIGNED = rf"(?<![\w+])({SIGN} ?[0-9]{{1,2}})(?![\w/])"
_MODIFIER = re.compile(
    r"(?i)(?:^\W*?|\b(?:vigou?r|agility|spirit|guts|fear|rolls?|checks?|провер\w+|вынослив\w+|ловкост\w+"
    rf"|характер\w*|дух\w*)\b[^.;0-9]{{0,30}}?){_SIGNED}"
    rf"|{_SIGNED} (?:to |on |к )?(?:\w+ )?(?:vigou?r|agility|spirit|guts|fear|roll|check|провер|вынослив|ловкост)"
)
_EXTRA_DAMAGE = re.compile(
    r"(?i)\+ ?([0-9]{1,2})(?: (?:\w+ ){0,2}(?:damage|урон)|\W*$)|(?:damage|урон\w*)\W{1,3}\+ ?([0-9]{1,2})\b"
)
_DISTANCE = re.compile(
    r"(?i)(?:^\W*|\b(?:pace|range|within|шаг\w*|скорост\w+"
    r"|дальност\w+)\b[^.;0-9]{0,25})([0-9]{1,3})(?![\w'])|(?<!\w)([0-9]{1,3}) ?(?:[\"”]|клет)"
)
_DICE = r"(?i)(?<![\w+])([1-9]?)[dкд](4|6|8|10|12)\b"
_BUT = re.compile(r"(?i)[.;] |\b(?:except|but|unless|other than|save|кроме|но|за исключением)\b")
_ONLY = re.compile(r"(?i)\b(?:only|except|unless|not|but|только|лишь|кроме)\b")
_IMMUNE_TO = re.compile(
    r"(?i).*?\b(?:immune to|no damage from|unharmed by|unaffected by|(?:невосприимчив|иммун"
    r"|неуязвим)\w* (?:ко?|для)|не получа\w+ урона? от) "
)
_PARTLY = re.compile(r"(?i)\b(?:half|double[ds]?|twice|половин\w+|вдвое|двойн\w+|удваива\w+)\b")
_ITS_OWN_RULE = re.compile(r"(?i)[0-9]|\b(?:must|rolls?|turns?|dies|destroy\w+|долж\w+|провер\w+|превращ\w+|гибн\w+)\b")
_WORDS_IN_A_KIND = 3
_RIDER = re.compile(
    rf"(?i)[,;(+] ?((?:poison|paralysis|infection|stun|яд|паралич|заражение)(?: ?\(?{SIGN}[0-9]\)?)?)(?= ?[,;.)]|$)"
)


def read_monstrous(words: str, catalogue: Catalogue) -> Reading:
    """Empty unless it is an ability that takes parameters, or one under another name."""
    title, detail = title_and_detail(words)
    names = [*spellings_of(words), re.sub(rf" ?\(?{SIGN}?[0-9].*", "", title)]
    edge, found = catalogue.edges.get(find(Edge, names, catalogue) or ""), _TITLE.search(title)
    if found and not (edge and edge.group == "ability") and not is_prose(title):
        edge = catalogue.edges[which(found)]
    elif not (edge and edge.takes):
        return Reading()
    aside = (
        title[: found.start()] + "," + title[found.end() :]
        if found
        else "".join(re.split(r"(\(| ?[-+−–]?[0-9])", title, maxsplit=1)[1:])
    )
    if not title.isascii():
        aside = re.sub(rf"(?i)\({re.escape(edge.name.en[:5])}[A-Za-z -]*\)", "", aside)  # its English name
    match edge.id:
        case "immunity":
            return _immunity(edge, aside, detail)
        case "weakness":
            return _weakness(edge, aside, detail)
        case "invulnerability":
            return _invulnerability(edge, aside, detail, catalogue)
        case "fast-regeneration" | "slow-regeneration":
            return _regeneration(title, detail, catalogue)
    return _with_numbers(edge, title, aside, detail)


def riders_of(words: str, catalogue: Catalogue) -> tuple[Taken, ...]:
    """The abilities named among a weapon's numbers: `Sting: Str+d4, Poison (−2)`."""
    return tuple(
        it for name in _RIDER.findall(words) for it in read_monstrous(name, catalogue).live if isinstance(it, Taken)
    )


def is_rider(clause: str) -> bool:
    return bool(_RIDER.fullmatch(f",{clause}") or re.fullmatch(rf"{SIGN}[0-9]", clause))


def _taken(edge: Edge, parameters: Parameters, *doubts: Phrase, rest: str = "") -> Reading:
    choice = parameters.taken(edge).partition(":")[2]
    if not read_parameters(edge, choice):
        return Reading((Taken(edge),), (phrase("usual-parameters"),))
    return Reading((Taken(edge, choice),), doubts, rest)


def _own_kinds(others: list[str]) -> list[str]:
    """Those of the GM's own, such as wolfsbane, with which he can mark a weapon."""
    bare = (re.sub(r"(?i)^(?:to|к) |[^\w ]|[0-9]", "", it).strip().lower() for it in others if not is_prose(it))
    return [it for it in bare if 0 < len(it.split()) <= _WORDS_IN_A_KIND]


def _immunity(edge: Edge, aside: str, detail: str) -> Reading:
    said, *beyond = _BUT.split(_IMMUNE_TO.sub("", detail, 1))
    harms, others = harms_listed(aside)
    if not harms and not others:
        harms, others = harms_listed(said)
    if not harms or re.search(r"(?i)\bhalf\b|половин", said):
        return Reading(doubts=(phrase("no-harm"),) * (bool(harms) or not _own_kinds(others)))
    excepted = any(map(harms_mentioned, beyond)) and not harms_listed(aside)[0]
    return _taken(edge, Parameters(tuple(harms)), *[phrase("harm-from-prose")] * excepted, rest=", ".join(others))


def _weakness(edge: Edge, aside: str, detail: str) -> Reading:
    harms, others = harms_listed(aside)
    harms, doubts = [*harms, *_own_kinds(others)], []
    if not harms:
        first = re.split(r"[.;(:]", detail)[0]
        harms, others = harms_listed(first)
        if others and (mentioned := [it for it in harms_mentioned(detail) if it in (*MARKS, HEAD)]):
            harms, doubts = mentioned, [phrase("harm-from-prose")]
        elif not is_prose(first):
            harms += _own_kinds(others)
    if not harms:
        return Reading(doubts=(phrase("no-harm"),))
    extra = _EXTRA_DAMAGE.search(aside.strip(" ,")) or _EXTRA_DAMAGE.search(detail)
    doubts += [phrase("double-damage")] * bool(not extra and _PARTLY.search(f"{aside} {detail}"))
    parameters = Parameters(tuple(harms), number=int(extra[1] or extra[2]) if extra else None)
    return _taken(edge, parameters, *doubts, rest=detail if not extra and _ITS_OWN_RULE.search(detail) else "")


def _invulnerability(edge: Edge, aside: str, detail: str, catalogue: Catalogue) -> Reading:
    mentioned = [it for it in harms_mentioned(f"{aside}. {detail}") if it in (*MARKS, MUNDANE)]
    said_immune = _IMMUNE_TO.match(f"{edge.name.ru} {aside.strip()} ") or _IMMUNE_TO.match(detail)
    if mentioned and MUNDANE not in mentioned and said_immune and not _ONLY.search(f"{aside} {detail}"):
        return _taken(catalogue.edges["immunity"], Parameters(tuple(mentioned)), phrase("harm-from-prose"))
    harms = tuple(dict.fromkeys(MAGIC if it == MUNDANE else it for it in mentioned))
    guessed = set(harms) - set(harms_listed(aside)[0])
    return _taken(edge, Parameters(harms), *[phrase("harm-from-prose")] * bool(guessed))


def _regeneration(title: str, detail: str, catalogue: Catalogue) -> Reading:
    telling = next((it for it in (title, detail) if re.search(_SLOW, it) or re.search(_FAST, it)), "")
    slow = re.search(_SLOW, telling) and not re.search(_FAST, telling)
    harms = tuple(it for it in harms_mentioned(f"{title}. {detail}") if it in MARKS)
    doubts = [phrase("usual-parameters")] * (not telling) + [phrase("harm-from-prose")] * bool(
        set(harms) - set(harms_mentioned(title))
    )
    return _taken(catalogue.edges["slow-regeneration" if slow else "fast-regeneration"], Parameters(harms), *doubts)


def _with_numbers(edge: Edge, title: str, aside: str, detail: str) -> Reading:
    words, takes = f"{aside}; {detail}", set(edge.takes)
    value, sort, doubts = None, "", []
    if "modifier" in takes and (found := re.search(_SIGNED, aside) or _MODIFIER.search(detail)):
        value = number(found[found.lastindex or 0])
    elif takes & {"pace", "range"} and (found := _DISTANCE.search(aside) or _DISTANCE.search(detail)):
        value = int(found[1] or found[2])
    if takes & {"poison", "fright"}:
        sorts = map(which, _SORT.finditer(f"{title}; {detail}"))
        sort = next((it for it in sorts if read_parameters(edge, it)), "")
    rolled = re.search(_DICE + (r" (?:round|раунд)" if "rounds" in takes else ""), words) or re.search(_DICE, aside)
    dice = (int(rolled[2]),) * int(rolled[1] or 1) if rolled and takes & {"dice", "rounds"} else ()
    harms = (
        tuple(it for it in harms_mentioned(title) or harms_mentioned(detail) if it in MARKS)[:1]
        if "harms" in takes
        else ()
    )
    if edge.id == "breath" and not dice and detail:
        return Reading(doubts=(phrase("no-damage"),))
    if dice and rolled and re.match(r" ?\+ ?[0-9]", rolled.string[rolled.end() :]):
        doubts.append(phrase("other-numbers", name=edge.name))
    lacking = {"poison": not sort, "rounds": not dice, "harms": not (harms and dice) or value is None}
    doubts += [phrase("usual-parameters")] * any(lacking.get(it) for it in takes)
    return _taken(edge, Parameters(harms, sort, dice, value), *doubts)
