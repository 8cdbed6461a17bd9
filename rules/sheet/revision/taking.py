"""The commands that take a hero's file."""

from collections.abc import Mapping
from decimal import Decimal

from rules.catalogue.catalogue import Catalogue, shipped
from rules.core.values import replace
from rules.derived.entries_used import entries_used, with_entries_named
from rules.dice.die import Die
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.sheet import CharacterRevised
from rules.sheet.revision.campaign_rules import CampaignRules
from rules.sheet.revision.comparison import Comparison, compared, differing, link_of, linked_anew, name_of_copy
from rules.sheet.revision.gear import revised_items
from rules.sheet.revision.loans import find_lenders, lend_more
from rules.sheet.revision.outline import (
    CHOICES,
    CONDITION,
    DESCRIPTION,
    LENT,
    NOTES,
    OWES,
    PURSE,
    RULINGS,
    outline_of,
)
from rules.sheet.roster import Admit, Newcomer, adopt_entries, with_new_ids
from rules.shop.purse import credit
from rules.state import pack
from rules.state.campaign import Campaign
from rules.state.character import Character, Item
from rules.state.link import Link, Outline, Postmark, Sender

CAMPAIGN = "campaign"  # the part that is `CampaignRules`
_UNDATED = Postmark(Sender.GM, "", "0")


def _put_link(play: Play, link: Link) -> None:
    link = link if link.id else replace(link, id=play.new_id())
    play.campaign = replace(play.campaign, links={**play.campaign.links, link.id: link})


@stored_step("revise")
class Revise(Step):
    """Take the sender's changes. The parts `left` stay as they are, and the `forced` become as in the file.

    `to_player` is for a player's own window, where the file is the GM's and may bring the campaign's `rules`.
    """

    who: str
    newcomer: Newcomer
    postmark: Postmark | None = None
    left: tuple[str, ...] = ()
    forced: tuple[str, ...] = ()
    to_player: bool = False
    rules: CampaignRules | None = None

    def compare(self, play: Play) -> tuple[Newcomer, Comparison]:
        """The catalogue gets the file's entries. Between linked copies, those that it has already stand."""
        by_gm = self.postmark.sender is Sender.GM if self.postmark else self.to_player
        newcomer = self.newcomer
        if self.postmark:
            fresh = (it for it in newcomer.entries if not play.catalogue.entry(it.section, it.id))
            newcomer = replace(newcomer, entries=tuple(fresh))
        newcomer = adopt_entries(play, newcomer)
        return newcomer, compared(play.campaign, self.who, newcomer, self.postmark, by_gm=by_gm)

    def run(self, play: Play) -> Steps:
        play.check_free(play.character(self.who).id)
        newcomer, comparison = self.compare(play)
        ours, wanted = comparison.ours, comparison.merged(self.left, self.forced)
        fresh = comparison.is_news
        for part in {**ours.counts, **wanted.counts}:
            if part.partition(":")[0] in (OWES, LENT):
                lend_more(play, self.who, part, _gain(ours, wanted, part))
        credit(play, self.who, _gain(ours, wanted, PURSE), "from-the-gm" if comparison.by_gm else "revised")
        hero = _with_parts(play.character(self.who), newcomer.character, ours, wanted)
        if play.campaign.fight_of(self.who) and play.character(self.who).out:  # his cell may be taken by now
            hero = replace(hero, out=True, fate=play.character(self.who).fate)
        items = tuple(
            revised_items(hero.items, newcomer.character.items, ours, comparison.theirs, wanted, play.catalogue)
        )
        if items != hero.items:
            hero = pack.refitted(replace(hero, items=tuple(_numbered(play, it, hero) for it in items)), play.catalogue)
        link, notes = comparison.link, newcomer.character.notes
        if fresh and notes != link.notes and NOTES not in self.left:
            hero = replace(hero, notes=_with_notes(hero.notes, link.notes, notes))
        play.put(hero)
        if self.rules and (CAMPAIGN in self.forced or (fresh and CAMPAIGN not in self.left)):
            _play_by(play, self.rules, self.newcomer, self.who)
        if self.postmark and fresh:
            _put_link(play, replace(comparison.link_after(self.postmark), notes=notes))
        elif differing(ours, wanted):  # the next file may bring the same changes, so nothing can be counted from here
            _put_link(play, Link(link.id, self.who, name_of_copy(play.campaign, self.who, play.new_id()), notes=notes))
        play.tell(CharacterRevised(who=hero.named))
        return ()


