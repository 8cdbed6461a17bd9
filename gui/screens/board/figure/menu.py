"""A figure's rarer actions, and the GM's rulings on him."""

from functools import partial

from PySide6.QtWidgets import QMenu

from gui.checks.dialog import ask_check
from gui.days.hazard import HazardDialog
from gui.language import later, local, tr
from gui.screens.board.figure.action_menus import add_declared, add_submenu, fill_manoeuvre_menu, fill_power_menu
from gui.screens.board.figure.rulings import ask_declaration, ask_effect, ask_modifiers
from gui.screens.board.map.orders import NextAction
from gui.screens.board.steering import Steering
from gui.widgets.basics import add_action
from gui.widgets.named import add_fate_actions
from rules.combat.attack.command import ATTACK
from rules.combat.manoeuvres.hands import DRAW, draws_for_free
from rules.combat.setup.lighting import SetTorch, lights_of
from rules.combat.setup.placing import Arrange, RemoveFigure
from rules.combat.turns.bennies import DECLARE
from rules.combat.turns.turn import END_TURN, declared_turn
from rules.core.facts import Label
from rules.derived import arms
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.engine.actions import Menu
from rules.sheet.condition import AwardBenny, SetCondition
from rules.state.character import Place
from rules.state.encounter import Figure, Side, Stage

_DRAWN = {  # by whether it is thrown, and whether he draws for free
    (True, False): later("Draw and throw, as two actions"),
    (True, True): later("Draw and throw"),
    (False, False): later("Draw and attack, as two actions"),
    (False, True): later("Draw and attack"),
}


def fill_figure_menu(steering: Steering, scene: Scene, figure: Figure, menu: QMenu) -> None:
    desk, ids, character = steering.desk, (scene.encounter.id, figure.id), scene.profile(figure.id).character
    if scene.encounter.stage is Stage.RUNNING and not character.out:
        fill_manoeuvre_menu(steering, scene, figure, menu.addMenu(tr("Manoeuvres")))
        if character.build.powers:
            fill_power_menu(steering, scene, figure, menu.addMenu(tr("Powers")))
        _add_actions(steering, scene, figure, menu)
        menu.addSeparator()
    check = partial(ask_check, steering.view, desk, (figure.id,), board=scene.encounter.id)
    add_action(menu, tr("A check") + "…", check, "check")
    add_action(menu, tr("Hazard") + "…", partial(_ask_hazard, steering, *ids), "face-hazard")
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
    burning = any(it.place is not Place.PACK for it in lights_of(character, scene.campaign.catalogue))
    if burning or scene.encounter.darkness:
        add_action(menu, tr("Carries a light"), partial(desk.do, SetTorch(*ids, not burning)), "torch", checked=burning)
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
    add_fate_actions(menu, steering.view, desk, character)
    add_action(menu, tr("Take off the board"), partial(desk.do, RemoveFigure(*ids)), "remove-figure")


def _ask_hazard(steering: Steering, encounter: str, who: str) -> None:
    HazardDialog(steering.view, steering.desk, [who], encounter).open()


def _open_sheet(steering: Steering, who: str) -> None:
    steering.desk.choose(who)
    steering.desk.asked_for.emit("party", None)


def drawn_words(profile: Profile, *, throw: bool) -> str:
    return tr(_DRAWN[throw, draws_for_free(profile)])


def drawn_attacks(steering: Steering, scene: Scene, who: str, *, throw: bool) -> list[tuple[str, NextAction, str]]:
    """Drawing a weapon and attacking with it, for each kind in his pack: its words, the action, and its name."""
    profile, offers = scene.profile(who), dict[Label, tuple[str, NextAction, str]]()
    if declared_turn(scene, who, 1).done and not draws_for_free(profile):
        return []
    for _, item in DRAW.items(scene, who):
        if (arm := arms.arm_of(profile, item)) and not arm.bash and (arm.weapon.throws or not throw):
            words = f"{drawn_words(profile, throw=throw)}: {local(arm.name)}"
            wanted = steering.orders.next.to(ATTACK, words, item.id, throw=throw, draws=True)
            offers.setdefault(arm.name, (words, wanted, f"draw-and-{'throw' if throw else 'attack'}:{item.gear}"))
    return list(offers.values())


def _add_actions(steering: Steering, scene: Scene, figure: Figure, menu: QMenu) -> None:
    profile = scene.profile(figure.id)
    for title, throw, prefix in ((tr("Attack with"), False, "arm"), (tr("Throw"), True, "throw")):
        ready = [
            (local(it.name), steering.orders.next.to(ATTACK, local(it.name), it.id, throw=throw), f"{prefix}:{it.id}")
            for it in arms.ready_arms(profile)
            if it.weapon.throws or not throw
        ]
        attacks = ready + drawn_attacks(steering, scene, figure.id, throw=throw)
        add_submenu(menu, title, ((words, partial(steering.begin, wanted), name) for words, wanted, name in attacks))
    add_declared(steering, scene, figure.id, Menu.ITEMS, menu)
    add_action(menu, tr("Modifiers of the next roll") + "…", partial(ask_modifiers, steering, profile), "modifiers")
    add_action(menu, local(DECLARE.name) + "…", partial(ask_declaration, steering), DECLARE.verb)
    add_action(menu, local(END_TURN.name), partial(steering.begin, NextAction(END_TURN)), END_TURN.verb)
