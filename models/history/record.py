"""The log's rows: entries of the record, and the campaign as it stood when each fight opened."""

import json
import zlib
from collections.abc import Callable
from dataclasses import replace

from models.storage.blobs import blob_hash
from models.storage.codec import Data, dump, dump_event, dump_step, load, load_event, load_step
from models.storage.mapper import campaign_from, tables_of
from rules.core import limits
from rules.engine.entry import Entry
from rules.state.campaign import Campaign
from rules.state.event import Event


def log_row(number: int, entry: Entry, before: Campaign, blobs: dict[str, bytes]) -> Data:
    """`before` is the campaign that the entry acted on. If it opens a fight, that is kept among `blobs`."""
    opening = b""
    if entry.command and entry.command.opens_fight:
        opening = zlib.compress(json.dumps(tables_of(before, blobs)).encode())
        blobs[blob_hash(opening)] = opening
    return {
        "id": number,
        "encounter": entry.encounter,
        "command": dump_step(entry.command) if entry.command else None,
        "particulars": dump(replace(entry, command=None, events=(), encounter=None), brief=True),
        "events": list(map(dump_event, entry.events)),
        "opening": blob_hash(opening) or None,
    }


def events_from(events: list[Data]) -> tuple[Event, ...]:
    return tuple(map(load_event, events))


def entry_from(row: Data) -> Entry:
    command = load_step(row["command"]) if row["command"] else None
    return replace(
        load(Entry, row["particulars"]), command=command, events=events_from(row["events"]), encounter=row["encounter"]
    )


def opening_from(row: Data, blob: Callable[[str], bytes]) -> Campaign:
    unpacker = zlib.decompressobj()
    try:
        return campaign_from(json.loads(unpacker.decompress(blob(row["opening"]), limits.EXPORT_BYTES)), blob)
    except zlib.error as error:
        raise ValueError(error) from error
