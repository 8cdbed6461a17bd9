"""Playing a fight file, and the JSON of `replay`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from models.exchange.characters.writer import shield_json
from models.exchange.fights.reader import FightFile
from models.exchange.fights.steps.base import FileStep
from models.exchange.fights.steps.posts import PostsStep
from models.storage.codec import Data
from rules.catalogue.versions import original
from rules.combat.attack.parry import front_parry
from rules.combat.turns.turn import BeginTurn
from rules.core.refusal import Refusal
from rules.derived.scene import Scene
from rules.engine.entry import Outcome
from rules.engine.play import perform
from rules.history.players_view import players_scene
from rules.state.campaign import Campaign
from rules.state.encounter import Figure
from rules.state.event import Event

if TYPE_CHECKING:
    from models.exchange.posts.drafts.draft import Draft


@dataclass(frozen=True, slots=True)
class Played:
    """How things stand after one step."""

    campaign: Campaign
    encounter: str
    outcomes: tuple[Outcome, ...] = ()
    refusal: Refusal | None = None
    posts: "tuple[Draft, ...] | None" = None  # after a `posts` step

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for outcome in self.outcomes for event in outcome.events)


def replay(fight: FightFile) -> Iterator[Played]:
    campaign, seen = fight.campaign, list[str]()
    for step in fight.steps:
        played = play_step(campaign, fight.encounter, step, seen)
        campaign = played.campaign
        seen += [outcome.entry.post for outcome in played.outcomes]
        yield played


def played_out(fight: FightFile) -> tuple[Scene, bool]:
    """How things stand after its steps, and whether any was refused."""
    steps = list(replay(fight))
    return Scene(steps[-1].campaign if steps else fight.campaign, fight.encounter), any(it.refusal for it in steps)


def play_step(campaign: Campaign, encounter: str, step: FileStep, seen: Sequence[str] = ()) -> Played:
    """A step is all or nothing, the start of its turn included. `seen` is the `post` of each entry so far."""
    try:
        if isinstance(step, PostsStep):
            drafts = step.played(Scene(campaign, encounter), seen)
            outcomes = tuple(outcome for draft in drafts for outcome in draft.outcomes)
            return Played(outcomes[-1].campaign if outcomes else campaign, encounter, outcomes, posts=drafts)
        outcomes = tuple(_play(Scene(campaign, encounter), step))
    except Refusal as refusal:
        return Played(campaign, encounter, refusal=refusal)
    return Played(outcomes[-1].campaign, encounter, outcomes)


def _play(scene: Scene, step: FileStep) -> Iterator[Outcome]:
    source, campaign, commands = step.source(), scene.campaign, step.commands(scene)
    if (who := step.starts_turn_of()) and scene.begins_with_rolls(who):
        commands.insert(0, BeginTurn(scene.encounter.id, who))
    for command in commands:
        yield (outcome := perform(campaign, command, source, overrule=step.overrule))
        campaign = outcome.campaign
    source.check_used_up()


def played_json(played: Played) -> Data:
    encounter = played.campaign.encounters[played.encounter]
    rolls: dict[str, dict[str, int]] = {}
    for roll in (event.roll for event in played.events if event.roll):
        rolls.setdefault(roll.ask.roller, {})[roll.ask.name] = roll.total
    told: Data = {
        "refused": played.refusal.kind if played.refusal else None,
        "round": encounter.round,
        "phase": encounter.phase,
        "joker": encounter.joker,
        "rolls": rolls,
        "fighters": fighters_json(played.campaign, played.encounter),
    }
    if played.posts is not None:
        told["posts"] = [it.status for it in played.posts]
    if encounter.fog.on:
        told["seen"] = list(players_scene(Scene(played.campaign, played.encounter)).encounter.figures)
    return told


def fighters_json(campaign: Campaign, encounter: str) -> Data:
    scene = Scene(campaign, encounter)
    return {who: _fighter_json(scene, figure) for who, figure in scene.encounter.figures.items()}


def _fighter_json(scene: Scene, figure: Figure) -> Data:
    profile = scene.profile(figure.id)
    character = profile.character
    return {
        "at": str(figure.cell),
        "facing": figure.facing,
        "parry": front_parry(scene, figure).total,
        "pace": profile.pace.total,
        "shaken": character.shaken,
        "wounds": character.wounds,
        "pending": figure.pending,
        "fatigue": character.fatigue,
        "out": character.out,
        "bennies": character.bennies,
        "fate": character.fate,
        "prone": figure.prone,
        "power_points": profile.power_points,
        "effects": [effect.name.en or effect.name.ru for effect in character.timed],
        "hands": [original(item.gear) for item in profile.hands],
        "shield": shield_json(profile),
    }
