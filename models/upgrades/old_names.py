"""Finding the figures that format 1's events know only by name, and with them the events' secrets."""

from rules.core.facts import Named
from rules.core.values import replace
from rules.engine.play import Answer
from rules.engine.secrets import figures_around, with_secrets
from rules.history.record import Recorded
from rules.state.encounter import Side


def with_ids(recorded: Recorded) -> Recorded:
    entry, before, after = recorded.entry, recorded.before, recorded.after
    figures, command = figures_around(before, after, entry.encounter), entry.command
    question = before.questions.get(command.question) if isinstance(command, Answer) else None
    involved = [*(question.waiting if question else ()), *(getattr(command, it, None) for it in ("who", "target"))]
    # Of namesakes, the one whom the entry was about; or else one in sight, and a foe, whose secrets are then kept.
    on_board = sorted(figures, key=lambda who: (figures[who].hidden, figures[who].side is Side.PARTY))
    likely = [who for who in (*involved, *on_board) if isinstance(who, str)]
    called = [
        *(question.step.about.figures if question else ()),  # he may have been renamed while the roll waited
        *(it.characters[who].named for who in likely for it in (after, before) if who in it.characters),
    ]

    def found(named: Named) -> Named:
        anyone = (character.named for it in (after, before) for character in it.characters.values())
        alike = (it for group in (called, anyone) for it in group if it.name == named.name)
        return named if named.id else next(alike, named)

    events = (event.with_figures(found) for event in entry.events)
    stamped = tuple(with_secrets(event, figures) if entry.encounter else event for event in events)
    return replace(recorded, entry=replace(entry, events=stamped))
