"""What the players may know. The post, the picture and their window all draw this, and decide nothing themselves."""

from collections.abc import Iterable, Iterator

from rules.core.sums import Part, Sum
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask, Roll
from rules.engine.secrets import with_secrets
from rules.events.damage import Unshaken, UnshakenByBenny
from rules.state.encounter import Side
from rules.state.event import Event, Secret
from rules.state.question import Question

KEPT_SECRET = "secret"
"""The reason of a part that stands for those which the players may not see."""


def players_events(events: Iterable[Event]) -> Iterator[Event]:
    """With the secrets that were marked as they happened taken out."""
    for event in events:
        if Secret.ALL in event.secrets:
            continue
        if isinstance(event, UnshakenByBenny) and Secret.BENNY in event.secrets:
            event = Unshaken(who=event.who)
        if event.roll and Secret.DICE in event.secrets:
            ask = event.roll.ask
            event = replace(event, roll=Roll(Ask(*ask.key, (), ask.count, trait=ask.trait), bare=event.roll.total))
        if Secret.AGAINST in event.secrets:
            event = replace(event, against=None)
        if event.against and event.against.parts and Secret.AGAINST_PARTS in event.secrets:
            base = event.against.parts[0]
            event = replace(event, against=Sum((base, Part(event.against.total - base.value, KEPT_SECRET))))
        yield event


def players_scene(scene: Scene) -> Scene:
    """Without the hidden, the foes' Bennies and declarations, or the questions that are not the party's to answer."""
    campaign, everyone = scene.campaign, scene.encounter.figures
    seen = {who: figure for who, figure in everyone.items() if not figure.hidden}
    foes = {who: replace(figure, declarations=()) for who, figure in seen.items() if figure.side is Side.FOES}

    def is_theirs(question: Question) -> bool:
        roller = question.step.ask.roller
        return (
            roller in seen
            and roller not in foes
            and Secret.ALL not in with_secrets(question.step.about, everyone).secrets
        )

    characters = {**campaign.characters, **{who: replace(campaign.characters[who], bennies=0) for who in foes}}
    questions = {key: it for key, it in campaign.questions.items() if is_theirs(it)}
    stripped = Scene(replace(campaign, characters=characters, questions=questions), scene.encounter.id)
    return stripped.with_figures(seen | foes)
