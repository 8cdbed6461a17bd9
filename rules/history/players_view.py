"""What the players may know. The post, the picture and their window all draw this, and decide nothing themselves."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from rules.board.cell_sets import CellSet
from rules.board.terrain import Between, Terrain
from rules.core.facts import Named
from rules.core.sums import Part, Sum
from rules.core.values import lazy, replace
from rules.derived.scene import Scene
from rules.derived.sight import sight_of, unseen_in
from rules.dice.roll import Ask, Roll
from rules.engine.fog import doors_seen_open, veiled
from rules.engine.secrets import with_secrets
from rules.events.damage import Unshaken, UnshakenByBenny
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.encounter import Encounter, Figure, Side
from rules.state.event import Audience, Event, Secret

KEPT_SECRET = "secret"
"""The reason of a part that stands for those which the players may not see."""
UNSEEN = Named("", "")
"""Stands for a figure whom the fog hid."""
UNKNOWN = "?"
"""The ground of a cell that the party has never seen."""


def players_events(events: Iterable[Event]) -> Iterator[Event]:
    """With the secrets that were marked as they happened taken out."""
    for event in events:
        if Secret.ALL in event.secrets:
            continue
        if isinstance(event, UnshakenByBenny) and Secret.BENNY in event.secrets:
            event = Unshaken(who=event.who)
        if event.roll and Secret.DICE in event.secrets:
            ask = event.roll.ask
            event = replace(event, roll=Roll(Ask(*ask.key, (), ask.count, trait=ask.trait), bare=event.roll.total))
        if Secret.AGAINST in event.secrets:
            event = replace(event, against=None)
        if event.against and event.against.parts and Secret.AGAINST_PARTS in event.secrets:
            base = event.against.parts[0]
            event = replace(event, against=Sum((base, Part(event.against.total - base.value, KEPT_SECRET))))
        yield _nameless(event)


def players_events_between_fights(events: Iterable[Event], campaign: Campaign) -> Iterator[Event]:
    """With no board, nothing marks a foe's secrets. So only what is told of heroes alone is let through."""
    heroes = {it.id for it in campaign.cast(Role.HERO)}
    for event in players_events(events):
        named = {it.id for it in event.figures} | ({event.roll.ask.roller} if event.roll else set())
        if event.audience in (Audience.EVERYONE, Audience.PARTYS_OWN) and named <= heroes:
            yield replace(event, against=None)


def _nameless(event: Event) -> Event:
    if not (unseen := event.unseen):
        return event
    if (roll := event.roll) and roll.ask.roller in unseen:
        event = replace(event, roll=replace(roll, ask=replace(roll.ask, roller=UNSEEN.id)))
    return replace(event.with_figures(lambda named: UNSEEN if named.id in unseen else named), unseen=())


def players_turn(who: Named | None, events: Sequence[Event]) -> list[tuple[Named | None, list[Event]]]:
    """One figure's turn, cut where he comes into sight or leaves it. A part that does not name him is nobody's."""
    parts: list[tuple[Named | None, list[Event]]] = [(who, [])]
    for event in events:
        told = list(players_events([event]))
        if who and who.id in event.unseen:
            doer: Named | None = UNSEEN
        else:
            doer = who if who and _names(told, who) else parts[-1][0]
        if doer != parts[-1][0]:
            parts.append((doer, []))
        parts[-1][1].extend(told)
    return [(doer if doer and _names(told, doer) else None, told) for doer, told in parts if told]


def _names(events: Iterable[Event], who: Named) -> bool:
    return any(named.id == who.id for event in events for named in event.figures)


class PlayersScene(Scene):
    """`sight` is None with no fog. The light stays as it is, though the one who carries it may have been left out."""

    def __init__(self, campaign: Campaign, whole: Scene) -> None:
        super().__init__(campaign, whole.encounter.id)
        self._whole = whole
        self.sight = sight_of(whole) if whole.encounter.fog.on else None

    @lazy
    def lit(self) -> CellSet:
        carried = Scene(self.campaign, self.encounter.id).lit
        return carried | (self._whole.lit & self.sight.cells) if self.sight else carried

    def with_figures(self, figures: Mapping[str, Figure]) -> "PlayersScene":
        return PlayersScene(super().with_figures(figures).campaign, self._whole)


def players_scene(scene: Scene) -> PlayersScene:
    """Without the hidden, what the fog hides, the foes' Bennies and declarations, or any questions but the party's."""
    campaign, everyone, unseen = scene.campaign, scene.encounter.figures, unseen_in(scene)
    seen = {who: figure for who, figure in everyone.items() if not figure.hidden and who not in unseen}
    foes = {who: replace(figure, declarations=()) for who, figure in seen.items() if figure.side is Side.FOES}
    questions = {}
    for key, question in campaign.questions.items():
        step = question.step
        about = veiled(with_secrets(step.about, everyone), scene, unseen, step.ask.roller)
        if step.ask.roller in seen and step.ask.roller not in foes and Secret.ALL not in about.secrets:
            questions[key] = replace(question, step=replace(step, about=_nameless(about))) if about.unseen else question
    characters = {**campaign.characters, **{who: replace(campaign.characters[who], bennies=0) for who in foes}}
    encounter = replace(_known_ground(scene) if scene.encounter.fog.on else scene.encounter, figures=seen | foes)
    encounters = {**campaign.encounters, encounter.id: encounter}
    return PlayersScene(replace(campaign, characters=characters, questions=questions, encounters=encounters), scene)


def _known_ground(scene: Scene) -> Encounter:
    """Walls are remembered, and doors as they were last seen. Things and fires show only while they are in sight."""
    encounter, sight = scene.encounter, sight_of(scene)
    open_doors = frozenset(doors_seen_open(scene, set(encounter.fog.open_doors)))
    return replace(
        encounter,
        terrain=_known_terrain(scene.terrain, sight.known, open_doors),
        ground=tuple(it for it in encounter.ground if it.cell in sight.cells),
        fires=tuple(it for it in encounter.fires if it in sight.cells),
    )


@lru_cache(maxsize=4)
def _known_terrain(terrain: Terrain, known: CellSet, open_doors: frozenset[Between]) -> Terrain:
    rows = [[UNKNOWN] * terrain.width for _ in terrain.rows]
    for (left, y), (right, _) in known.runs():
        rows[y][left : right + 1] = terrain.rows[y][left : right + 1]
    shut, doors, windows = (
        frozenset(
            (one, other) for one, other in borders if rows[one.y][one.x] != UNKNOWN or rows[other.y][other.x] != UNKNOWN
        )
        for borders in ((terrain.partitions | terrain.doors) - open_doors, terrain.doors, terrain.windows)
    )
    return Terrain(tuple(map("".join, rows)), shut, doors, windows)