def _gain(ours: Outline, wanted: Outline, part: str) -> Decimal:
    return wanted.counts.get(part, Decimal(0)) - ours.counts.get(part, Decimal(0))


def _numbered(play: Play, item: Item, hero: Character) -> Item:
    if item in hero.items:
        return item
    return replace(item, id=item.id or play.new_id(), stuck=with_new_ids(play, item.stuck))


def _with_parts(hero: Character, sent: Character, ours: Outline, wanted: Outline) -> Character:
    taken = {key for key in {**ours.texts, **wanted.texts} if ours.texts.get(key, "") != wanted.texts.get(key, "")}

    def dice(kind: str, old: Mapping[str, Die], new: Mapping[str, Die]) -> dict[str, Die]:
        chosen = {trait: (new if f"{kind}:{trait}" in taken else old).get(trait) for trait in {**old, **new}}
        return {trait: die for trait, die in chosen.items() if die}

    build = replace(
        hero.build,
        attributes=dice("attribute", hero.build.attributes, sent.build.attributes),
        skills=dice("skill", hero.build.skills, sent.build.skills),
        **{name: getattr(sent.build, name) for name in CHOICES if name in taken},
    )
    names = [name for name in (*DESCRIPTION, *RULINGS) if name in taken]
    names += [name for part in taken for name in CONDITION.get(part, ())]
    hero = replace(hero, build=build, **{name: getattr(sent, name) for name in names})
    return replace(hero, fresh_wounds=min(hero.fresh_wounds, hero.wounds))


def _with_notes(own: str, came_before: str, sent: str) -> str:
    """What was written here is never lost: the file's notes take the place of those that came before, or go below."""
    if came_before and came_before in own:
        return own.replace(came_before, sent, 1).strip()
    return own if sent in own else sent if own.strip() in sent else f"{own.rstrip()}\n\n{sent}"


def _play_by(play: Play, rules: CampaignRules, newcomer: Newcomer, who: str) -> None:
    """An entry that the campaign has dropped stays for as long as he uses it."""
    old = play.catalogue
    used = with_entries_named(entries_used(play.character(who), old), old)
    catalogue = Catalogue([*(old.own[key] for key in used if key not in shipped()), *rules.entries, *newcomer.entries])
    play.campaign = replace(play.campaign, name=rules.name, options=rules.options, catalogue=catalogue)
    play.put(pack.refitted(play.character(who), catalogue))


@stored_step("admit-sent")
class AdmitSent(Step):
    """Bring in a hero whose file was sent, and remember it, so that the next one can be told from it."""

    newcomer: Newcomer
    postmark: Postmark

    def run(self, play: Play) -> Steps:
        fresh = tuple(it for it in self.newcomer.entries if not play.catalogue.entry(it.section, it.id))
        play.follow([Admit(replace(self.newcomer, entries=fresh))])
        who, sent = list(play.campaign.characters)[-1], self.newcomer.character
        link = linked_anew(link_of(play.campaign, who), self.postmark, outline_of(sent, self.newcomer.loans))
        _put_link(play, replace(link, notes=sent.notes))
        if self.postmark.sender is Sender.PLAYER:
            find_lenders(play, who)
        return ()


@stored_step("take-up")
class TakeUp(Step):
    """A player's window becomes what his file holds. `link` is the one that such a window wrote there."""

    newcomer: Newcomer
    postmark: Postmark | None = None
    rules: CampaignRules = CampaignRules()
    link: Link | None = None

    def run(self, play: Play) -> Steps:
        catalogue = Catalogue([*self.rules.entries, *self.newcomer.entries])
        play.campaign = replace(
            _without_anybody(play.campaign), name=self.rules.name, options=self.rules.options, catalogue=catalogue
        )
        play.follow([Admit(self.newcomer)])
        (hero,) = play.campaign.characters.values()
        outline = outline_of(self.newcomer.character, self.newcomer.loans)
        link = self.link or linked_anew(link_of(play.campaign, hero.id), self.postmark or _UNDATED, outline)
        _put_link(play, replace(link, id=0, character=hero.id))
        play.events = [CharacterRevised(who=hero.named)]
        return ()


def _without_anybody(campaign: Campaign) -> Campaign:
    return replace(campaign, characters={}, loans={}, links={}, questions={})
