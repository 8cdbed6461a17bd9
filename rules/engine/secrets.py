"""Deciding, as an event happens, what of it the players may not see."""

from collections.abc import Iterator, Mapping

from rules.board.terrain import Border
from rules.core.values import replace
from rules.events.damage import UnshakenByBenny
from rules.events.rolls import RollForDamage
from rules.events.rulings import BorderSet
from rules.state.campaign import Campaign
from rules.state.encounter import Figure, Side
from rules.state.event import Audience, Event, Secret


def figures_around(before: Campaign, after: Campaign, encounter: str | None) -> dict[str, Figure]:
    """Those on the board on either side of one command. One whom it reveals is no longer a secret."""
    boards = (campaign.encounters.get(encounter or "") for campaign in (before, after))
    return {who: figure for board in boards if board for who, figure in board.figures.items()}


def with_secrets(event: Event, figures: Mapping[str, Figure]) -> Event:
    secrets = (Secret.ALL,) if _is_secret(event, figures) else tuple(_secret_parts(event, figures))
    return replace(event, secrets=secrets) if secrets != event.secrets else event


def _is_foe(event: Event, fact: str, figures: Mapping[str, Figure]) -> bool:
    named = getattr(event, fact, None)
    return bool(named and named.id in figures and figures[named.id].side is Side.FOES)


def _is_secret(event: Event, figures: Mapping[str, Figure]) -> bool:
    if isinstance(event, BorderSet):
        return event.border not in (Border.DOOR, Border.OPEN_DOOR)
    return (
        event.audience in (Audience.GM, Audience.NOBODY)
        or Secret.ALL in event.secrets  # as in a secret check
        or (event.audience is Audience.PARTYS_OWN and _is_foe(event, "who", figures))
        or any(named.id in figures and figures[named.id].hidden for named in event.figures)
    )


def _secret_parts(event: Event, figures: Mapping[str, Figure]) -> Iterator[Secret]:
    roller = figures.get(event.roll.ask.roller) if event.roll else None
    if event.roll and not (roller and roller.side is Side.PARTY):
        yield Secret.DICE
    if event.against and _is_foe(event, "target", figures):
        yield Secret.AGAINST if isinstance(event, RollForDamage) else Secret.AGAINST_PARTS
    if isinstance(event, UnshakenByBenny) and _is_foe(event, "who", figures):
        yield Secret.BENNY
