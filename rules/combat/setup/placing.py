"""Placing, arranging and removing figures, which no rule of movement limits."""

from collections.abc import Iterator
from itertools import count

from rules.board.cells import Cell, Facing
from rules.combat.damage.conditions import outlast_the_fight
from rules.combat.damage.reactions import break_trance
from rules.combat.rounds.initiative import check_not_fighting
from rules.core import limits
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.commands import FigureCommand
from rules.engine.play import Play, less
from rules.engine.steps import Steps, stored_step
from rules.events.rulings import Arranged, FacingSet, LeaderSet, Marked, Placed, Removed
from rules.sheet.named import after_fight, in_party, joining_fight
from rules.sheet.roster import enrol
from rules.state.character import Character, Fate, Role
from rules.state.encounter import Figure, Side, Stage
from rules.state.event import Event


def leave(play: Play, who: str) -> None:
    """What was on him only for this encounter ends as he leaves it."""
    break_trance(play, who)
    fight = play.campaign.fight_of(who)
    if not fight:
        character = play.character(who)
        play.put(replace(character, timed=tuple(it for it in character.timed if it.runs_on_the_calendar)))
    elif fight.id == play.encounter_id:
        outlast_the_fight(play, who)


def _check_vacant(play: Play, cell: Cell, who: str = "") -> None:
    scene = play.scene
    if not scene.terrain.can_stand(cell):
        raise Refusal(No.BLOCKED, "cannot-stand", cell=str(cell))
    if any(it.cell == cell and it.id != who for it in scene.not_out):
        raise Refusal(No.BLOCKED, "cell-taken", cell=str(cell))


@stored_step("place-figure")
class PlaceFigure(FigureCommand):
    """Put a hero or a named foe on the board, or a numbered copy of any other foe, with gear of its own."""

    cell: Cell
    facing: Facing | None = None
    side: Side | None = None  # by default, heroes and their friends are the party

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        character = play.character(self.who)
        if self.who in encounter.figures:
            raise Refusal(No.IMPOSSIBLE, "already-on-board", who=character.name)
        if len(encounter.figures) >= limits.FIGURES:
            raise Refusal(No.IMPOSSIBLE, "too-many-figures", most=limits.FIGURES)
        _check_vacant(play, self.cell)
        side = self.side or (Side.PARTY if in_party(character) else Side.FOES)
        if character.is_named and character.fate is Fate.DEAD:
            play.forbid(No.IMPOSSIBLE, "is-dead", who=character.name)
        if character.role is Role.FOE and not character.is_named:
            character = self._copy(play, character)
        running = encounter.stage is Stage.RUNNING
        if running:
            check_not_fighting(play, character.id)
            play.put(joining_fight(character, side))
        # House rule 16: one who joins acts in his side's next phase.
        first_round = encounter.round + (side is Side.PARTY or encounter.phase is Side.FOES) if running else 0
        facing = self.facing or self._toward_enemy(play, side)
        play.put_figure(Figure(character.id, side, self.cell, facing, first_round=first_round))
        play.tell(Placed(who=character.named, cell=str(self.cell)))
        return ()

    def _copy(self, play: Play, foe: Character) -> Character:
        taken = set(map(play.name, play.scene.encounter.figures))
        names = (foe.name if number == 1 and foe.build.wild_card else f"{foe.name} {number}" for number in count(1))
        name = next(name for name in names if name not in taken)
        return enrol(play, replace(foe, name=name, role=Role.COPY, lot=None))

    def _toward_enemy(self, play: Play, side: Side) -> Facing:
        """As his neighbour faces, so that a wall forms by itself; or else towards the nearest enemy."""
        standing = play.scene.standing
        for friend in play.scene.beside(self.cell):
            if friend.side is side:
                return friend.facing
        enemy = min((it.cell for it in standing if it.side is not side), key=self.cell.distance, default=None)
        return self.cell.direction_to(enemy) if enemy else (Facing.N if side is Side.PARTY else Facing.S)


@stored_step("arrange")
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
        for event in self._told(play, figure):
            play.tell(event)
        return ()

    def _told(self, play: Play, figure: Figure) -> Iterator[Event]:
        who = play.named(self.who)
        if self.cell:
            yield Arranged(who=who, cell=str(figure.cell), facing=figure.facing)
        elif self.facing:
            yield FacingSet(who=who, facing=self.facing)
        if self.side:
            yield Marked(who=who, mark="party" if self.side is Side.PARTY else "foes")
        if self.hidden is not None:
            yield Marked(who=who, mark="hidden" if self.hidden else "shown")
        if self.prone is not None:
            yield Marked(who=who, mark="prone" if self.prone else "standing")
        if self.leader is not None:
            yield (
                LeaderSet(who=who, leader=play.named(self.leader))
                if self.leader
                else Marked(who=who, mark="leaderless")
            )


@stored_step("remove-figure")
class RemoveFigure(FigureCommand):
    """A hero or a named foe leaves the board; a copy of a foe is gone for good."""

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        character = play.character(self.who)
        play.check_free(self.who)
        if play.scene.figure(self.who).hits and character.role is not Role.COPY:
            play.forbid(No.WAITING, "hits-wait", who=character.name)
        leave(play, self.who)
        if encounter.stage is Stage.RUNNING and character.is_named:
            play.put(after_fight(play.character(self.who), encounter.figures[self.who]))
        figures = {
            who: replace(figure, leader=None) if figure.leader == self.who else figure
            for who, figure in less(encounter.figures, self.who).items()
        }
        joker = None if encounter.joker == self.who else encounter.joker
        play.put_encounter(replace(encounter, figures=figures, joker=joker))
        if character.role is Role.COPY:
            play.campaign = replace(play.campaign, characters=less(play.campaign.characters, self.who))
        play.tell(Removed(who=character.named))
        return ()
