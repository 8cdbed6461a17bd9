"""Following one command through the fog: what the party explores, whom it sees come and go, and what it misses.

A command is judged at each moment at which it told something, since a foe may step out, shoot and step back in one.
"""

from collections.abc import Iterator, Sequence, Set
from itertools import pairwise

from rules.board.cells import Cell
from rules.board.terrain import Between
from rules.core.facts import Named
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.derived.sight import sight_of, unseen_in
from rules.events.attacks import Attacks, Lands
from rules.events.magic import CastFails, CastWorks, KeepsUp, LetsLapse, RunesSpeak
from rules.events.manoeuvres import ContestTied
from rules.events.rulings import BorderSet, LightSet
from rules.events.sight import ComesIntoView, FireSet, FogSet, Glimpsed, GoesOutOfSight, Sighted, TorchSet
from rules.state.campaign import Campaign
from rules.state.encounter import Figure, Side, Stage
from rules.state.event import Event, Secret

# They name nobody, and are about whoever acts.
_OF_THE_ACTOR = (CastWorks, CastFails, KeepsUp, LetsLapse, RunesSpeak, ContestTied)
# They are told before what they bring into sight.
_CHANGE_THE_VIEW = (BorderSet, LightSet, FireSet, TorchSet, FogSet)


def has_fog(campaign: Campaign, encounter: str) -> bool:
    return encounter in campaign.encounters and campaign.encounters[encounter].fog.on


def _scenes(moments: Sequence[Campaign], encounter: str) -> list[Scene]:
    """One for each moment. Before the encounter was made, it counts as it first stood."""
    scenes = [Scene(next(it for it in moments if encounter in it.encounters), encounter)]
    for campaign in moments:
        same = campaign is scenes[-1].campaign or encounter not in campaign.encounters
        scenes.append(scenes[-1] if same else Scene(campaign, encounter))
    return scenes[1:]


def _walks(was: Scene, now: Scene) -> Iterator[tuple[Figure, tuple[Cell, ...]]]:
    """Each figure who walked between two moments, with the cells that he stepped from."""
    earlier = was.encounter.figures
    for who, figure in now.encounter.figures.items() if now.encounter.figures is not earlier else ():
        if who in earlier and (trail := figure.turn.trail) is not (old := earlier[who].turn).trail:
            goes_on = old.round == figure.turn.round and trail[: len(old.trail)] == old.trail
            if passed := trail[len(old.trail) :] if goes_on else trail:
                yield figure, passed


def _on_the_way(was: Scene, now: Scene) -> Iterator[Scene]:
    for figure, passed in _walks(was, now):
        if figure.side is Side.PARTY:
            yield from (now.with_figure(replace(figure, cell=cell)) for cell in passed[1:])


# Exploring


def with_explored(moments: Sequence[Campaign], encounter: str) -> Campaign:
    """The last of these moments, with all that the party saw in them remembered."""
    scenes = _scenes(moments, encounter)
    first, last = scenes[0], scenes[-1]
    if last.encounter.stage is Stage.PREPARING and not _is_scouting(first, last):
        return last.campaign
    fog = last.encounter.fog
    explored, open_doors, met = fog.explored, set(fog.open_doors), set(fog.met)
    passed = [it for was, now in pairwise(scenes) if was is not now for it in (*_on_the_way(was, now), now)]
    for scene in (first, *passed):
        if scene.encounter.fog == fog:  # or the GM has just changed it
            explored |= sight_of(scene).looked_at
            open_doors = doors_seen_open(scene, open_doors)
            met |= {it.id for it in scene.standing if it.side is Side.FOES} - unseen_in(scene)
    remembered = replace(fog, explored=explored, open_doors=tuple(sorted(open_doors)), met=tuple(sorted(met)))
    if remembered == fog:
        return last.campaign
    encounters = {**last.campaign.encounters, encounter: replace(last.encounter, fog=remembered)}
    return replace(last.campaign, encounters=encounters)


def _is_scouting(was: Scene, now: Scene) -> bool:
    """Before the fight, only moving a hero or using a door explores: the map may still lack its walls."""
    earlier, doors = was.encounter.figures, now.terrain.doors
    party = (it for it in now.encounter.figures.values() if it.side is Side.PARTY and it.id in earlier)
    swung = doors == was.terrain.doors and doors - now.terrain.partitions != doors - was.terrain.partitions
    return swung or any(it.cell != earlier[it.id].cell for it in party)


