"""A stretch of a fight, or a hero, as a forum post, in no markup yet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat

from gui.language import later, local, tr
from gui.wording.character_text import sheet_facts, standing_of
from gui.wording.log import Line, headline, lines_of
from gui.wording.numbers import loan_text
from gui.wording.terms import FACINGS, term
from rules.board.cells import Cell, Facing, column_name
from rules.board.terrain import Border
from rules.derived.profiles import profile_of
from rules.derived.scene import Scene
from rules.history.players_view import players_events, players_scene
from rules.history.record import Recorded
from rules.state.campaign import Campaign
from rules.state.encounter import Figure, Side, Stage

STRETCHES = {
    "new": later("Since the last post"),
    "phase": later("The last phase"),
    "round": later("The last round"),
    "all": later("The whole fight"),
}
_MARKS = {Side.PARTY: "ABCDEFGHIJKLMNPQRSTUVWYZ", Side.FOES: "123456789abcdefghijklmnpqrstuvwyz"}
_FALLEN, _UNMARKED = "x", "*"
_MAP_MARGIN = 3
# Beside a cell, and under it.
_BORDERS = {Border.NONE: "  ", Border.WALL: "|-", Border.DOOR: "++", Border.OPEN_DOOR: "::"}


@dataclass(frozen=True, slots=True)
class Post:
    title: str
    story: Sequence[Line] = ()
    map_rows: Sequence[str] = ()
    states: Sequence[str] = ()
    awaited: Sequence[str] = ()
    facts: Mapping[str, str] = field(default_factory=dict)  # each under its heading


def hero_post(campaign: Campaign, who: str) -> Post:
    profile = profile_of(campaign, who)
    character = profile.character
    facts = {
        **sheet_facts(profile),
        tr("IOUs"): " ".join(loan_text(campaign, loan) for loan in campaign.loans_of(who)),
        tr("Shield's Durability"): str(profile.durability_left(profile.shield)) if profile.shield else "",
        tr("Wounds"): str(character.wounds or ""),
        tr("Fatigue"): str(character.fatigue or ""),
        tr("Bennies"): str(character.bennies),
    }
    title = " · ".join(filter(None, (profile.name, character.concept, standing_of(profile))))
    return Post(title, facts={heading: words for heading, words in facts.items() if words})


def stretch_of(record: Sequence[Recorded], encounter: str, stretch: str) -> Sequence[Recorded]:
    """A phase or round that has only just opened has nothing to tell, so the one before it is taken."""

    def period(told: Recorded) -> object:
        fight = told.before.encounters[encounter]
        return {"phase": (fight.round, fight.phase), "round": fight.round, "all": None}[stretch]

    if stretch == "new":
        posts = record[-1].after.encounters[encounter].posts if record else 0
        record = [told for told in record if told.before.encounters[encounter].posts == posts]
    played = [told for told in record if [event.code for event in told.entry.events] != ["posted"]]
    return played if stretch == "new" else [told for told in played if period(told) == period(played[-1])]


def post_of(record: Iterable[Recorded], scene: Scene, *, for_players: bool = True) -> Post:
    scene = players_scene(scene) if for_players else scene
    encounter, campaign = scene.encounter, scene.campaign
    story = [
        line
        for told in record
        for line in lines_of(players_events(told.entry.events) if for_players else told.entry.events)
    ]
    seen = list(encounter.figures.values())
    marks = _marks(scene, seen)
    states = [
        f"({marks[figure.id]}) {_state(scene, figure, whole=not for_players or figure.side is Side.PARTY)}"
        for figure in sorted(seen, key=lambda figure: figure.side is Side.FOES)
    ]
    awaited = [
        tr("Awaited: {what}", what=headline(question.step.about.with_figures(campaign.as_called_now)))
        for question in scene.campaign.questions.values()
        if question.encounter == encounter.id
    ]
    if encounter.stage is Stage.RUNNING and (to_act := [scene.name(it.id) for it in scene.yet_to_act]):
        awaited.append(tr("To post next: {names}", names=", ".join(to_act)))
    return Post(encounter.name, story, _map_rows(scene, seen, marks), states, awaited)


def _marks(scene: Scene, figures: Iterable[Figure]) -> dict[str, str]:
    """The fallen use theirs up too, so that a fall changes nobody else's mark."""
    unused = {side: chain(marks, repeat(_UNMARKED)) for side, marks in _MARKS.items()}
    marks = {figure.id: next(unused[figure.side]) for figure in figures}
    return {who: _FALLEN if scene.campaign.characters[who].out else mark for who, mark in marks.items()}


def _state(scene: Scene, figure: Figure, *, whole: bool) -> str:
    profile = scene.profile(figure.id)
    character, shield = profile.character, profile.shield
    if character.out:
        return f"{character.name}, {figure.cell}: {tr('out of the fight')}"
    notes = {
        tr("facing {facing}", facing=term(FACINGS, figure.facing)): True,
        tr("shaken"): character.shaken,
        tr("lying down"): figure.prone,
        tr("wounds: {number}", number=character.wounds): character.wounds,
        tr("wounds waiting: {number}", number=figure.pending): figure.pending,
        tr("Fatigue: {number}", number=character.fatigue): character.fatigue,
        tr("shield's Durability: {number}", number=profile.durability_left(shield) if shield else 0): shield,
        tr("stuck in it: {number}", number=len(shield.stuck) if shield else 0): shield and shield.stuck,
        tr("Bennies: {number}", number=character.bennies): whole and character.build.wild_card,
        ", ".join(local(effect.name) for effect in character.timed): whole and character.timed,
    }
    return f"{character.name}, {figure.cell}: {'; '.join(note for note, applies in notes.items() if applies)}"


def _map_rows(scene: Scene, figures: Sequence[Figure], marks: dict[str, str]) -> list[str]:
    """The ground around the figures, one narrow character a cell."""
    if not figures:
        return []
    terrain = scene.encounter.terrain
    columns, rows = (
        range(max(0, min(places) - _MAP_MARGIN), min(size, max(places) + _MAP_MARGIN + 1))
        for places, size in (
            ([it.cell.x for it in figures], terrain.width),
            ([it.cell.y for it in figures], terrain.height),
        )
    )
    standing_last = sorted(figures, key=lambda figure: marks[figure.id] != _FALLEN)
    placed = {figure.cell: marks[figure.id] for figure in standing_last}
    names = [column_name(x).rjust(len(column_name(columns[-1]))) for x in columns]
    drawn = ["    " + " ".join(letters) for letters in zip(*names, strict=True)]
    for y in rows:
        cells = [Cell(x, y) for x in columns]
        east, south = (
            [_BORDERS[terrain.border(it, it.toward(side))][side is Facing.S] for it in cells]
            for side in (Facing.E, Facing.S)
        )
        signs = [placed.get(cell, terrain.at(cell)) + border for cell, border in zip(cells, east, strict=True)]
        drawn.append(f"{y + 1:>3} " + "".join(signs)[:-1])
        if y != rows[-1] and "".join(south).strip():
            drawn.append("    " + " ".join(south))
    return drawn
