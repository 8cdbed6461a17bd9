"""A fight's record as today's rules and shipped entries would have it. No correction bears on that, so it is kept."""

from collections.abc import Iterator
from functools import cache

from rules.catalogue.catalogue import Catalogue, shipped
from rules.core.values import replace
from rules.history.record import Record, Recorded
from rules.history.rerun import Rerun, rerun
from rules.state.campaign import Campaign


class Today:
    def __init__(self, record: Record, present: Campaign) -> None:
        self.record, self.present = record, present
        self._added = [entry for key, entry in present.catalogue.own.items() if key not in shipped()]
        self._catalogue = cache(lambda then: Catalogue([*self._added, *then.own.values()]))
        self._states: dict[int, Campaign] = {}  # by the id of a state that the record holds
        self._played: dict[int, Rerun] = {}  # by an entry's number
        self._as_recorded: dict[int, bool] = {}  # likewise

    def restated(self, recorded: Recorded) -> Recorded:
        """With today's shipped entries on either side. New ids and throws go on from the present, to repeat none."""
        return Recorded(recorded.number, recorded.entry, self._state(recorded.before), self._state(recorded.after))

    def _state(self, stored: Campaign) -> Campaign:
        if id(stored) not in self._states:
            named = replace(stored, name=self.present.name, seed=self.present.seed)
            catalogue = self._catalogue(stored.catalogue)
            self._states[id(stored)] = replace(with_counters(named, self.present), catalogue=catalogue)
        return self._states[id(stored)]

    def played(self, restated: Recorded, counters: Campaign) -> Rerun:
        """An entry played again uncorrected. Any new id or throw is the next after those of `counters`."""
        number, entry, before = restated.number, restated.entry, restated.before
        if number not in self._played:
            self._played[number] = rerun(before, number, entry)
        outcome = self._played[number].outcome
        needs_none = outcome and _counters(outcome.campaign) == _counters(before)
        if needs_none or _counters(counters) == _counters(before):
            return self._played[number]
        return rerun(with_counters(before, counters), number, entry)

    def goes_as_recorded(self, restated: Recorded) -> bool:
        """Whether today's rules tell and do just what the record has, with no new id or throw."""
        if restated.number not in self._as_recorded:
            outcome = self.played(restated, self.present).outcome
            recorded = restated.entry.events, restated.after
            self._as_recorded[restated.number] = bool(outcome and (outcome.events, outcome.campaign) == recorded)
        return self._as_recorded[restated.number]

    def playing_ahead(self) -> Iterator[object]:
        """Each entry, before a correction asks for it. The last come first, since every correction needs them."""
        entries = (it for it in reversed(self.record.entries) if it.entry.command)
        return (self.goes_as_recorded(self.restated(it)) for it in entries)


def _counters(campaign: Campaign) -> object:
    return campaign.next_id, campaign.throws


def with_counters(campaign: Campaign, other: Campaign) -> Campaign:
    return replace(campaign, next_id=other.next_id, throws=other.throws)
