"""A campaign's own entries and options."""

from rules.catalogue.catalogue import AnyEntry, Catalogue, shipped
from rules.core.facts import Label
from rules.core.options import CHOICES
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.entries_used import entries_used, gear_ids
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.rulings import EntryReset, EntrySet, OptionSet
from rules.state import pack
from rules.state.campaign import Campaign

_THE_CHEST = Label("the common chest", "общий сундук")


def _use(play: Play, catalogue: Catalogue) -> None:
    play.campaign = replace(play.campaign, catalogue=catalogue)
    for character in play.campaign.characters.values():
        dressed = pack.refitted(character, catalogue)
        if dressed != character:
            play.put(dressed)


@stored_step("set-entry")
class SetEntry(Step):
    """Add an entry, or change, bar or allow one."""

    entry: AnyEntry

    def run(self, play: Play) -> Steps:
        entry = self.entry
        if not entry.id or not entry.name:
            raise Refusal(No.IMPOSSIBLE, "no-name")
        as_shipped = shipped().get((entry.section, entry.id)) == entry
        _use(
            play,
            play.catalogue.without(entry.section, entry.id) if as_shipped else play.catalogue.with_entries([entry]),
        )
        play.tell(EntrySet(name=entry.name))
        return ()


@stored_step("reset-entry")
class ResetEntry(Step):
    """A shipped entry goes back to what it was. The campaign's own is deleted, unless somebody has it."""

    section: str
    entry: str

    def run(self, play: Play) -> Steps:
        key = (self.section, self.entry)
        if key not in play.catalogue.own:
            raise Refusal(No.IMPOSSIBLE, "gone")
        name = play.catalogue.own[key].name
        if key not in shipped() and (user := _user_of(play.campaign, key)):
            raise Refusal(No.IMPOSSIBLE, "entry-in-use", name=name, who=user)
        _use(play, play.catalogue.without(*key))
        play.tell(EntryReset(name=name))
        return ()


def _user_of(campaign: Campaign, key: tuple[str, str]) -> str | Label | None:
    for character in campaign.characters.values():
        if key in entries_used(character, campaign.catalogue):
            return character.name
    for encounter in campaign.encounters.values():
        if key[0] == "gear" and key[1] in gear_ids(tuple(lying.item for lying in encounter.ground)):
            return encounter.name
    if key[0] == "gear" and key[1] in gear_ids(campaign.ship.chest):
        return campaign.ship.name or _THE_CHEST
    return None


@stored_step("set-option")
class SetOption(Step):
    option: str
    value: str

    def run(self, play: Play) -> Steps:
        if self.value not in CHOICES.get(self.option, ()):
            raise Refusal(No.IMPOSSIBLE, "gone")
        options = replace(play.campaign.options, **{self.option: self.value})  # type: ignore[arg-type]
        play.campaign = replace(play.campaign, options=options)
        play.tell(OptionSet())
        return ()
