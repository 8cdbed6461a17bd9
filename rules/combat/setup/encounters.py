"""Making and changing an encounter and its ground."""

from rules.board.cells import Cell
from rules.board.terrain import Border, Ground, Terrain
from rules.combat.setup.placing import leave
from rules.core import limits
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play, less
from rules.engine.steps import Step, Steps, stored_step
from rules.events.rulings import BorderSet, EncounterChanged, EncounterDeleted, EncounterMade, LightSet, Painted
from rules.state.character import Role
from rules.state.encounter import DARKNESS, Encounter, Stage


def _check_plan(name: str, width: int, height: int) -> None:
    if not name.strip():
        raise Refusal(No.IMPOSSIBLE, "no-name")
    if not (0 < width <= limits.BOARD_SIDE and 0 < height <= limits.BOARD_SIDE):
        raise Refusal(No.IMPOSSIBLE, "board-too-large", most=limits.BOARD_SIDE)


@stored_step("new-encounter")
class NewEncounter(Step):
    name: str
    width: int
    height: int

    def run(self, play: Play) -> Steps:
        _check_plan(self.name, self.width, self.height)
        encounter = Encounter(f"e{play.new_id()}", self.name, Terrain.open(self.width, self.height))
        play.put_encounter(encounter)
        play.enter(encounter.id)
        play.tell(EncounterMade(name=self.name))
        return ()


@stored_step("admit-encounter")
class AdmitEncounter(Step):
    """Bring in one that was set up elsewhere. Its characters are already here."""

    encounter: Encounter

    def run(self, play: Play) -> Steps:
        for who in self.encounter.figures:
            play.character(who)
        encounter = replace(self.encounter, id=self.encounter.id or f"e{play.new_id()}")
        play.put_encounter(encounter)
        play.enter(encounter.id)
        play.tell(EncounterMade(name=self.encounter.name))
        return ()


@stored_step("change-encounter")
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
        play.tell(EncounterChanged(name=self.name))
        return ()


@stored_step("set-light")
class SetLight(Step):
    encounter: str
    light: str  # a key of `DARKNESS`

    def run(self, play: Play) -> Steps:
        play.put_encounter(replace(play.enter(self.encounter).encounter, darkness=DARKNESS[self.light]))
        play.tell(LightSet(light=self.light))
        return ()


@stored_step("delete-encounter")
class DeleteEncounter(Step):
    """Its copies of foes go with it. A running fight must be finished first, or its waiting hits would be lost."""

    encounter: str

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        if encounter.stage is Stage.RUNNING:
            play.forbid(No.IMPOSSIBLE, "fight-running")
        for who in encounter.figures:
            leave(play, who)
        campaign = play.campaign
        copies = {who for who in encounter.figures if play.character(who).role is Role.COPY}
        for asked in (it for it in campaign.questions.values() if it.encounter != encounter.id):
            for who in (who for who in asked.waiting if who in copies):  # as in a check before initiative
                play.check_free(who)
        play.campaign = replace(
            campaign,
            encounters=less(campaign.encounters, encounter.id),
            characters={who: character for who, character in campaign.characters.items() if who not in copies},
            questions={key: asked for key, asked in campaign.questions.items() if asked.encounter != encounter.id},
        )
        play.encounter_id = None
        play.tell(EncounterDeleted(name=encounter.name))
        return ()


@stored_step("paint")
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
        play.tell(Painted())
        return ()


@stored_step("set-border")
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
        play.tell(BorderSet(border=self.border, start=str(self.start), end=str(self.end)))
        return ()
