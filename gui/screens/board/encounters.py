"""Making, changing and choosing encounters, and sharing out their spoils."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu

from gui.importing.files import ask_import
from gui.language import later, tr
from gui.pictures import LONGEST_SIDE
from gui.printing.asking import ask_print
from gui.screens.board.map.orders import Orders, Tool
from gui.screens.board.players.window import save_board_picture
from gui.screens.board.sight import add_light_menu
from gui.screens.board.steering import Steering
from gui.widgets.basics import Piece, add_action, text
from gui.widgets.dialogs import CommandDialog, choose_picture, form, save_file
from gui.widgets.inputs import line_edit, spin_box
from gui.wording.log import headline
from models.exchange.fights.writer import fight_toml, plays_as_recorded
from models.storage.blobs import blob_hash
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.rounds.phases import EndPhase
from rules.combat.setup.encounters import ChangeEncounter, DeleteEncounter, NewEncounter
from rules.core import limits
from rules.engine.steps import Step
from rules.state.character import Role
from rules.state.encounter import Encounter, Side, Stage

STAGES = {
    Stage.PREPARING: later("being prepared"),
    Stage.RUNNING: later("under way"),
    Stage.FINISHED: later("finished"),
}
_USUAL_WIDTH, _USUAL_HEIGHT = 14, 10
_LISTED = 5  # the newest encounters, in the menu itself


def fill_encounter_menu(steering: Steering, menu: QMenu) -> None:
    desk, encounter = steering.desk, steering.scene.encounter
    everyone = list(desk.campaign.encounters.values())
    lately = [it for it in everyone if it.stage is Stage.RUNNING or it is encounter] + everyone[-_LISTED:]
    earlier = menu.addMenu(tr("Earlier encounters")) if len({it.id for it in lately}) < len(everyone) else menu
    for other in everyone:
        words = f"{other.name}\t{tr(STAGES[other.stage])}"
        add_action(
            menu if any(other is it for it in lately) else earlier,
            words,
            partial(steering.give, Orders(other.id)),
            f"encounter:{other.id}",
            checked=other.id == encounter.id,
        )
    add_action(menu, tr("New encounter") + "…", partial(ask_encounter, steering, None), "new-encounter")
    add_action(
        menu,
        tr("Import a map or a fight") + "…",
        partial(ask_import, steering.view, desk),
        "import-fight",
    )
    menu.addSeparator()
    if encounter.stage is Stage.PREPARING:
        add_action(
            menu,
            tr("The party strikes from ambush"),
            partial(desk.do, RollInitiative(encounter.id, Side.PARTY, fear=True)),
            "ambush:party",
        )
        add_action(
            menu,
            tr("The foes strike from ambush"),
            partial(desk.do, RollInitiative(encounter.id, Side.FOES, fear=True)),
            "ambush:foes",
        )
    elif encounter.stage is Stage.RUNNING:
        add_action(menu, tr("Finish the fight"), partial(desk.do, FinishFight(encounter.id)), "finish")
    add_light_menu(menu, desk, encounter)
    add_action(menu, tr("Share the spoils") + "…", partial(ask_loot, steering), "loot")
    menu.addSeparator()
    as_it_is = ChangeEncounter(
        encounter.id, encounter.name, encounter.terrain.width, encounter.terrain.height, encounter.background
    )

    def set_background(picture: bytes) -> None:
        desk.do(replace(as_it_is, background=blob_hash(picture)), [picture])

    add_action(menu, tr("Name and size") + "…", partial(ask_encounter, steering, encounter), "change-encounter")
    add_action(
        menu,
        tr("Background picture") + "…",
        partial(choose_picture, steering.view, desk, LONGEST_SIDE, set_background),
        "background",
    )
    if encounter.background:
        add_action(menu, tr("Remove the picture"), partial(set_background, b""), "no-background")
    menu.addSeparator()
    add_action(menu, tr("Players' window"), partial(desk.shown_to_players.emit, encounter.id), "players-window")
    add_action(
        menu,
        tr("Save the board as a picture") + "…",
        partial(save_board_picture, steering.view, desk, encounter.id),
        "save-board",
    )
    add_action(
        menu,
        tr("Print the foes' cards") + "…",
        partial(ask_print, steering.view, desk, "foes", encounter.id),
        "print-foes",
    )
    add_action(menu, tr("Export as a text file") + "…", partial(_export, steering, encounter), "export-fight")
    add_action(menu, tr("Delete"), partial(desk.do, DeleteEncounter(encounter.id)), "delete-encounter")


def _export(steering: Steering, encounter: Encounter) -> None:
    desk = steering.desk
    record, note = desk.file.record(encounter.id), ""
    written, whole = fight_toml(desk.campaign, encounter.id, record)
    if not whole:
        note = tr("It holds only how things stand now: some of this fight has no step, or a roll is still awaited.")
    elif record and not plays_as_recorded(written, record):
        note = tr("Its steps are as they were played, but replayed by today's rules they end differently.")
    save_file(steering.view, desk, tr("Export as a text file"), encounter.name, ".toml", written.encode, note)


def ask_encounter(steering: Steering, encounter: Encounter | None) -> None:
    desk = steering.desk
    name = line_edit(
        encounter.name if encounter else tr("Fight {number}", number=len(desk.campaign.encounters) + 1), name="name"
    )
    name.selectAll()
    width = spin_box(encounter.terrain.width if encounter else _USUAL_WIDTH, 1, limits.BOARD_SIDE, "width")
    height = spin_box(encounter.terrain.height if encounter else _USUAL_HEIGHT, 1, limits.BOARD_SIDE, "height")

    def command() -> Step:
        typed = name.text().strip(), width.value(), height.value()
        return ChangeEncounter(encounter.id, *typed, encounter.background) if encounter else NewEncounter(*typed)

    def start_placing() -> None:
        first = next((hero.id for hero in desk.campaign.cast(Role.HERO)), "")
        steering.give(Orders(list(desk.campaign.encounters)[-1], tool=Tool.PLACE, placing=first))

    fields = form((tr("Name"), name), (tr("Cells across"), width), (tr("Cells down"), height))
    title = tr("Name and size") if encounter else tr("New encounter")
    CommandDialog(
        steering.view, desk, title, [fields], tr("Apply"), command, None if encounter else start_placing
    ).open()


def ask_end_phase(steering: Steering, then: Callable[[], None] | None = None) -> None:
    """At once, unless drafts wait or questions are open: those are listed first."""
    desk, command = steering.desk, EndPhase(steering.orders.encounter)
    then = then or steering.choose_first
    asked = [headline(it.step.about) for it in desk.campaign.questions.values() if it.encounter == command.encounter]
    body: list[Piece] = []
    for warning, left in (
        (tr("These posts have not been played, and their turns will be lost:"), steering.unplayed),
        (tr("These stay open, and their figures go on waiting:"), asked),
    ):
        if left:
            body += [text(warning, wrap=True), *(text(words, "bold", wrap=True) for words in dict.fromkeys(left))]
    if body:
        CommandDialog(steering.view, desk, tr("End phase"), body, tr("End phase"), lambda: command, then).open()
    elif desk.do(command):
        then()


def ask_loot(steering: Steering) -> None:
    from gui.spoils.dialog import SpoilsDialog  # only now: the board opens sooner without it

    SpoilsDialog(steering.view, steering.desk, steering.orders.encounter).open()
