"""What the players may read of a fight: nothing of hidden figures, and no foe's traits, Toughness or Bennies."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gui.language import number
from gui.wording.events import RULINGS
from gui.wording.log import Line, against_text, lines_of, roll_name, roll_text
from rules.core.facts import Phrase
from rules.derived.scene import Scene
from rules.engine.play import CORRECTED, OVERRULED, Event
from rules.state.encounter import Side

# Not "placed": a figure is placed first and hidden afterwards.
_OPEN_RULINGS = ("removed", "benny-awarded", "bennies-awarded", "light-set", "border-door", "border-open-door")
_ABOUT_BENNIES = (
    *("benny-awarded", "gains-benny", "shares-benny", "luck", "bad-luck", "no-luck"),
    *("declares", "declaration-used", "declaration-withdrawn", "earlier-roll-kept"),
)


def names_any(what: Phrase, names: Iterable[str]) -> bool:
    """A fact may be one name, or a list of them."""
    facts = [f", {fact}, " for fact in what.facts.values() if isinstance(fact, str)]
    return any(f", {name}, " in fact for name in names for fact in facts)


def players_lines(events: Iterable[Event], before: Scene, after: Scene) -> list[Line]:
    """One entry of the record. A figure that it reveals is no longer a secret."""
    scenes = {who: scene for scene in (before, after) for who in scene.encounter.figures}
    figures = [(scene.name(who), scene.figure(who)) for who, scene in scenes.items()]
    hidden = [name for name, figure in figures if figure.hidden]
    foes = [name for name, figure in figures if figure.side is Side.FOES]
    party = {figure.id for _, figure in figures if figure.side is Side.PARTY}

    def dice(event: Event) -> str:
        assert event.roll
        if event.against and event.what.facts.get("target") in foes:
            # Parry's parts would give away his Fighting die.
            bare = against_text(event.what.code, event.against, spelt=False)
            met = [] if event.what.code == "damage" else [bare]
        else:
            met = [against_text(event.what.code, event.against)] if event.against else []
        if event.roll.ask.roller in party:
            return " · ".join((roll_text(replace(event, against=None)), *met))
        return " · ".join((f"{roll_name(event.roll.ask)} {number(event.roll.total)}", *met))

    return lines_of(_open_events(events, hidden, foes), dice)


def _open_events(events: Iterable[Event], hidden: list[str], foes: list[str]) -> Iterator[Event]:
    for event in events:
        code, of_a_foe = event.what.code, event.what.facts.get("who") in foes
        ruling = code.startswith((OVERRULED, CORRECTED)) or (code in RULINGS and code not in _OPEN_RULINGS)
        by_the_gm = event.roll is not None and event.roll.ask.roller == "gm"
        if ruling or by_the_gm or names_any(event.what, hidden) or (of_a_foe and code in _ABOUT_BENNIES):
            continue
        yield Event(Phrase("unshaken", event.what.facts)) if of_a_foe and code == "unshaken-by-benny" else event


def without_hidden(scene: Scene) -> Scene:
    figures = {who: figure for who, figure in scene.encounter.figures.items() if not figure.hidden}
    return scene.with_figures(figures)
