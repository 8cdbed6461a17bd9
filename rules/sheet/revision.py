"""Taking a player's new sheet for a hero who is already in the campaign."""

from rules.catalogue.catalogue import Catalogue
from rules.catalogue.versions import original
from rules.core.facts import phrase
from rules.core.values import replace
from rules.derived.profile import Profile
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.sheet import CharacterRevised
from rules.sheet.roster import Newcomer, adopt_entries, same_person
from rules.state.campaign import Campaign
from rules.state.character import Character, Coin, Role


def revised(campaign: Campaign, who: str, newcomer: Newcomer, catalogue: Catalogue) -> Character:
    """The file gives his choices, gear and purse. Wounds, Bennies, loans and what the GM allowed stay as they are.

    A thing that he did not have before has the id 0.
    """
    old, new = campaign.characters[who], newcomer.character
    had, items = list(old.items), []
    for item in new.items:
        if twin := next((it for it in had if (original(it.gear), it.name) == (original(item.gear), item.name)), None):
            had.remove(twin)
        items.append(
            replace(twin, gear=item.gear, count=item.count, place=item.place, marks=item.marks or twin.marks)
            if twin
            else replace(item, id=0, stuck=())
        )
    character = replace(
        old,
        name=new.name,
        player=new.player or old.player,
        standing_orders=new.standing_orders or old.standing_orders,
        concept=new.concept or old.concept,
        notes=new.notes or old.notes,
        portrait=new.portrait or old.portrait,
        build=new.build,
        items=tuple(items),
    )
    if old.role is not Role.HERO:
        return character
    files_loans = sum(iou.amount if iou.borrowed else -iou.amount for iou in newcomer.loans)
    purse = Profile(new, catalogue).funds - files_loans + campaign.net_borrowed(who)
    change = purse - Profile(character, catalogue).funds
    return replace(character, ledger=(*old.ledger, Coin(change, phrase("revised")))) if change else character


def namesake(campaign: Campaign, character: Character) -> str | None:
    """The hero whose sheet this may be."""
    return next((it.id for it in campaign.cast(Role.HERO) if same_person(character.name, it.name)), None)


@stored_step("revise")
class Revise(Step):
    who: str
    newcomer: Newcomer

    def run(self, play: Play) -> Steps:
        play.check_free(play.character(self.who).id)
        newcomer = adopt_entries(play, self.newcomer)
        character = revised(play.campaign, self.who, newcomer, play.catalogue)
        items = tuple(item if item.id else replace(item, id=play.new_id()) for item in character.items)
        play.put(replace(character, items=items))
        play.tell(CharacterRevised(who=character.named))
        return ()
