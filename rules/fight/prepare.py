"""Setting an encounter up, and the GM's hand on the board."""

from dataclasses import dataclass
from itertools import count

from rules import limits
from rules.board.cells import Cell, Facing
from rules.board.terrain import Border, Ground, Terrain
from rules.character.character import Character, Role
from rules.character.roster import enrol
from rules.fight.encounter import DARKNESS, Encounter, Figure, Side, Stage
from rules.fight.rounds import check_not_fighting
from rules.fight.shocks import break_trance
from rules.fight.turn import FigureCommand
from rules.play import Play, less
from rules.refusal import No, Refusal
from rules.steps import Step, Steps
from rules.values import replace


def _check_plan(name: str, width: int, height: int) -> None:
    if not name.strip():
        raise Refusal(No.IMPOSSIBLE, "no-name")
    if not (0 < width <= limits.BOARD_SIDE and 0 < height <= limits.BOARD_SIDE):
        raise Refusal(No.IMPOSSIBLE, "board-too-large", most=limits.BOARD_SIDE)


def _leave(play: Play, who: str) -> None:
    """What was on him only for this encounter ends as he leaves it."""
    break_trance(play, who)
    fight = play.campaign.fight_of(who)
    if not fight or fight.id == play.encounter_id:
        play.put(replace(play.character(who), timed=()))


@dataclass(frozen=True, slots=True)
class NewEncounter(Step):
    name: str
    width: int
    height: int

    def run(self, play: Play) -> Steps:
        _check_plan(self.name, self.width, self.height)
        encounter = Encounter(f"e{play.new_id()}", self.name, Terrain.open(self.width, self.height))
        play.put_encounter(encounter)
        play.enter(encounter.id)
        play.tell("encounter-made", name=self.name)
        return ()


@dataclass(frozen=True, slots=True)
class AdmitEncounter(Step):
    """Bring in one that was set up elsewhere. Its characters are already here."""

    encounter: Encounter

    def run(self, play: Play) -> Steps:
        for who in self.encounter.figures:
            play.character(who)
        encounter = replace(self.encounter, id=self.encounter.id or f"e{play.new_id()}")
        play.put_encounter(encounter)
        play.enter(encounter.id)
        play.tell("encounter-made", name=self.encounter.name)
        return ()


@dataclass(frozen=True, slots=True)
class ChangeEncounter(Step):
    encounter: str
    name: str
    width: int
    height: int
    background: str

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        _check_plan(self.name, self.width, self.height)
        terrain = encounter.terrain.resized(self.width, self.height)
        for cell in (thing.cell for things in (encounter.figures.values(), encounter.ground) for thing in things):
            if cell not in terrain:
                raise Refusal(No.BLOCKED, "would-be-cut-off", cell=str(cell))
        box = encounter.picture_box if self.background == encounter.background else None
        play.put_encounter(
            replace(encounter, name=self.name, terrain=terrain, background=self.background, picture_box=box)
        )
        play.tell("encounter-changed", name=self.name)
        return ()


@dataclass(frozen=True, slots=True)
class SetLight(Step):
    encounter: str
    light: str  # a key of `DARKNESS`

    def run(self, play: Play) -> Steps:
        play.put_encounter(replace(play.enter(self.encounter).encounter, darkness=DARKNESS[self.light]))
        play.tell("light-set", light=self.light)
        return ()


@dataclass(frozen=True, slots=True)
class MarkPosted(Step):
    """The next post starts here."""

    encounter: str

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        play.put_encounter(replace(encounter, posts=encounter.posts + 1))
        play.tell("posted", number=encounter.posts + 1)
        return ()


@dataclass(frozen=True, slots=True)
class DeleteEncounter(Step):
    """Its copies of foes go with it. A running fight must be finished first, or its waiting hits would be lost."""

    encounter: str

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        if encounter.stage is Stage.RUNNING:
            play.forbid(No.IMPOSSIBLE, "fight-running")
        for who in encounter.figures:
            _leave(play, who)
        campaign = play.campaign
        copies = {who for who in encounter.figures if play.character(who).role is Role.COPY}
        play.campaign = replace(
            campaign,
            encounters=less(campaign.encounters, encounter.id),
            characters={who: character for who, character in campaign.characters.items() if who not in copies},
            questions={key: asked for key, asked in campaign.questions.items() if asked.encounter != encounter.id},
        )
        play.encounter_id = None
        play.tell("encounter-deleted", name=encounter.name)
        return ()


@dataclass(frozen=True, slots=True)
class Paint(Step):
    """One stroke of the brush. It passes over cells where somebody stands."""

    encounter: str
    cells: tuple[Cell, ...]
    ground: Ground

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        solid = self.ground in (Ground.WALL, Ground.OBSTACLE)
        taken = {figure.cell for figure in encounter.figures.values()} if solid else set()
        terrain = encounter.terrain.painted((cell for cell in self.cells if cell not in taken), self.ground)
        play.put_encounter(replace(encounter, terrain=terrain))
        play.tell("painted")
        return ()


