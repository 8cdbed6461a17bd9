"""The character file as a GM and a player send it to each other, with its tables `sent` and `campaign`."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import AwareDatetime, Field

from models.errors import FileError
from models.exchange.characters.arrival import Arrival
from models.exchange.characters.reader import character_from, entries_from
from models.exchange.characters.writer import character_table
from models.exchange.shapes import Many, Shape, Word, checking, options_from, plain_keys
from models.storage.codec import Data, dump
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Entry
from rules.core.options import Options
from rules.sheet.revision.campaign_rules import CampaignRules
from rules.sheet.revision.comparison import link_of
from rules.state.campaign import Campaign
from rules.state.link import Heard, Link, Postmark, Sender, Taken

ENVELOPE = ("sent", "campaign")
_HEADING = "# A hero for Skjaldborg. The tables under `sent` are the app's own: leave them as they are.\n"


class _SentShape(Shape):
    by: Word[Sender]
    origin: str = Field(alias="from", min_length=1)
    to: str = ""
    written: AwareDatetime
    had_taken: str = ""
    heard: Heard | None = None
    settled: str = ""
    taken: Many[Taken] = []


class _CampaignShape(Shape):
    name: str = ""
    options: dict[str, Any] = {}
    catalogue: dict[str, dict[str, dict[str, Any]]] = {}


def _sortable(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="microseconds")


def arrival_from(table: Data, path: Path, catalogue: Catalogue) -> Arrival:
    """Any character file. One that was sent is priced by its sender's catalogue, so that his purse is as he saw it."""
    with checking(path):
        keys = plain_keys(table)
    sent, campaign = (keys.pop(key, None) for key in ENVELOPE)
    rules = None if campaign is None else _rules_from(campaign, path)
    if sent is None:
        return replace(character_from(keys, path, catalogue), rules=rules)
    with checking(path, "sent"):
        shape = _SentShape.model_validate(sent)
        try:
            written = _sortable(shape.written)
        except OverflowError:
            raise FileError(path, "bad-value", key="sent.written", value=str(shape.written)) from None
    postmark = Postmark(shape.by, shape.origin, written, shape.to, shape.had_taken, shape.heard)
    link = Link(0, "", shape.origin, shape.to, shape.heard, tuple(shape.taken), shape.settled)
    arrival = character_from(keys, path, Catalogue(rules.entries if rules else ()))
    return replace(arrival, postmark=postmark, rules=rules, link=link if shape.by is Sender.PLAYER else None)


def _rules_from(table: object, path: Path) -> CampaignRules:
    with checking(path, "campaign"):
        shape = _CampaignShape.model_validate(table)
    entries = tuple(entries_from(shape.catalogue, path, "campaign.catalogue"))
    return CampaignRules(shape.name, options_from(shape.options, path, "campaign.options"), entries)


def for_the_player(campaign: Campaign, who: str, portrait: bytes, entries: Iterable[Entry], now: datetime) -> str:
    """With these of the campaign's entries besides those on his sheet. The notes are the GM's own, and stay."""
    table = _table(campaign, who, portrait, entries, Sender.GM, now)
    table.pop("notes", None)
    return _HEADING + tomli_w.dumps(table)


def for_the_gm(campaign: Campaign, who: str, portrait: bytes, now: datetime) -> str:
    """All that a player's window holds, so that it opens the same on another computer."""
    table, link = (
        _table(campaign, who, portrait, campaign.catalogue.own.values(), Sender.PLAYER, now),
        link_of(campaign, who),
    )
    table["sent"] |= {"settled": link.settled, "taken": [dump(it, brief=True) for it in link.taken]}
    return _HEADING + tomli_w.dumps(table)


def _table(campaign: Campaign, who: str, portrait: bytes, entries: Iterable[Entry], by: Sender, now: datetime) -> Data:
    table, link, sections = character_table(campaign, who, portrait), link_of(campaign, who), dict[str, Data]()
    for entry in entries:
        if entry.id not in table.get("catalogue", {}).get(entry.section, {}):
            sections.setdefault(entry.section, {})[entry.id] = dump(entry, exclude={"id"}, brief=True)
    options = {option.replace("_", "-"): value for option, value in campaign.options.unlike(Options()).items()}
    rules = {"name": campaign.name, "options": options, "catalogue": sections}
    sent = {"by": str(by), "from": link.me, "to": link.other, "written": _sortable(now), "had_taken": link.last_mark}
    return table | {
        "campaign": {key: value for key, value in rules.items() if value},
        "sent": sent | ({"heard": dump(link.heard)} if link.heard else {}),
    }
