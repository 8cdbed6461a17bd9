"""Playing a fight file, and the JSON of `replay`."""

from collections.abc import Iterator
from dataclasses import dataclass

from models.codec import Data
from models.exchange.character_export import shield_json
from models.exchange.fight_steps.base import FileStep
from models.exchange.fight_toml import ENCOUNTER, FightFile
from rules.campaign import Campaign
from rules.dice.sources import Listed
from rules.fight.defence import front_parry
from rules.fight.encounter import Figure
from rules.fight.scene import Scene
from rules.fight.turn import BeginTurn
from rules.play import Event, perform
from rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Played:
    """How things stand after one step."""

    campaign: Campaign
    events: tuple[Event, ...] = ()
    refusal: Refusal | None = None


def replay(fight: FightFile) -> Iterator[Played]:
    campaign = fight.campaign
    for step in fight.steps:
        played = play_step(campaign, step)
        campaign = played.campaign
        yield played


def play_step(campaign: Campaign, step: FileStep) -> Played:
    """A step is all or nothing, the start of its turn included."""
    try:
        return _play(campaign, step)
    except Refusal as refusal:
        return Played(campaign, refusal=refusal)


def _play(campaign: Campaign, step: FileStep) -> Played:
    faces = {(roller, name): thrown for roller, rolls in step.dice.items() for name, thrown in rolls.items()}
    source = Listed(faces, step.bennies())
    scene = Scene(campaign, ENCOUNTER)
    commands = step.commands(scene)
    if (who := step.starts_turn_of()) and scene.begins_with_rolls(who):
        commands.insert(0, BeginTurn(ENCOUNTER, who))
    events: tuple[Event, ...] = ()
    for command in commands:
        outcome = perform(campaign, command, source, overrule=step.overrule)
        campaign, events = outcome.campaign, events + outcome.events
    source.check_used_up()
    return Played(campaign, events)


def played_json(played: Played) -> Data:
    scene = Scene(played.campaign, ENCOUNTER)
    rolls: dict[str, dict[str, int]] = {}
    for roll in (event.roll for event in played.events if event.roll):
        rolls.setdefault(roll.ask.roller, {})[roll.ask.name] = roll.total
    return {
        "refused": played.refusal.kind if played.refusal else None,
        "round": scene.encounter.round,
        "phase": scene.encounter.phase,
        "joker": scene.encounter.joker,
        "rolls": rolls,
        "fighters": {who: _fighter_json(scene, figure) for who, figure in scene.encounter.figures.items()},
    }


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
        "out": character.out,
        "bennies": character.bennies,
        "fate": character.fate,
        "prone": figure.prone,
        "power_points": profile.power_points,
        "effects": [effect.name.en or effect.name.ru for effect in character.timed],
        "hands": [item.gear for item in profile.hands],
        "shield": shield_json(profile),
    }
