"""One turn in one line: `Helgi (F5) — Raider 2: Wild Attack, on the shield. Durability 14 → 5.`"""

import re
from collections.abc import Sequence

from gui.language import later, tr
from gui.wording.log import entry_summary, headline
from gui.wording.numbers import REASONS, capital
from gui.wording.terms import say, term
from rules.core.facts import Named
from rules.engine.commands import FigureCommand
from rules.engine.entry import Entry
from rules.engine.rerolls import AGAIN
from rules.events.attacks import Attacks, Lands, ShieldFacesAway, StrikesAgain, Touched
from rules.events.sheet import CharacterRevised, Described
from rules.events.sight import ComesIntoView, Sighted
from rules.events.turns import MoveCutShort, Moves, TurnEnds, Turns
from rules.state.event import Audience, Event

_WAYS = {"throw": later("a throw"), "shot": later("a shot")}
_BANDS = {
    "miss": later("a miss"),
    "shield": later("on the shield"),
    "body": later("to the body"),
    "raise": later("to the body, with a raise"),
}
# Of the figure who is being attacked, and so needs no naming.
_HARM = {
    "no-effect": later("Unharmed"),
    "shaken": later("Shaken"),
    "wounds-wait": later("Shaken, %n wound(s) waiting"),
    "wounded": later("Takes %n wound(s)"),
    "out": later("Out of the fight"),
    "shield-damaged": later("Durability {before} → {after}"),
    "shield-split": later("The shield is split"),
    "stuck": later("{item} sticks in it"),
}
# What the dice, the map or the rest of the line show well enough.
_UNTOLD = ("turn-begins", "settles", "phase-", "initiative-called", "runs", "posted", "words-kept")
_BOOKKEEPING = (Described, CharacterRevised)  # a nick, a portrait or a standing order is no part of the story


def turn_line(who: Named | None, events: Sequence[Event]) -> str:
    """Empty if there is nothing to tell."""
    line = _Line(who)
    for event in events:
        if (
            (not event.roll or event.code == "contest-of")
            and event.audience is not Audience.NOBODY
            and not event.code.startswith(_UNTOLD)
            and not isinstance(event, _BOOKKEEPING)
        ):
            line.add(event)
    return line.text()


def entry_line(entry: Entry) -> str:
    """What a figure did with dice, as a post would tell it. Any other entry is short in the log's own words."""
    actor = entry.command.who if isinstance(entry.command, FigureCommand) else None
    who = next((named for event in entry.events for named in event.figures if named.id == actor), None)
    rolled = any(event.roll for event in entry.events)
    return (turn_line(who, entry.events) if who and rolled else "") or entry_summary(entry)


class _Line:
    def __init__(self, who: Named | None) -> None:
        self._who = who
        self._sentences: list[str] = []
        self._opens_on: Named | None = None  # his target, if the turn opens with an attack
        self._struck: Named | None = None
        self._blow = 0  # which sentence tells of the attack on him
        self._of_another = False  # from then on a bare "is Shaken" would be taken for that one's
        self._cell, self._joint = "", ": "
        self._came_to = ""  # where he came into view, which need not be told twice
        self._sighted: list[str] = []  # told last, so as not to part him from his deed
        self._least: Event | None = None  # told only if he does nothing else

    def add(self, event: Event) -> None:
        match event:
            case Moves(end=cell) | MoveCutShort(cell=cell) if self._is_his(event.who):
                self._cell = cell
            case Sighted() if self._who:
                self._sighted.append(headline(event))
            case ComesIntoView(cell=cell) if self._is_his(event.who):
                self._came_to = cell
                self._tell(event)
            case Turns():
                self._least = event
            case TurnEnds():
                self._least = self._least or event
            case Attacks() | StrikesAgain():
                self._attack(event)
            case ShieldFacesAway() if self._struck and self._struck.id == event.target.id:
                self._go_on(tr("the shield faces away"))
            case Lands(band=band) if self._struck and self._struck.id == event.target.id:
                self._go_on(tr(_BANDS[band]))
            case Lands(band=band):  # the attack was begun in an earlier post
                self._open(event.who, event.target, [tr(_BANDS[band])], free=not self._is_his(event.who))
            case _ if event.code in _HARM and self._struck and self._struck.id == next(event.figures).id:
                self._sentences.append(say(_HARM, event))
            case Touched() if self._struck:
                self._go_on(tr("a touch"))
            case _ if event.roll and event.roll.ask.name.endswith(AGAIN):
                pass
            case _:
                self._tell(event)

    def _is_his(self, named: Named) -> bool:
        return bool(self._who and self._who.id == named.id)

    def _attack(self, event: Attacks | StrikesAgain) -> None:
        if isinstance(event, StrikesAgain):
            self._open(event.who, event.target, [], free=False)
            return
        manner = [tr("a Wild Attack")] * event.wild + [term(REASONS, f"called-{event.called}")] * bool(event.called)
        way = [tr(_WAYS[event.way])] if event.way in _WAYS else []
        self._open(event.who, event.target, way + manner, free=event.way == "free")

    def _open(self, who: Named, target: Named, how: list[str], *, free: bool) -> None:
        self._struck, self._of_another = target, True
        if free or not self._who:
            opening = tr("Free attack, {who} — {target}:", who=who.name, target=target.name)
        elif self._sentences:
            opening = tr("Attack — {target}:", target=target.name)
        else:
            self._opens_on, opening = target, ""
        self._blow = len(self._sentences)
        self._sentences.append(opening)
        for words in how:
            self._go_on(words)

    def _go_on(self, words: str) -> None:
        so_far = self._sentences[self._blow]
        self._sentences[self._blow] = f"{so_far}{' ' if so_far.endswith(':') else ', ' if so_far else ''}{words}"

    def _tell(self, event: Event) -> None:
        """In the log's own sentence, so that a new kind of event needs no words here."""
        sentence, name = headline(event), self._who.name if self._who else ""
        others = [named for named in event.figures if not self._is_his(named)]
        on_another = f"{name} → {others[0].name}: " if others else ""
        if name and on_another and not self._sentences and sentence.startswith(on_another):
            self._opens_on, sentence = others[0], sentence.removeprefix(on_another)
        elif name and not (others or self._of_another) and (start := re.match(f"{re.escape(name)}:? ", sentence)):
            self._joint = self._joint if self._sentences else start[0].removeprefix(name)
            sentence = capital(sentence[start.end() :]) if self._sentences else sentence[start.end() :]
        self._sentences.append(sentence)
        self._of_another |= bool(others)

    def text(self) -> str:
        return " ".join(filter(None, (self._deeds(), *(f"{it}." for it in self._sighted))))

    def _deeds(self) -> str:
        awaited = tr("the roll is awaited")
        sentences = (f"{it} {awaited}".strip() if not it or it.endswith(":") else it for it in self._sentences)
        told = " ".join(it if it.endswith((".", "!", "?")) else f"{it}." for it in sentences)
        if not self._who:
            return told
        name = f"{self._who.name} ({self._cell})" if self._cell not in ("", self._came_to) else self._who.name
        if told:
            return f"{name} — {self._opens_on.name}: {told}" if self._opens_on else name + self._joint + told
        if self._cell:
            return tr("{who} moves to {cell}.", who=self._who.name, cell=self._cell)
        if isinstance(self._least, TurnEnds):
            return tr("{who} lets the turn pass.", who=name)
        return f"{headline(self._least)}." if self._least else ""
