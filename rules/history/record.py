"""A fight's record: each entry since its initiative, with how things stood on either side of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from rules.catalogue.catalogue import Catalogue, shipped
from rules.derived.entries_used import entries_used, gear_ids, with_entries_named
from rules.dice.sources import RollKey
from rules.engine.entry import Entry, Outcome
from rules.state.campaign import Campaign
from rules.state.encounter import Stage

K = TypeVar("K")
V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class Recorded:
    """`before` is the last entry's `after`, unless something was changed meanwhile on another screen."""

    number: int
    entry: Entry
    before: Campaign
    after: Campaign

    @classmethod
    def of(cls, outcome: Outcome, number: int = 0) -> "Recorded":
        return cls(number, outcome.entry, outcome.before, outcome.campaign)


@dataclass(frozen=True, slots=True)
class Record:
    encounter: str
    entries: tuple[Recorded, ...]

    @property
    def opening(self) -> Campaign:
        return self.entries[0].before

    def answers_to(self, number: int) -> list[Entry]:
        """The later entries that answered what this one asked, and what those asked in turn."""
        answers, waiting = list[Entry](), set[RollKey]()
        for recorded in (it for it in self.entries if it.number >= number):
            entry = recorded.entry
            if entry.answers in waiting:
                answers.append(entry)
                waiting = waiting - {entry.answers} | set(entry.asked)
            elif recorded.number == number:
                waiting = set(entry.asked)
            if not waiting:
                break
        return answers

    def as_it_stands(self, present: Campaign) -> Campaign:
        """A finished fight stands as it ended, whatever has befallen its heroes since."""
        ends = (it.after for it in self.entries if it.after.encounters[self.encounter].stage is Stage.FINISHED)
        return next(ends, present)


def fights_part(recorded: Recorded, last: Campaign | None) -> Recorded:
    """With only the fight's own part of the campaign on either side, which is what a record stores.

    That is its figures, whoever else its entries have named or changed, and what these refer to. `last` is the part
    after the entry before; nothing leaves the part while it is in the campaign.
    """
    before, after, encounter = recorded.before, recorded.after, recorded.entry.encounter or ""
    last = last or Campaign()
    checks = {**_only(after.checks, _changed(before.checks, after.checks)), **_only(before.checks, last.checks)}
    checks |= {key: it for key, it in before.checks.items() if it.encounter == encounter}
    cast = [
        *last.characters,
        *before.encounters[encounter].figures,
        *_changed(before.characters, after.characters),
        *(named.id for event in recorded.entry.events for named in event.figures),
        getattr(recorded.entry.command, "who", ""),  # the foe of whom a copy is placed
        *(roller.who.id for check in checks.values() for roller in check.rollers),
    ]
    among = set(cast)
    loans = {**before.loans, **after.loans}
    loans = {
        key: it for key, it in loans.items() if key in last.loans or not among.isdisjoint((it.lender, it.borrower))
    }
    cast += [who for loan in loans.values() for who in (loan.lender, loan.borrower) if who]
    trances = (it.trance.casting.id for it in before.encounters[encounter].figures.values() if it.trance)
    divinations = [*last.divinations, *trances, *_changed(before.divinations, after.divinations)]
    inscriptions = [*last.inscriptions, *_changed(before.inscriptions, after.inscriptions)]

    def part(whole: Campaign, earlier: Campaign) -> Campaign:
        characters = _only(whole.characters, cast)
        questions = {
            key: it
            for key, it in whole.questions.items()
            if it.encounter == encounter or among.intersection(it.waiting)
        }
        return Campaign(
            hour=whole.hour,
            options=whole.options,
            catalogue=_entries_of(whole, encounter, _changed(earlier.characters, characters), earlier.catalogue),
            characters=characters,
            loans=_only(whole.loans, sorted(loans)),
            encounters={encounter: whole.encounters[encounter]},
            questions=questions,
            inscriptions=_only(whole.inscriptions, sorted(inscriptions)),
            divinations=_only(whole.divinations, sorted(divinations)),
            subjects=_only(whole.subjects, sorted({*last.subjects, *(it.subject for it in checks.values())})),
            checks=_only(whole.checks, sorted(checks)),
            tasks=whole.tasks,
        )

    first = part(before, last)
    return Recorded(recorded.number, recorded.entry, first, part(after, first))


def _changed(one: Mapping[K, V], other: Mapping[K, V]) -> list[K]:
    others = () if one is other else (key for key in {**one, **other} if one.get(key) is not other.get(key))
    return [key for key in others if one.get(key) != other.get(key)]


def _only(values: Mapping[K, V], keys: Iterable[K]) -> dict[K, V]:
    return {key: values[key] for key in keys if key in values}


def _entries_of(whole: Campaign, encounter: str, changed: Iterable[str], earlier: Catalogue) -> Catalogue:
    """Own entries in use, and the shipped gear too: its price and Durability show in exports and posts."""
    catalogue, lying = whole.catalogue, tuple(it.item for it in whole.encounters[encounter].ground)
    used = {*earlier.own, *earlier.as_shipped, *(("gear", gear) for gear in gear_ids(lying))}
    for character in _only(whole.characters, changed).values():
        used |= entries_used(character, catalogue)
    own = _only(catalogue.own, with_entries_named(used, catalogue))
    gear = _only(shipped(), sorted(key for key in used if key[0] == "gear" and key not in own))
    return earlier if (own, gear) == (earlier.own, earlier.as_shipped) else Catalogue(own.values(), gear.values())
