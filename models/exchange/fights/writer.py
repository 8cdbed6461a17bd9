"""Writing a fight as its text file."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import rtoml
import tomli_w

from models.campaign_file import Record
from models.errors import FileError
from models.exchange.characters.writer import character_table
from models.exchange.fights.reader import fight_from
from models.exchange.fights.replay import fighters_json, replay
from models.exchange.fights.steps.resume import resume_step
from models.exchange.fights.steps.writer import steps_of
from models.storage.codec import Data
from rules.combat.setup.placing import PlaceFigure
from rules.core.options import Options
from rules.derived.scene import Scene
from rules.forecast.run import Forecast, Skirmish
from rules.history.correction import Rerun
from rules.state.campaign import Campaign
from rules.state.encounter import DARKNESS, Stage


def fight_toml(campaign: Campaign, encounter: str, record: Record | None) -> tuple[str, bool]:
    """The file, and whether it tells the whole fight.

    Some things have no step, such as a purchase in mid-fight or a roll still awaited. If the steps would not end where
    the fight stands, the file gives only how things stand now.
    """
    if record:
        reruns = record.played_again(campaign, encounter)
        if (steps := steps_of(reruns)) and (last := reruns[-1].outcome):
            opening = _positions(record.opening, encounter)
            for who, fighter in _reserves(reruns, encounter):
                opening["fighters"].setdefault(who, fighter)
            text = _dumps({**opening, "steps": steps})
            # Not the present: wounds heal and gear changes hands after a fight.
            if _ends_at(text) == fighters_json(last.campaign, encounter):
                return text, True
    return _dumps(_as_it_stands(campaign, encounter)), record is None


def run_toml(forecast: Forecast, number: int) -> str:
    """One run of a forecast, with all its dice."""
    skirmish = Skirmish(forecast, number)
    skirmish.play()
    table = _as_it_stands(skirmish.opening, skirmish.scene.encounter.id)
    reruns = (Rerun(at, before, it.entry, it) for at, (before, it) in enumerate(skirmish.record))
    return _dumps({**table, "steps": [*table.get("steps", ()), *(steps_of(reruns) or ())]})


def _as_it_stands(campaign: Campaign, encounter: str) -> Data:
    scene = Scene(campaign, encounter)
    steps = {"steps": [resume_step(scene)]} if scene.encounter.stage is Stage.RUNNING else {}
    return {**_positions(campaign, encounter), **steps}


def _reserves(reruns: Iterable[Rerun], encounter: str) -> Iterator[tuple[str, Data]]:
    """Those who were placed in mid-fight, as they came."""
    for rerun in reruns:
        if rerun.outcome and isinstance(rerun.was.command, PlaceFigure):
            *_, figure = rerun.outcome.campaign.encounters[encounter].figures.values()
            yield (
                figure.id,
                {**character_table(rerun.outcome.campaign, figure.id), "side": figure.side, "reserve": True},
            )


def _dumps(table: Data) -> str:
    """The map goes first, as a block."""
    rows = table.pop("map")
    return f'map = """\n{rows}\n"""\n{tomli_w.dumps(table)}'


def _ends_at(text: str) -> Data | None:
    try:
        fight = fight_from(rtoml.loads(text), Path("fight.toml"), Campaign())
    except FileError:
        return None
    *_, last = replay(fight)
    return fighters_json(last.campaign, fight.encounter)


def _positions(campaign: Campaign, encounter_id: str) -> Data:
    encounter = campaign.encounters[encounter_id]
    fighters = {}
    for who, figure in encounter.figures.items():
        marks = {
            "leader": figure.leader in encounter.figures and figure.leader,
            "hidden": figure.hidden,
            "prone": figure.prone,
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
        "options": {option.replace("_", "-"): value for option, value in changed.items()},
        "fighters": fighters,
    }
