"""Changes to a sheet, a pack or a purse."""

from decimal import Decimal
from typing import Literal

from rules.core.facts import Label, Named
from rules.state.character import Place
from rules.state.event import Audience, Event


class CharacterRevised(Event, code="character-revised", audience=Audience.PARTYS_OWN):
    who: Named


class CharacterMade(Event, code="character-made", audience=Audience.PARTYS_OWN):
    who: Named


class CharacterDeleted(Event, code="character-deleted", audience=Audience.PARTYS_OWN):
    who: Named


class Described(Event, code="described", varies_by="field", audience=Audience.PARTYS_OWN):
    field: Literal["name", "concept", "notes", "portrait", "player", "standing-orders"]
    who: Named


class TraitSet(Event, code="trait-set", audience=Audience.PARTYS_OWN):
    who: Named
    name: Label
    die: str


class AddedToSheet(Event, code="added-to-sheet", audience=Audience.PARTYS_OWN):
    who: Named
    name: Label


class RemovedFromSheet(Event, code="removed-from-sheet", audience=Audience.PARTYS_OWN):
    who: Named
    name: Label


class ExtraFundsSet(Event, code="extra-funds-set", audience=Audience.PARTYS_OWN):
    who: Named
    count: int


class MadeWildCard(Event, code="made-wild-card", audience=Audience.PARTYS_OWN):
    who: Named


class MadeExtra(Event, code="made-extra", audience=Audience.PARTYS_OWN):
    who: Named


class XpSet(Event, code="xp-set", audience=Audience.PARTYS_OWN):
    who: Named
    count: int


class AdvanceSet(Event, code="advance-set", audience=Audience.PARTYS_OWN):
    who: Named
    number: int


class AdvanceRemoved(Event, code="advance-removed", audience=Audience.PARTYS_OWN):
    who: Named
    number: int


class TimePasses(Event, code="time-passes", audience=Audience.PARTYS_OWN):
    days: int
    hours: int


class Bought(Event, code="bought", audience=Audience.PARTYS_OWN):
    who: Named
    item: Label
    count: int


class Given(Event, code="given", audience=Audience.PARTYS_OWN):
    who: Named
    item: Label
    count: int


class Refunded(Event, code="refunded", audience=Audience.PARTYS_OWN):
    who: Named
    item: Label
    count: int


class Sold(Event, code="sold", audience=Audience.PARTYS_OWN):
    who: Named
    item: Label
    count: int


class ThrownAway(Event, code="thrown-away", audience=Audience.PARTYS_OWN):
    who: Named
    item: Label
    count: int


class HandedOver(Event, code="handed-over", audience=Audience.PARTYS_OWN):
    who: Named
    target: Named
    item: Label
    count: int


class Stowed(Event, code="stowed", audience=Audience.PARTYS_OWN):
    who: Named
    item: Label
    place: Place


class ItemNamed(Event, code="item-named", audience=Audience.PARTYS_OWN):
    who: Named
    item: Label


class Repaired(Event, code="repaired", audience=Audience.PARTYS_OWN):
    who: Named
    item: Label
    count: int


class PurseAdjusted(Event, code="purse-adjusted", audience=Audience.PARTYS_OWN):
    who: Named
    amount: Decimal


class LoanMade(Event, code="loan-made", audience=Audience.PARTYS_OWN):
    lender: Named
    borrower: Named
    amount: Decimal


class LoanRepaid(Event, code="loan-repaid", audience=Audience.PARTYS_OWN):
    lender: Named
    borrower: Named
    amount: Decimal


class LoanWrittenOff(Event, code="loan-written-off", audience=Audience.PARTYS_OWN):
    lender: Named
    borrower: Named
    amount: Decimal


class LoanLeftOpen(Event, code="loan-left-open", audience=Audience.PARTYS_OWN):
    who: Named
    amount: Decimal


class DebtMarkedPaid(Event, code="debt-marked-paid", audience=Audience.PARTYS_OWN):
    who: Named


class DebtMarkedUnpaid(Event, code="debt-marked-unpaid", audience=Audience.PARTYS_OWN):
    who: Named
