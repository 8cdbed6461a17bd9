"""What a post tells: its errata, a line for each turn with the GM's own words among them, and the dice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise

from gui.language import tr
from gui.posts.turn_line import turn_line
from gui.wording.log import lines_of
from rules.core.facts import Named
from rules.events.rulings import Erratum, Posted
from rules.history.players_view import players_events
from rules.history.record import Recorded
from rules.history.turns import is_posting, turns_in
from rules.state.encounter import OwnWords
from rules.state.event import Event


@dataclass(frozen=True, slots=True)
class Story:
    lines: tuple[str, ...] = ()
    dice: tuple[str, ...] = ()
    headings: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Teller:
    called: Callable[[Named], Named]
    for_players: bool

    def story(self, record: Sequence[Recorded], start: int, unposted: OwnWords | None) -> Story:
        """Of the entries from `start`. Each earlier post among them has the words that the GM gave it."""
        ends = [at + 1 for at in range(start, len(record)) if is_posting(record[at])]
        lines, dice, headings = list[str](), list[str](), set[str]()
        for first, end in pairwise((start, *ends, len(record))):
            part = self._part(record[first:end], record[:first], headings, errata=first == start)
            posted = (
                it.words for recorded in record[first:end] for it in recorded.entry.events if isinstance(it, Posted)
            )
            words = next(posted, unposted)
            lines += with_own_words(part.lines, words) if words else part.lines
            dice += part.dice
            headings |= part.headings
        return Story(tuple(lines), tuple(dice), frozenset(headings))

    def _part(
        self, entries: Sequence[Recorded], earlier: Sequence[Recorded], headed: set[str], *, errata: bool
    ) -> Story:
        """Errata are told only to those who read the old lines: after the whole fight they would say nothing new."""
        lines, dice, headings = list(self._errata(entries) if errata and earlier else ()), list[str](), set[str]()
        for turn in turns_in(entries, earlier):
            events = self._seen(turn.events)
            heading = tr("Round {round}", round=turn.round)
            if line := self._line(turn.who, events):
                if turn.round and heading not in headed | headings:
                    lines.append(heading)
                    headings.add(heading)
                lines.append(line)
            dice += (
                f"{it.head} — {'; '.join(it.details)}" if it.details else it.head
                for it in lines_of(events)
                if it.details or it.code in ("initiative", "initiative-foes")
            )
        return Story(tuple(lines), tuple(dice), frozenset(headings))

    def _errata(self, entries: Sequence[Recorded]) -> Iterator[str]:
        changed: dict[object, tuple[Erratum, Erratum]] = {}
        for erratum in (it for recorded in entries for it in recorded.entry.events if isinstance(it, Erratum)):
            key = erratum.round, erratum.who and erratum.who.id
            changed[key] = changed.get(key, (erratum,))[0], erratum  # of two corrections, only the outcome is told
        for first, last in changed.values():
            was, now = self._line(first.who, self._seen(first.was)), self._line(last.who, self._seen(last.now))
            if was and now and was != now:
                yield tr("Erratum, round {round}. Was: {was} Now: {now}", round=last.round, was=was, now=now)
            elif was != now and now:
                yield tr("Erratum, round {round}. Added: {now}", round=last.round, now=now)
            elif was != now:
                yield tr("Erratum, round {round}. Struck out: {was}", round=last.round, was=was)

    def _seen(self, events: Iterable[Event]) -> list[Event]:
        return [it.with_figures(self.called) for it in (players_events(events) if self.for_players else events)]

    def _line(self, who: Named | None, events: Sequence[Event]) -> str:
        return turn_line(who and self.called(who), events)


def with_own_words(lines: Sequence[str], words: OwnWords) -> list[str]:
    """The GM's edits, made again to these lines, which may have grown or been corrected since he made them."""
    blocks = SequenceMatcher(None, words.given, lines, autojunk=False).get_matching_blocks()
    place = {old + at: new + at for old, new, size in blocks for at in range(size)}
    struck, added = set[int](), dict[int, list[str]]()
    for change, first, end, own, own_end in SequenceMatcher(
        None, words.given, words.written, autojunk=False
    ).get_opcodes():
        if change != "equal":
            struck |= {place[old] for old in range(first, end) if old in place}
            before = max((place[old] + 1 for old in range(end) if old in place), default=0)
            added.setdefault(before, []).extend(words.written[own:own_end])
    kept = ([] if at in struck else [line] for at, line in enumerate(lines))
    return [it for at, line in enumerate((*kept, [])) for it in (*added.get(at, ()), *line)]