@dataclass(frozen=True, slots=True)
class SetBorder(Step):
    """Open or shut a door, or put a wall or a door between two cells."""

    encounter: str
    start: Cell
    end: Cell
    border: Border

    def run(self, play: Play) -> Steps:
        encounter, cells = play.enter(self.encounter).encounter, {"start": str(self.start), "end": str(self.end)}
        if not encounter.terrain.has_border(self.start, self.end):
            raise Refusal(No.IMPOSSIBLE, "no-border", **cells)
        play.put_encounter(
            replace(encounter, terrain=encounter.terrain.bordered({(self.start, self.end): self.border}))
        )
        play.tell(f"border-{self.border}", **cells)
        return ()


def _check_vacant(play: Play, cell: Cell, who: str = "") -> None:
    scene = play.scene
    if not scene.terrain.can_stand(cell):
        raise Refusal(No.BLOCKED, "cannot-stand", cell=str(cell))
    if any(it.cell == cell and it.id != who and not scene.is_out(it.id) for it in scene.encounter.figures.values()):
        raise Refusal(No.BLOCKED, "cell-taken", cell=str(cell))


@dataclass(frozen=True, slots=True)
class PlaceFigure(FigureCommand):
    """Put a hero on the board, or a numbered copy of a foe with gear of its own."""

    cell: Cell
    facing: Facing | None = None
    side: Side | None = None  # by default, heroes are the party

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        character = play.character(self.who)
        if self.who in encounter.figures:
            raise Refusal(No.IMPOSSIBLE, "already-on-board", who=character.name)
        if len(encounter.figures) >= limits.FIGURES:
            raise Refusal(No.IMPOSSIBLE, "too-many", most=limits.FIGURES)
        _check_vacant(play, self.cell)
        side = self.side or (Side.PARTY if character.role is Role.HERO else Side.FOES)
        if character.role is Role.FOE:
            character = self._copy(play, character)
        running = encounter.stage is Stage.RUNNING
        if running:
            check_not_fighting(play, character.id)
        # House rule 16: one who joins acts in his side's next phase.
        first_round = encounter.round + (side is Side.PARTY or encounter.phase is Side.FOES) if running else 0
        facing = self.facing or self._toward_enemy(play, side)
        play.put_figure(Figure(character.id, side, self.cell, facing, first_round=first_round))
        play.tell("placed", who=character.name, cell=str(self.cell))
        return ()

    def _copy(self, play: Play, foe: Character) -> Character:
        taken = set(map(play.name, play.scene.encounter.figures))
        names = (foe.name if number == 1 and foe.build.wild_card else f"{foe.name} {number}" for number in count(1))
        name = next(name for name in names if name not in taken)
        return enrol(play, replace(foe, name=name, role=Role.COPY))

    def _toward_enemy(self, play: Play, side: Side) -> Facing:
        """As his neighbour faces, so that a wall forms by itself; or else towards the nearest enemy."""
        standing = play.scene.standing
        for friend in play.scene.beside(self.cell):
            if friend.side is side:
                return friend.facing
        enemy = min((it.cell for it in standing if it.side is not side), key=self.cell.distance, default=None)
        return self.cell.direction_to(enemy) if enemy else (Facing.N if side is Side.PARTY else Facing.S)


@dataclass(frozen=True, slots=True)
class Arrange(FigureCommand):
    """The GM sets a figure's place or standing. No rule of movement applies, and the record says so."""

    cell: Cell | None = None
    facing: Facing | None = None
    side: Side | None = None
    hidden: bool | None = None
    prone: bool | None = None
    leader: str | None = None  # "" for none

    def run(self, play: Play) -> Steps:
        figure = play.enter(self.encounter).figure(self.who)
        play.check_free(self.who)
        figure = replace(
            figure,
            cell=self.cell or figure.cell,
            facing=self.facing or figure.facing,
            side=self.side or figure.side,
            hidden=figure.hidden if self.hidden is None else self.hidden,
            prone=figure.prone if self.prone is None else self.prone,
            leader=figure.leader if self.leader is None else self.leader or None,
        )
        if self.cell or self.hidden is False:
            _check_vacant(play, figure.cell, self.who)
        play.put_figure(figure)
        play.tell("arranged", who=play.name(self.who), cell=str(figure.cell), facing=figure.facing)
        return ()


@dataclass(frozen=True, slots=True)
class RemoveFigure(FigureCommand):
    """A hero leaves the board; a copy of a foe is gone for good."""

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        character = play.character(self.who)
        play.check_free(self.who)
        if play.scene.figure(self.who).hits and character.role is Role.HERO:
            play.forbid(No.WAITING, "hits-wait", who=character.name)
        _leave(play, self.who)
        figures = {
            who: replace(figure, leader=None) if figure.leader == self.who else figure
            for who, figure in less(encounter.figures, self.who).items()
        }
        joker = None if encounter.joker == self.who else encounter.joker
        play.put_encounter(replace(encounter, figures=figures, joker=joker))
        if character.role is Role.COPY:
            play.campaign = replace(play.campaign, characters=less(play.campaign.characters, self.who))
        play.tell("removed", who=character.name)
        return ()
