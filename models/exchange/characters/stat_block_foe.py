"""A stat block as a foe who fights with its printed numbers. All of its text stays in his notes."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from models.exchange.characters.arrival import Account, Arrival
from models.exchange.characters.stat_blocks.abilities import read_ability
from models.exchange.characters.stat_blocks.block import Section, StatBlock, Stretch
from models.exchange.characters.stat_blocks.features import read_edge, read_hindrance, read_power
from models.exchange.characters.stat_blocks.fitting import Fitting
from models.exchange.characters.stat_blocks.gear import read_gear
from models.exchange.characters.stat_blocks.kinds import kind_of
from models.exchange.characters.stat_blocks.readings import Carried, Live, Name, Number, Reading, Taken, Trait
from models.exchange.characters.stat_blocks.traits import read_attribute, read_number, read_skill
from models.exchange.text import shown_name
from rules.catalogue.catalogue import ATTRIBUTES, Catalogue
from rules.catalogue.entries import Entry, Gear
from rules.catalogue.names import folded
from rules.catalogue.versions import is_version, original
from rules.core.facts import phrase
from rules.core.values import replace
from rules.dice.die import D4, Die
from rules.sheet.roster import Newcomer
from rules.shop.trade import new_items
from rules.state import pack
from rules.state.character import Build, Character, Flaw, KnownPower, Role, starting_bennies

_LONGEST_NAME, _LONGEST_ENTRY = 120, 2000
_MOST_ITEMS = 1000
_NOTHING = ("none", "na", "нет", "varies")


def foe_from(block: StatBlock, catalogue: Catalogue, source: Path) -> Arrival:
    dice = (
        it
        for stretch in block.stretches
        if stretch.section is Section.ATTRIBUTES
        for it in read_attribute(stretch.words).live
    )
    strength = next((it.die for it in dice if isinstance(it, Trait) and it.id == "strength"), D4)
    readings = list(_once_each([_read(stretch, catalogue, strength) for stretch in block.stretches]))
    live = [it for reading in readings for it in reading.live]
    names = [it.name for it in live if isinstance(it, Name)]
    entries: list[Entry] = [
        it.gear if isinstance(it, Carried) else it.edge for it in live if isinstance(it, Carried | Taken)
    ]
    entries = [entry for entry in entries if is_version(entry.id)]
    known = catalogue.as_seen_with(entries)
    character = Character(
        "",
        names[0] if names else shown_name(source.with_suffix("")),
        Role.FOE,
        notes=block.text,
        build=_build(live, known, wild_card=block.wild_card),
        bennies=starting_bennies(wild_card=block.wild_card, in_party=False),
    )
    fitting = Fitting(_with_gear(character, live, known), known, live)
    fitting.fit()
    doubts = [phrase("no-name")] * (not names)
    doubts += [
        phrase("attribute-missing", name=name)
        for it, name in ATTRIBUTES.items()
        if it not in character.build.attributes
    ]
    newcomer = Newcomer(fitting.character, entries=tuple(dict.fromkeys([*entries, *fitting.entries])))
    return Arrival(newcomer, account=Account(block, tuple(readings), (*doubts, *fitting.doubts), source))


def _read(stretch: Stretch, catalogue: Catalogue, strength: Die) -> Reading:
    words = stretch.words
    if stretch.section is Section.NAME:
        reading = Reading((Name(words.strip(" .:,—–-")[:_LONGEST_NAME]),))
    elif stretch.section in (Section.NOTES, Section.LABEL) or len(words) > _LONGEST_ENTRY or folded(words) in _NOTHING:
        reading = Reading()
    else:
        reading = _entry(stretch.section, words, catalogue, strength)
    return replace(reading, doubts=(phrase(stretch.doubt), *reading.doubts)) if stretch.doubt else reading


def _entry(section: Section, words: str, catalogue: Catalogue, strength: Die) -> Reading:
    """Books list things under the wrong label, so what a section's own reader does not know is tried as an ability."""
    points = read_number(words, ("power-points",))
    match section:
        case Section.ATTRIBUTES:
            return read_attribute(words)
        case Section.NUMBERS:
            return read_number(words) or read_power(words, catalogue) or Reading(doubts=(phrase("no-number"),))
        case Section.POWERS:
            own = points or read_power(words, catalogue)
        case Section.SKILLS:
            own = read_skill(words, catalogue)
            return own or read_ability(words, catalogue, strength) or Reading(doubts=(phrase("no-skill-die"),))
        case Section.EDGES:
            own = points or read_edge(words, catalogue) or read_hindrance(words, catalogue)
        case Section.HINDRANCES:
            own = read_hindrance(words, catalogue)
        case Section.GEAR:
            own = read_gear(words, catalogue, strength)
        case _:
            own = Reading()
    return own or read_ability(words, catalogue, strength)


