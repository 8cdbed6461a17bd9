"""A whole campaign as JSON, and back. The undo history is left out."""

import base64
import io
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

from models.campaign_file import CampaignFile
from models.errors import FileError, within_memory
from models.exchange.any_file import EXPORT_FORMAT, CampaignExport, read_any
from models.exchange.export_checks import ExportChecks, naming
from models.exchange.export_outline import crc_of, crcs_of, edited_outside, listed, unlike_stored
from models.exchange.text import check_values
from models.history import log
from models.history.record import last_state
from models.storage import checksums, rows
from models.storage.blobs import blob_hash
from models.storage.codec import Data
from models.storage.connection import Connection
from models.storage.format import FORMAT_VERSION
from models.storage.mapper import campaign_from, tables_of
from rules.catalogue.catalogue import Catalogue
from rules.core import limits
from rules.derived.profile import Profile
from rules.state.campaign import Campaign

_KEYS = ("format", "version", "name", "characters", "stored")
_STORED_KEYS = ("tables", "log", "blobs", "written")
_OF_THE_RECORD = ("opening", "meanwhile", "changes")


def campaign_json(file: CampaignFile, check: Callable[[Profile], Data]) -> bytes:
    """`characters` is for programs to read. `stored` is what an import goes by. It is held to an import's limits."""
    outline = {"name": file.campaign.name, "characters": list(map(check, listed(file.campaign)))}
    tables = tables_of(file.campaign, {})

    def piece(value: object) -> bytes:
        data = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
        if len(data) > limits.EXPORT_PIECE_BYTES:
            raise FileError(file.path, "piece-too-large", megabytes=limits.EXPORT_PIECE_BYTES // 1_000_000)
        check_values(data, file.path)
        return data

    def pieces(connection: Connection) -> Iterator[bytes]:
        yield piece({"format": EXPORT_FORMAT, "version": FORMAT_VERSION, **outline}).removesuffix(b"}")
        yield b',"stored":{"tables":%b,"log":[' % piece(tables)
        yield from (b"," * bool(at) + piece(row) for at, row in enumerate(log.all_rows(connection)))
        yield b'],"blobs":['
        hashes: list[str] = []
        for key, blob in rows.blobs(connection):
            yield b"," * bool(hashes) + piece(base64.b64encode(blob).decode())
            hashes.append(key)
        yield b'],"written":%b}}\n' % piece(crcs_of(outline, tables, hashes))

    def whole(connection: Connection) -> bytes:
        checksums.check_all(connection)
        with io.BytesIO() as data:
            for each in pieces(connection):
                if data.tell() + data.write(each) > limits.EXPORT_BYTES:
                    raise FileError(file.path, "export-too-large", megabytes=limits.EXPORT_BYTES // 1_000_000)
            return data.getvalue()

    return file.storage.read(whole)


def read_export(source: Path) -> CampaignExport:
    found, *_ = read_any(source, Catalogue())
    if not isinstance(found, CampaignExport):
        raise FileError(source, "not-a-campaign")
    return found


def create_from_json(export: CampaignExport, path: Path, doubt: Callable[[list[str]], object] = list) -> CampaignFile:
    """No file is left unless all of it is sound. `doubt` hears of a format 1 export's fields that may be edits."""
    source, data = export.path, export.data
    with within_memory(source), naming(source, "stored"), ExitStack() as upgrading:
        older = _version(export) < FORMAT_VERSION
        with naming(source, "stored.blobs"):
            blobs = {
                blob_hash(it): it for it in (base64.b64decode(it, validate=True) for it in data["stored"]["blobs"])
            }
        tables, log_rows = data["stored"]["tables"], data["stored"]["log"]
        # What the app itself wrote is taken, wherever play had led.
        edited = data["stored"].get("written", {}).get("stored") != crc_of([tables, sorted(blobs)])
        checks = ExportChecks(source, tables, blobs)
        checks.columns(older=older)
        if edited:
            checks.numbers()
            checks.references()
            checks.shapes()
        if older:
            from models.upgrades.migrate import upgraded_export  # only now, since Alembic is slow to load

            given = checks.log(log_rows, older=True)
            tables, log_rows, blobs = upgrading.enter_context(upgraded_export(data["version"], tables, given, blobs))
            checks = ExportChecks(source, tables, blobs)
        checks.questions()
        campaign = campaign_from({name: sorted(it, key=_position) for name, it in tables.items()}, blobs.__getitem__)
        if edited:
            checks.campaign(campaign)
        _check_outside(export, campaign, doubt)
        try:
            return CampaignFile.create(path, campaign, blobs.values(), _checked_log(log_rows, checks, source, blobs))
        except FileError as error:
            error.path = source if error.why.code == "damaged" else error.path
            raise


def _position(row: Data) -> int:
    return int(row.get("position", 0))


def _version(export: CampaignExport) -> int:
    source, data = export.path, export.data
    if type(version := data.get("version")) is not int or version < 1:
        raise FileError(source, "bad-value", key="version", value=repr(version)[:60])
    if version > FORMAT_VERSION:
        raise FileError(source, "newer")
    for holder, keys, prefix in ((data, _KEYS, ""), (data.get("stored", {}), _STORED_KEYS, "stored.")):
        for key in sorted(holder.keys() ^ set(keys)):
            if key != "written":
                raise FileError(source, "unknown-key" if key in holder else "key-missing", key=prefix + key[:60])
    return version


def _check_outside(export: CampaignExport, campaign: Campaign, doubt: Callable[[list[str]], object]) -> None:
    with naming(export.path, "characters"):
        if "written" not in export.data["stored"]:
            if unlike := unlike_stored(export.data, campaign):
                doubt(unlike)
        elif edited := edited_outside(export.data, campaign):
            raise FileError(export.path, "edited-outside", key=edited[0][:80])


def _checked_log(given: Iterable[Data], checks: ExportChecks, source: Path, blobs: dict[str, bytes]) -> Iterator[Data]:
    """Raises `FileError`, at the latest after the last row, unless every entry and every fight's record can be read."""
    records: dict[str, list[str]] = {}  # as text, which takes a tenth of the memory
    for at, row in enumerate(checks.log(given, older=False), 1):
        with naming(source, f"stored.log.{at}"):
            log.entry_from(row)
        if row["opening"] is not None:
            records[row["encounter"]] = []
        records.get(row["encounter"], []).append(json.dumps({it: row[it] for it in _OF_THE_RECORD}))
        yield row
    for encounter, record in records.items():
        with naming(source, f"stored.log[{encounter}]"):
            last_state(list(map(json.loads, record)), blobs.__getitem__)
