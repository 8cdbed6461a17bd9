"""What a post tells: its errata, a line for each turn with the GM's own words among them, and the dice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise

from gui.language import tr
from gui.posts.turn_line import turn_line
from gui.wording.log import lines_of
from rules.core.facts import Named
from rules.core.values import replace
from rules.events.rulings import Erratum, Posted
from rules.history.players_view import players_events, players_turn
from rules.history.record import Recorded
from rules.history.turns import ToldTurn, is_posting, turns_in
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
        lines, dice, headings = list[str](), list[str](), set[str]()
        for erratum in _errata(entries, earlier) if errata and earlier else ():
            if line := self._erratum_line(erratum):
                lines.append(line)
                dice += dice_lines(self._seen(erratum.now))
        for turn in turns_in(entries, earlier):
            heading = tr("Round {round}", round=turn.round)
            if told := self._lines(turn.who, turn.events):
                if turn.round and heading not in headed | headings:
                    lines.append(heading)
                    headings.add(heading)
                lines += told
            dice += dice_lines(self._seen(turn.events))
        return Story(tuple(lines), tuple(dice), frozenset(headings))

    def _erratum_line(self, erratum: Erratum) -> str:
        """Empty if the turn reads as it did."""
        was, now = (" ".join(self._lines(erratum.who, events)) for events in (erratum.was, erratum.now))
        if was == now:
            return ""
        if not now:
            return tr("Erratum, round {round}. Struck out: {was}", round=erratum.round, was=was)
        if not was:
            return tr("Erratum, round {round}. Added: {now}", round=erratum.round, now=now)
        return tr("Erratum, round {round}. Was: {was} Now: {now}", round=erratum.round, was=was, now=now)

    def _seen(self, events: Iterable[Event]) -> list[Event]:
        return self._worded(players_events(events) if self.for_players else events)

    def _worded(self, events: Iterable[Event]) -> list[Event]:
        return [it.with_figures(self.called) for it in events]

    def _lines(self, who: Named | None, events: Sequence[Event]) -> list[str]:
        """One, unless he is in sight for only a part of his turn."""
        parts = players_turn(who, events) if self.for_players else [(who, list(events))]
        return [line for doer, told in parts if (line := turn_line(doer and self.called(doer), self._worded(told)))]


def dice_lines(events: Iterable[Event]) -> Iterator[str]:
    for line in lines_of(events):
        if line.details:
            yield f"{line.head} — {'; '.join(line.details)}"
        elif line.code in ("initiative", "initiative-foes"):
            yield line.head


def _errata(entries: Sequence[Recorded], earlier: Sequence[Recorded]) -> list[Erratum]:
    """In the order of the turns. Of two corrections of one turn, only the outcome is told."""

    def whose(turn: Erratum | ToldTurn) -> object:
        return turn.round, turn.who and turn.who.id

    found: list[Erratum] = []
    for erratum in (it for recorded in entries for it in recorded.entry.events if isinstance(it, Erratum)):
        # A figure may have two lines in a round: his turn, and what he did in the other side's phase.
        if former := next((it for it in found if whose(it) == whose(erratum) and it.now == erratum.was), None):
            found.remove(former)
        found.append(replace(erratum, was=former.was) if former else erratum)
    order = [whose(turn) for turn in turns_in(earlier)] if found else []
    return sorted(found, key=lambda it: (it.round, [*order, whose(it)].index(whose(it))))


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
