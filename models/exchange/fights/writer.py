"""Writing a fight as its text file."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import rtoml
import tomli_w

from models.errors import FileError
from models.exchange.characters.writer import character_table
from models.exchange.fights.reader import fight_from
from models.exchange.fights.replay import fighters_json, replay
from models.exchange.fights.steps.conduct import written_conduct
from models.exchange.fights.steps.resume import resume_step
from models.exchange.fights.steps.sight import written_boxes
from models.exchange.fights.steps.writer import steps_of
from models.storage.codec import Data
from rules.board.sight import views_of
from rules.combat.setup.conduct import conduct_of
from rules.combat.setup.placing import PlaceFigure
from rules.core.options import Options
from rules.derived.scene import Scene
from rules.forecast.run import Forecast, Skirmish
from rules.history.record import Record, Recorded
from rules.state.campaign import Campaign
from rules.state.character import Character
from rules.state.encounter import DARKNESS, Encounter, Stage


def fight_toml(campaign: Campaign, encounter: str, record: Record | None) -> tuple[str, bool]:
    """The file, and whether it tells the whole fight. It is written from what is stored, and no rule is played.

    Some things have no step, such as a purchase in mid-fight or a roll still awaited. Then the file gives only how
    things stand.
    """
    if record and _goes_step_by_step(record) and (steps := steps_of(record.entries)):
        opening = _positions(record.opening, encounter)
        for who, fighter in _reserves(record):
            opening["fighters"].setdefault(who, fighter)
        return _dumps({**opening, "steps": steps}), True
    return _dumps(_as_it_stands(record.as_it_stands(campaign) if record else campaign, encounter)), record is None


def plays_as_recorded(text: str, record: Record) -> bool:
    """Whether today's rules take the file's steps to where the fight ended."""
    try:
        fight = fight_from(rtoml.loads(text), Path("fight.toml"), Campaign())
    except FileError:
        return False
    states = [played.campaign for played in replay(fight)]
    replayed = next((it for it in states if _is_over(it, fight.encounter)), states[-1])
    ended = record.as_it_stands(record.entries[-1].after)
    return fighters_json(replayed, fight.encounter) == fighters_json(ended, record.encounter)


def _is_over(campaign: Campaign, encounter: str) -> bool:
    return campaign.encounters[encounter].stage is Stage.FINISHED


def _goes_step_by_step(record: Record) -> bool:
    """A step has all its rolls at once, and nothing changes between two steps."""
    between = ((earlier.after, later.before) for earlier, later in pairwise(record.entries))
    return not (
        record.entries[-1].after.questions
        or any(it.timed for it in _figures_at_first(record))
        or any(_changed_meanwhile(was, now, record.encounter) for was, now in between)
        or any(_overtakes_a_roll(it, record.encounter) for it in record.entries)
    )


def _figures_at_first(record: Record) -> list[Character]:
    """A fighter has no key for a power that was cast on him beforehand."""
    return [record.opening.characters[who] for who in record.opening.encounters[record.encounter].figures]


def _changed_meanwhile(was: Campaign, now: Campaign, encounter: str) -> bool:
    if was is now or _is_over(was, encounter):
        return False
    figures = now.encounters[encounter].figures
    return (
        was.options != now.options
        or any(now.catalogue.own.get(key) != entry for key, entry in was.catalogue.own.items())
        or any((was.characters[it], was.loans_of(it)) != (now.characters[it], now.loans_of(it)) for it in figures)
    )


def _overtakes_a_roll(recorded: Recorded, encounter: str) -> bool:
    """It changed a figure who was waiting for a roll, or ended a phase in the middle of a command."""
    before, after = recorded.before, recorded.after
    waiting = [it for key, it in before.questions.items() if key in after.questions]
    if before.encounters[encounter].phase != after.encounters[encounter].phase and any(it.then for it in waiting):
        return True
    return any(before.characters.get(who) != after.characters.get(who) for it in waiting for who in it.waiting)


def run_toml(forecast: Forecast, number: int) -> str:
    """One run of a forecast, with all its dice."""
    skirmish = Skirmish(forecast, number)
    skirmish.play()
    table = _as_it_stands(skirmish.opening, skirmish.scene.encounter.id)
    steps = steps_of(Recorded.of(outcome) for _, outcome in skirmish.record) or ()
    return _dumps({**table, "steps": [*table.get("steps", ()), *steps]})


def _as_it_stands(campaign: Campaign, encounter: str) -> Data:
    scene = Scene(campaign, encounter)
    steps = {"steps": [resume_step(scene)]} if scene.encounter.stage is Stage.RUNNING else {}
    return {**_positions(campaign, encounter), **steps}


def _reserves(record: Record) -> Iterator[tuple[str, Data]]:
    """Those who were placed in mid-fight, as they came."""
    for recorded in record.entries:
        if isinstance(recorded.entry.command, PlaceFigure):
            *_, figure = recorded.after.encounters[record.encounter].figures.values()
            yield figure.id, {**character_table(recorded.after, figure.id), "side": figure.side, "reserve": True}


def _dumps(table: Data) -> str:
    """The map goes first, as a block."""
    rows = table.pop("map")
    return f'map = """\n{rows}\n"""\n{tomli_w.dumps(table)}'


def _positions(campaign: Campaign, encounter_id: str) -> Data:
    encounter = campaign.encounters[encounter_id]
    fighters = {}
    for who, figure in encounter.figures.items():
        marks = {
            "leader": figure.leader in encounter.figures and figure.leader,
            "hidden": figure.hidden,
            "prone": figure.prone,
            "fresh_wounds": campaign.characters[who].fresh_wounds,
            "conduct": written_conduct(conduct_of(Scene(campaign, encounter_id), who)),
        }
        place = {"side": figure.side, "at": str(figure.cell), "facing": figure.facing}
        fighters[who] = {
            **character_table(campaign, who),
            **place,
            **{key: value for key, value in marks.items() if value},
        }
    changed = campaign.options.unlike(Options())
    light = next(light for light, darkness in DARKNESS.items() if darkness == encounter.darkness)
    terrain, borders = encounter.terrain, dict[str, list[str]]()
    for one, other in sorted(terrain.partitions | terrain.doors):
        borders.setdefault(terrain.border(one, other), []).append(f"{one}-{other}")
    return {
        "name": encounter.name,
        **({"borders": borders} if borders else {}),
        "map": "\n".join(encounter.terrain.rows),
        "light": light,
        **_what_is_seen(encounter),
        "options": {option.replace("_", "-"): value for option, value in changed.items()},
        "fighters": fighters,
    }


def _what_is_seen(encounter: Encounter) -> Data:
    fog = encounter.fog
    keys = {
        "fog": fog.on,
        "fires": [str(it) for it in encounter.fires if it in encounter.terrain],
        **{
            key: written_boxes(getattr(fog, key) & views_of(encounter.terrain).board)
            for key in ("explored", "revealed", "covered")
            if getattr(fog, key)
        },
        "seen_open": [f"{one}-{other}" for one, other in fog.open_doors if (one, other) in encounter.terrain.doors],
        "met": [who for who in fog.met if who in encounter.figures],
    }
    return {key: value for key, value in keys.items() if value}
