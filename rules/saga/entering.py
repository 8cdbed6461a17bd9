"""What enters itself in the saga: fights, advances, divinations, and the events that are marked for it."""

from collections.abc import Callable, Iterator, Sequence

from rules.core.facts import Label
from rules.core.values import replace
from rules.derived.profiles import profile_of
from rules.derived.traits import history
from rules.engine.entry import Outcome
from rules.engine.play import less
from rules.events.saga import Advanced, Divined, FoesFell, FoesFled, Fought, LeftDead, LeftOut, LeftWounded
from rules.events.sheet import LoanMade, LoanRepaid, LoanWrittenOff
from rules.saga.entries import in_order, with_entry
from rules.state.campaign import Campaign
from rules.state.character import Character, Fate, Role
from rules.state.encounter import Encounter, Side, Stage
from rules.state.event import Audience, Event, Secret
from rules.state.runes import Divination, Omen
from rules.state.saga import SagaEntry

DEBTS = (LoanMade, LoanRepaid, LoanWrittenOff)
_GATHERED = (DEBTS, (Advanced,))  # several of a kind in a row make one entry


def entered(present: Campaign, outcomes: Sequence[Outcome]) -> list[Outcome]:
    """These outcomes, with the last one's saga telling of them. A fight's record holds no saga, and is unchanged."""
    *earlier, last = outcomes
    after = last.campaign
    if after.saga is outcomes[0].before.saga and after.saga is not present.saga:  # drafted before the last entry
        after = replace(after, saga=present.saga)
    for event in (event for outcome in outcomes for event in outcome.events):
        if event.in_saga or isinstance(event, DEBTS):
            after = _add(after, event)
    after = _with_changes(present, after)
    return [*earlier, last if after is last.campaign else replace(last, campaign=after)]


def corrected(present: Campaign, after: Campaign, encounter: str, ending: Campaign | None) -> Campaign:
    """After a correction. `ending` is how the fight now ends, if it does."""
    after = _with_changes(present, after)
    entry = _entry_of(after, encounter)
    if entry and entry.told and ending:  # what the GM has deleted or put in his own words stays so
        return with_entry(after, replace(entry, told=fight_told(ending, encounter)))
    return after


def fight_entry(ending: Campaign, encounter: str) -> SagaEntry:
    name = ending.encounters[encounter].name
    return SagaEntry(0, ending.hour, name, told=fight_told(ending, encounter), encounter=encounter)


def divination_entry(divination: Divination) -> SagaEntry:
    told = Divined(
        divination=divination.id,
        seer=divination.seer,
        text=divination.question,
        omen=divination.omen,
        answer=divination.answer,
    )
    return SagaEntry(0, divination.hour, told=(told,))


def fight_told(ending: Campaign, encounter: str) -> tuple[Event, ...]:
    """Only what the party saw: a foe who stayed hidden is not named."""
    fight, characters = ending.encounters[encounter], ending.characters
    party = [characters[it.id] for it in fight.figures.values() if it.side is Side.PARTY and not it.hidden]
    foes = [it for it in fight.figures.values() if it.side is Side.FOES]
    fell = tuple(characters[it.id].named for it in foes if characters[it.id].out and not it.hidden)
    fled = tuple(characters[it.id].named for it in foes if it.has_fled)
    return (
        Fought(names=tuple(it.named for it in party), count=fight.round),
        *([FoesFell(names=fell)] if fell else []),
        *([FoesFled(names=fled)] if fled else []),
        *filter(None, map(_harm_of, party)),
    )


def _harm_of(character: Character) -> Event | None:
    if character.out:
        return (LeftDead if character.fate is Fate.DEAD else LeftOut)(who=character.named)
    return LeftWounded(who=character.named, count=character.wounds) if character.wounds else None


