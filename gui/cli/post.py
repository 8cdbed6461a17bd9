"""Finding the fight that `skjaldborg post` is to tell."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from models.errors import FileError
from models.exchange.fights.reader import read_fight
from models.exchange.fights.replay import replay
from models.exchange.text import is_database
from rules.catalogue.names import folded
from rules.derived.scene import Scene
from rules.history.record import Recorded


def fight_to_post(path: Path, name: str | None, seed: int) -> tuple[Sequence[Recorded], Scene, bool]:
    """Its entries, how it stands, and whether a step of a fight file was refused."""
    if is_database(path):
        return *_stored(path, name), False
    fight = read_fight(path, seed)
    steps = list(replay(fight))
    scene = Scene(steps[-1].campaign if steps else fight.campaign, fight.encounter)
    _named(path, name, {fight.encounter: scene.encounter.name})
    return [Recorded.of(it) for step in steps for it in step.outcomes], scene, any(it.refusal for it in steps)


def _stored(path: Path, name: str | None) -> tuple[Sequence[Recorded], Scene]:
    from models.campaign_file import CampaignFile  # a fight file needs no database

    with closing(CampaignFile(path)) as file:
        campaign = file.campaign
        oldest_first = [*campaign.encounters, *file.fights_begun()]  # one that has begun is newer than any that has not
        encounter = _named(path, name, {key: campaign.encounters[key].name for key in reversed(oldest_first)})
        record = file.record(encounter)
    return record.entries if record else (), Scene(record.as_it_stands(campaign) if record else campaign, encounter)


def _named(path: Path, name: str | None, names: dict[str, str]) -> str:
    """The id of the first encounter of this name, or with no name of the first."""
    if not names:
        raise FileError(path, "no-encounters")
    exact = [key for key, called in names.items() if name in (None, called)]
    for key in exact or [key for key, called in names.items() if folded(called) == folded(name or "")]:
        return key
    raise FileError(path, "unknown-encounter", name=name or "", choices=", ".join(list(names.values())[:10]))
