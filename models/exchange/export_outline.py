"""Noticing edits to an export. An import reads only `stored`, which holds a CRC of each field as it was written."""

import json
import zlib
from collections.abc import Iterable, Iterator

from models.exchange.characters.writer import character_json
from models.storage.codec import Data
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.state.campaign import Campaign
from rules.state.character import Role


def listed(campaign: Campaign) -> list[Profile]:
    return [profile_of(campaign, it.id) for it in campaign.characters.values() if it.role is not Role.COPY]


def crc_of(value: object) -> int:
    """The same after any tool has read the JSON and written it again, which may sort keys and write 2.0 as 2."""
    plain = json.loads(
        json.dumps(value), parse_float=lambda it: int(float(it)) if float(it).is_integer() else float(it)
    )
    return zlib.crc32(json.dumps(plain, sort_keys=True).encode())


def crcs_of(outline: Data, tables: object, blobs: Iterable[str]) -> Data:
    return {"stored": crc_of([tables, sorted(blobs)]), **{key: crc_of(value) for key, value in _fields(outline)}}


def _fields(outline: Data) -> Iterator[tuple[str, object]]:
    yield "name", outline["name"]
    yield "characters", len(outline["characters"])
    for at, character in enumerate(outline["characters"], 1):
        yield from ((f"characters.{at}.{key}", value) for key, value in character.items())


def edited_outside(export: Data, campaign: Campaign) -> list[str]:
    """The fields that are neither as they were written nor as `stored` now gives them."""
    given, written = dict(_fields(export)), export["stored"]["written"]
    unlike = [key for key in written | given if key != "stored" and written.get(key) != _crc_in(given, key)]
    now = _as_stored(campaign) if unlike else {}
    return [key for key in unlike if _crc_in(given, key) != _crc_in(now, key)]


def unlike_stored(export: Data, campaign: Campaign) -> list[str]:
    """For format 1, which has no CRCs. The problems are in the words of that release, so they cannot be compared."""
    given, now = dict(_fields(export)), _as_stored(campaign)
    return [key for key in given if not key.endswith(".problems") and _crc_in(given, key) != _crc_in(now, key)]


def _as_stored(campaign: Campaign) -> Data:
    return dict(_fields({"name": campaign.name, "characters": [character_json(it, []) for it in listed(campaign)]}))


def _crc_in(fields: Data, key: str) -> int | None:
    return crc_of(fields[key]) if key in fields else None
