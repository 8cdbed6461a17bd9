"""A figure's rarer actions, and the GM's rulings on him."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QMenu

from gui.language import local, tr
from gui.screens.board.action_menus import fill_manoeuvre_menu, fill_power_menu
from gui.screens.board.orders import Intent, Orders
from gui.screens.board.rulings import ask_declaration, ask_effect, ask_modifiers
from gui.screens.board.steering import Steering
from gui.widgets.basics import Action, add_action
from gui.wording.character_text import item_text
from gui.wording.terms import short_name
from rules.combat.manoeuvres.hands import PICK_UP, Draw, Drop, PickUp
from rules.combat.manoeuvres.pull import Pull
from rules.combat.setup.placing import Arrange, RemoveFigure
from rules.combat.turns.turn import EndTurn
from rules.derived import arms
from rules.derived.scene import Scene
from rules.sheet.condition import AwardBenny, SetCondition
from rules.state import pack
from rules.state.character import Place
from rules.state.encounter import Figure, Side, Stage

Entry = tuple[str, Action, str]


def pulls_for(scene: Scene, figure: Figure, orders: Orders) -> list[tuple[str, Pull]]:
    """What he could pull out of his own shield or a neighbour's."""
    pulls = []
    for bearer in (figure, *scene.beside(figure.cell)):
        profile = scene.profile(bearer.id)
        for item in profile.shield.stuck if profile.shield else ():
            words = tr("Pull out: {item} ({who})", item=profile.item_name(item), who=short_name(profile.name))
            pulls.append((words, Pull(scene.encounter.id, figure.id, bearer.id, item.id, orders.order.manner.actions)))
    return pulls


def _submenu(menu: QMenu, title: str, entries: Iterable[Entry]) -> None:
    if listed := list(entries):
        inner = menu.addMenu(title)
        for words, action, name in listed:
            add_action(inner, words, action, name)


def fill_figure_menu(steering: Steering, scene: Scene, figure: Figure, menu: QMenu) -> None:
    desk, ids, character = steering.desk, (scene.encounter.id, figure.id), scene.profile(figure.id).character
    if scene.encounter.stage is Stage.RUNNING and not character.out:
        fill_manoeuvre_menu(steering, scene, figure, menu.addMenu(tr("Manoeuvres")))
        if character.build.powers:
            fill_power_menu(steering, scene, figure, menu.addMenu(tr("Powers")))
        _add_actions(steering, scene, figure, menu)
        menu.addSeparator()
    add_action(menu, tr("Open the sheet"), partial(_open_sheet, steering, figure.id), "open-sheet")
    add_action(menu, tr("Award a Benny"), partial(desk.do, AwardBenny(figure.id)), "award-benny")
    add_action(
        menu,
        tr("Out of the fight"),
        partial(desk.do, SetCondition(figure.id, "out", not character.out)),
        "out",
        checked=character.out,
    )
    add_action(
        menu, tr("Hidden"), partial(desk.do, Arrange(*ids, hidden=not figure.hidden)), "hidden", checked=figure.hidden
    )
    add_action(
        menu, tr("Prone"), partial(desk.do, Arrange(*ids, prone=not figure.prone)), "prone", checked=figure.prone
    )
    add_action(menu, tr("Add a timed effect") + "…", partial(ask_effect, steering), "add-effect")
    in_party = figure.side is Side.PARTY
    add_action(
        menu,
        tr("On the party's side"),
        partial(desk.do, Arrange(*ids, side=Side.FOES if in_party else Side.PARTY)),
        "side",
        checked=in_party,
    )
    leaders = {
        it.id: scene.name(it.id)
        for it in scene.standing
        if it.side is figure.side and it is not figure and scene.profile(it.id).build.wild_card
    }
    if leaders:
        inner = menu.addMenu(tr("Follows"))
        for who, name in {"": tr("Nobody"), **leaders}.items():
            add_action(
                inner,
                name,
                partial(desk.do, Arrange(*ids, leader=who)),
                f"leader:{who}",
                checked=who == (figure.leader or ""),
            )
    add_action(menu, tr("Take off the board"), partial(desk.do, RemoveFigure(*ids)), "remove-figure")


def _open_sheet(steering: Steering, who: str) -> None:
    steering.desk.choose(who)
    steering.desk.asked_for.emit("party", None)


def _add_actions(steering: Steering, scene: Scene, figure: Figure, menu: QMenu) -> None:
    do, orders, profile = steering.desk.do, steering.orders, scene.profile(figure.id)
    ids, actions, catalogue = (scene.encounter.id, figure.id), orders.order.manner.actions, profile.catalogue

    def attacking(arm: arms.Arm, *, throw: bool = False) -> Action:
        return partial(
            steering.give, orders.ordering(orders.order.to(Intent.ATTACK, local(arm.name), arm.id, throw=throw))
        )

    ready = arms.ready_arms(profile)
    _submenu(menu, tr("Attack with"), ((local(arm.name), attacking(arm), f"arm:{arm.id}") for arm in ready))
    _submenu(
        menu,
        tr("Throw"),
        ((local(arm.name), attacking(arm, throw=True), f"throw:{arm.id}") for arm in ready if arm.weapon.throws),
    )
    for words, pull in pulls_for(scene, figure, orders):
        add_action(menu, words, partial(do, pull), f"pull:{pull.item}")
    packed = [
        it
        for it in profile.character.items
        if it.place is Place.PACK and pack.can_equip(it, catalogue) and not profile.gear(it).armor
    ]
    _submenu(
        menu,
        tr("Draw"),
        ((item_text(profile, it), partial(do, Draw(*ids, it.id, actions)), f"draw:{it.gear}") for it in packed),
    )
    _submenu(
        menu,
        tr("Drop"),
        ((item_text(profile, it), partial(do, Drop(*ids, it.id)), f"drop:{it.gear}") for it in profile.hands),
    )
    lying = [it for _, it in PICK_UP.items(scene, figure.id)]
    _submenu(
        menu,
        tr("Pick up"),
        ((item_text(profile, it), partial(do, PickUp(*ids, it.id, actions)), f"pick-up:{it.gear}") for it in lying),
    )
    add_action(menu, tr("Modifiers of the next roll") + "…", partial(ask_modifiers, steering, profile), "modifiers")
    add_action(menu, tr("Declare a Benny out of turn") + "…", partial(ask_declaration, steering), "declare")
    add_action(menu, tr("Done for this turn"), partial(do, EndTurn(*ids)), "end-turn")
