"""What a player's window knows of the campaign."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.catalogue.catalogue import AnyEntry, shipped
from rules.catalogue.entries import Entry, Gear
from rules.catalogue.versions import is_version
from rules.core.options import Options
from rules.derived.entries_used import entries_used, gear_ids, with_entries_named
from rules.state.campaign import Campaign
from rules.state.character import Character, Role


@dataclass(frozen=True, slots=True)
class CampaignRules:
    name: str = ""
    options: Options = Options()
    entries: tuple[AnyEntry, ...] = ()


def entries_to_offer(campaign: Campaign, who: str) -> dict[Entry, bool]:
    """The campaign's own entries besides those on his sheet, each with whether it looks meant for the players.

    What the GM made for a foe, left on a board, barred or gave no price may be a secret.
    """
    catalogue = campaign.catalogue

    def used_by(characters: Iterable[Character]) -> set[tuple[str, str]]:
        return {key for it in characters for key in with_entries_named(entries_used(it, catalogue), catalogue)}

    his, partys = used_by([campaign.characters[who]]), used_by(campaign.cast(Role.HERO))
    foes = used_by(it for it in campaign.characters.values() if it.role is not Role.HERO)
    lying = gear_ids(tuple(it.item for encounter in campaign.encounters.values() for it in encounter.ground))

    def is_public(key: tuple[str, str], entry: Entry) -> bool:
        not_for_sale = isinstance(entry, Gear) and (not entry.cost or entry.id in lying)
        return key in shipped() or key in partys or not (key in foes or entry.barred or not_for_sale)

    return {it: is_public(key, it) for key, it in catalogue.own.items() if key not in his and not is_version(it.id)}
