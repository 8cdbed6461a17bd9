"""A whole campaign as JSON, and back. The undo history is left out."""

import base64
from collections.abc import Callable
from pathlib import Path

from models.campaign_file import CampaignFile
from models.errors import FileError, trusting_nothing
from models.exchange.any_file import EXPORT_FORMAT, CampaignExport, read_any
from models.history.log import entry_from
from models.history.record import last_state
from models.storage.blobs import blob_hash
from models.storage.codec import Data
from models.storage.mapper import campaign_from, tables_of
from models.storage.tables import FORMAT_VERSION, LogRow
from rules.catalogue.catalogue import Catalogue
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.state.character import Role


def campaign_json(file: CampaignFile, check: Callable[[Profile], Data]) -> Data:
    """`characters` is for programs to read. `stored` is what an import goes by."""
    campaign, (log, blobs) = file.campaign, file.contents()
    return {
        "format": EXPORT_FORMAT,
        "version": FORMAT_VERSION,
        "name": campaign.name,
        "characters": [
            check(profile_of(campaign, it.id)) for it in campaign.characters.values() if it.role is not Role.COPY
        ],
        "stored": {
            "tables": tables_of(campaign, blobs),
            "log": log,
            "blobs": [base64.b64encode(it).decode() for it in blobs.values()],
        },
    }


def read_export(source: Path) -> CampaignExport:
    found, *_ = read_any(source, Catalogue())
    if not isinstance(found, CampaignExport):
        raise FileError(source, "not-a-campaign")
    return found


def create_from_json(export: CampaignExport, path: Path) -> CampaignFile:
    """All of it is read and checked before anything is written."""
    source, data = export.path, export.data
    with trusting_nothing(source):
        if data["version"] > FORMAT_VERSION:
            raise FileError(source, "newer")
        stored = data["stored"]
        blobs = {blob_hash(blob): blob for blob in map(base64.b64decode, stored["blobs"])}
        tables = {**stored["tables"], "log": stored["log"]}
        if data["version"] < FORMAT_VERSION:
            from models.upgrades.migrate import upgraded_export  # only now, since Alembic is slow to load

            tables, blobs = upgraded_export(data["version"], tables, blobs)
        campaign = campaign_from(tables, blobs.__getitem__)
        log = [LogRow.model_validate(row).model_dump() for row in tables["log"]]
        _check_log(log, blobs)
        for who in campaign.characters:
            profile_of(campaign, who)
    try:
        return CampaignFile.create(path, campaign, blobs.values(), log)
    except FileError as error:
        error.path = source if error.why.code == "damaged" else error.path
        raise


def _check_log(log: list[Data], blobs: dict[str, bytes]) -> None:
    """Raises what `trusting_nothing` takes, unless every entry and every fight's record can be read."""
    records: dict[str, list[Data]] = {}
    for row in log:
        entry_from(row)
        if row["opening"] is not None:
            records[row["encounter"]] = []
        records.get(row["encounter"], []).append(row)
    for rows in records.values():
        last_state(rows, blobs.__getitem__)