def _with_changes(before: Campaign, after: Campaign) -> Campaign:
    """By what has changed and not by what was told, so that an advance in a player's file is entered too."""
    for fight in after.encounters.values() if after.encounters is not before.encounters else ():
        if fight.stage is Stage.FINISHED and _ran(before.encounters.get(fight.id)):
            entry, known = fight_entry(after, fight.id), _entry_of(after, fight.id)
            after = with_entry(after, replace(known, told=entry.told) if known else entry)
    for divination in after.divinations.values() if after.divinations is not before.divinations else ():
        if divination != (was := before.divinations.get(divination.id)) and divination.omen is not Omen.CASTING:
            after = _with_divination(after, divination, new=not was or was.omen is Omen.CASTING)
    for hero in after.cast(Role.HERO) if after.characters is not before.characters else ():
        if (known_as := before.characters.get(hero.id)) and known_as.build.advances != hero.build.advances:
            after = _with_advances(after, hero, known_as)
    return after


def _ran(fight: Encounter | None) -> bool:
    return bool(fight and fight.stage is Stage.RUNNING)


def _entry_of(campaign: Campaign, encounter: str) -> SagaEntry | None:
    return next((it for it in campaign.saga.values() if it.encounter == encounter), None)


def _with_divination(campaign: Campaign, divination: Divination, *, new: bool) -> Campaign:
    entry = divination_entry(divination)
    if new:
        return with_entry(campaign, entry)
    return _retold(
        campaign, lambda it: entry.told[0] if isinstance(it, Divined) and it.divination == divination.id else it
    )


def _with_advances(campaign: Campaign, hero: Character, before: Character) -> Campaign:
    advances, earlier = list(_advances_told(campaign, hero)), before.build.advances
    # One that is struck out takes its line with it, and those after it move up.
    struck = next((at for at, it in enumerate(earlier) if it not in hero.build.advances[at : at + 1]), len(earlier))
    fewer = max(0, len(earlier) - len(advances))

    def told_now(event: Event) -> Event | None:
        if not isinstance(event, Advanced) or event.who.id != hero.id or (at := event.number - 1) < struck:
            return event
        return advances[at - fewer] if struck <= at - fewer < len(advances) else None

    campaign = _retold(campaign, told_now)
    for event in advances[len(earlier) :]:
        campaign = _add(campaign, event)
    return campaign


def _advances_told(campaign: Campaign, hero: Character) -> Iterator[Advanced]:
    catalogue = profile_of(campaign, hero.id).catalogue
    for index, advance in enumerate(hero.build.advances):
        if advance.edge:
            name = catalogue.edge_name(advance.edge)
        else:
            dice = history(hero.build, catalogue)[index + 1].dice
            raised = [(catalogue.trait_name(it), dice[it]) for it in advance.skills or (advance.attribute,)]
            name = Label(*(", ".join(f"{getattr(it, tongue)} {die}" for it, die in raised) for tongue in ("en", "ru")))
        yield Advanced(who=hero.named, number=index + 1, name=name)


def _retold(campaign: Campaign, told_now: Callable[[Event], Event | None]) -> Campaign:
    for entry in list(campaign.saga.values()):
        if (told := tuple(filter(None, map(told_now, entry.told)))) == entry.told:
            continue
        if told or entry.title or entry.text or entry.pictures:
            campaign = with_entry(campaign, replace(entry, told=told))
        else:
            campaign = replace(campaign, saga=less(campaign.saga, entry.id))
    return campaign


def _add(campaign: Campaign, event: Event) -> Campaign:
    secret = event.audience is Audience.GM or Secret.ALL in event.secrets
    last = next(reversed(in_order(campaign)), None)
    if last and last.told and (last.hour, last.secret) == (campaign.hour, secret):
        for kinds in _GATHERED:
            if isinstance(event, kinds) and isinstance(last.told[0], kinds):
                return with_entry(campaign, replace(last, told=(*last.told, event.plain)))
    return with_entry(campaign, SagaEntry(0, campaign.hour, secret=secret, told=(event.plain,)))
