"""A campaign's own entries and options."""

from dataclasses import dataclass

from rules.campaign import Campaign
from rules.catalogue.catalogue import AnyEntry, Catalogue, shipped
from rules.character import pack
from rules.character.character import Character, Item
from rules.character.traits import history
from rules.options import CHOICES
from rules.play import Play
from rules.refusal import No, Refusal
from rules.steps import Step, Steps
from rules.values import replace


def _gear_ids(items: tuple[Item, ...]) -> set[str]:
    return {gear for item in items for gear in (item.gear, *_gear_ids(item.stuck))}


def entries_used(character: Character, catalogue: Catalogue) -> set[tuple[str, str]]:
    """The sections and ids of what his sheet names."""
    traits = history(character.build, catalogue)[-1]
    return {
        *(("skills", skill.id) for trait in traits.skills if (skill := catalogue.skill(trait))),
        *(("edges", edge.id) for taken in traits.edges if (edge := catalogue.edge(taken))),
        *(("hindrances", flaw) for flaw in traits.hindrances),
        *(("powers", power.id) for power in character.build.powers),
        *(("gear", gear) for gear in _gear_ids(character.items)),
    }


def _use(play: Play, catalogue: Catalogue) -> None:
    play.campaign = replace(play.campaign, catalogue=catalogue)
    for character in play.campaign.characters.values():
        dressed = pack.refitted(character, catalogue)
        if dressed != character:
            play.put(dressed)


@dataclass(frozen=True, slots=True)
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
        play.tell("entry-set", name=entry.name)
        return ()


@dataclass(frozen=True, slots=True)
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
        play.tell("entry-reset", name=name)
        return ()


def _user_of(campaign: Campaign, key: tuple[str, str]) -> str | None:
    for character in campaign.characters.values():
        if key in entries_used(character, campaign.catalogue):
            return character.name
    for encounter in campaign.encounters.values():
        if key[0] == "gear" and key[1] in _gear_ids(tuple(lying.item for lying in encounter.ground)):
            return encounter.name
    return None


@dataclass(frozen=True, slots=True)
class SetOption(Step):
    option: str
    value: str

    def run(self, play: Play) -> Steps:
        if self.value not in CHOICES.get(self.option, ()):
            raise Refusal(No.IMPOSSIBLE, "gone")
        options = replace(play.campaign.options, **{self.option: self.value})  # type: ignore[arg-type]
        play.campaign = replace(play.campaign, options=options)
        play.tell("option-set")
        return ()