def doors_seen_open(scene: Scene, last_seen: Set[Between]) -> set[Between]:
    """A door that is out of sight is taken to be as it was last seen."""
    cells, terrain = sight_of(scene).cells, scene.terrain
    return {
        door
        for door in terrain.doors
        if (door not in terrain.partitions if door[0] in cells or door[1] in cells else door in last_seen)
    }


# Telling


def through_the_fog(events: Sequence[Event], moments: Sequence[Campaign], encounter: str, actor: str) -> list[Event]:
    """With what the fog hides marked, and what it shows added.

    `moments` are the campaign before the command, as each event was told, and after it.
    """
    scenes, told = _scenes(moments, encounter), list[Event]()
    for event, (was, now) in zip((*events, None), pairwise(scenes), strict=True):
        looks = was is not now and was.encounter.fog.on and now.encounter.stage is Stage.RUNNING
        shown = list(_comings_and_goings(was, now)) if looks else []
        if event:
            actor = who.id if isinstance(who := getattr(event, "who", None), Named) else actor
            unseen = unseen_in(now) | (unseen_in(was) - now.encounter.figures.keys())
            event = veiled(event, now, unseen, event.roll.ask.roller if event.roll else "")
            if (isinstance(event, _OF_THE_ACTOR) and actor in unseen) or _is_out_of_sight(event, was, now):
                event = replace(event, secrets=(Secret.ALL,))
            shown.insert(0 if isinstance(event, _CHANGE_THE_VIEW) else len(shown), event)
        told += shown
    return told


def veiled(event: Event, scene: Scene, unseen: Set[str], roller: str) -> Event:
    """What an unseen foe does to somebody in sight is told without his name, and so is a hero's blind shot at him."""
    named = [it.id for it in event.figures]
    if not (nameless := tuple(who for who in named if who in unseen)):
        return event
    doer = getattr(event, "who", None)
    figure = scene.encounter.figures.get(roller or (doer.id if doer else ""))
    if figure and figure.side is Side.PARTY:
        is_told = bool(roller) or isinstance(event, Attacks | Lands)
    else:
        is_told = bool(doer and doer.id in unseen and len(nameless) < len(named))
    if not is_told or Secret.ALL in event.secrets:
        return replace(event, unseen=nameless, secrets=(Secret.ALL,))
    at_him = hasattr(event, "target") and event.target.id in unseen
    return replace(event, unseen=nameless, secrets=(*event.secrets, Secret.AGAINST) if at_him else event.secrets)


def _is_out_of_sight(event: Event, was: Scene, now: Scene) -> bool:
    """Whether it gives away something that the party cannot see, though it names no unseen figure."""
    if not now.encounter.fog.on:
        return False
    if isinstance(event, BorderSet):
        return not any(Cell.parse(cell) in sight_of(it).cells for it in (was, now) for cell in (event.start, event.end))
    if why := getattr(event, "why", None):
        return any(now.name(who) in why.facts.values() for who in unseen_in(now))
    place = getattr(event, "end", None) or getattr(event, "cell", None)
    figure = next((now.encounter.figures.get(it.id) for it in event.figures), None) if place else None
    return bool(
        place and figure and figure.side is Side.FOES and not sight_of(now).would_see(figure.id, Cell.parse(place))
    )


def _comings_and_goings(was: Scene, now: Scene) -> Iterator[Event]:
    earlier, figures = was.encounter.figures, now.encounter.figures
    missed, unseen = unseen_in(was) | (figures.keys() - earlier.keys()), unseen_in(now)
    walked = {figure.id: passed for figure, passed in _walks(was, now)}
    if not now.encounter.fog.on or (missed == unseen and not walked):
        return
    meanwhile = frozenset(unseen).intersection(*map(unseen_in, _on_the_way(was, now)))
    sighted, glimpsed = list[Named](), list[Cell]()
    for figure in (it for it in now.standing if it.side is Side.FOES):
        who, named = figure.id, now.campaign.characters[figure.id].named
        seen_on = [cell for cell in walked.get(who, ()) if sight_of(now).would_see(who, cell)]
        if who in missed and who not in unseen:
            if who in walked:
                yield ComesIntoView(who=named, cell=str(figure.cell))
            else:
                sighted.append(named)
        elif who in missed:
            glimpsed += seen_on[-1:] if who in meanwhile else [figure.cell]
        elif who in unseen and who in walked:
            yield GoesOutOfSight(who=named, cell=str((earlier[who].cell, *seen_on)[-1]))
    yield from (Glimpsed(cell=str(cell)) for cell in glimpsed)
    if sighted:
        yield Sighted(names=tuple(sighted))