def _once_each(readings: Sequence[Reading]) -> Iterator[Reading]:
    """The first value of a trait or a number stands."""
    seen: dict[tuple[type, str], Live] = {}
    for reading in readings:
        keyed = {
            it: (type(it), it.id if isinstance(it, Trait) else it.key if isinstance(it, Number) else "")
            for it in reading.live
            if isinstance(it, Trait | Number | Name)
        }
        again = [it for it, key in keyed.items() if seen.setdefault(key, it) != it]
        kept = tuple(it for it in reading.live if it not in again)
        yield replace(reading, live=kept, doubts=(*reading.doubts, phrase("stated-twice"))) if again else reading


def _build(live: Sequence[Live], catalogue: Catalogue, *, wild_card: bool) -> Build:
    dice = {it.id: it.die for it in live if isinstance(it, Trait)}
    numbers = {it.key: it.value for it in live if isinstance(it, Number)}
    printed = {key: numbers[key] for key in ("pace", "parry", "toughness") if key in numbers}
    taken = [it for it in live if isinstance(it, Taken)]
    # An ability may be named beside a weapon, and then given with its parameters.
    fullest = {it.edge.id: it for it in sorted(taken, key=lambda it: len(it.choice))}
    taken = [fullest[it.edge.id] if it.edge.takes and it.edge.repeat == "never" else it for it in taken]
    edges = [_edge_id(it, live, catalogue) for it in taken]
    # An Edge may be listed, and then described with other numbers.
    versioned = {original(it) for it in edges if is_version(it)}
    return Build(
        wild_card=wild_card,
        attributes={it: dice[it] for it in ATTRIBUTES if it in dice},
        skills={trait: die for trait, die in dice.items() if trait not in ATTRIBUTES},
        edges=tuple(it for it in dict.fromkeys(edges) if it not in versioned),
        hindrances=tuple({it.id: it for it in live if isinstance(it, Flaw)}.values()),
        powers=tuple({it.id: it for it in live if isinstance(it, KnownPower)}.values()),
        printed=printed | ({"armor": numbers.get("armor", 0)} if "toughness" in printed else {}),
    )


def _edge_id(taken: Taken, live: Sequence[Live], catalogue: Catalogue) -> str:
    choice = taken.choice
    if taken.edge.choice == "weapon":
        carried = (it for it in live if isinstance(it, Carried))
        his = (
            it.gear.id for it in carried if folded(choice) in map(folded, (it.name, it.gear.name.en, it.gear.name.ru))
        )
        choice = original(next(his, None) or catalogue.find(Gear, choice) or kind_of(choice) or choice)
    return f"{taken.edge.id}:{choice}" if choice else taken.edge.id


def _with_gear(character: Character, live: Sequence[Live], catalogue: Catalogue) -> Character:
    """A beast bites before it spits, whichever is printed first."""
    carried = [it for it in live if isinstance(it, Carried)]
    carried.sort(key=lambda it: bool(it.gear.natural and it.gear.weapon and it.gear.weapon.shoots))
    ids = count(1)
    items = [
        replace(item, name=it.name)
        for it in carried
        for item in new_items(it.gear, it.count, it.gear.cost, ids.__next__)
    ]
    return pack.fill_hands(replace(character, items=tuple(items[:_MOST_ITEMS])), catalogue)
