"""Setting a foe's conduct and a hero's standing orders on the board."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import Elided, add_action, grown, menu_button, row, tip
from gui.widgets.standing_orders import STANDING_ORDERS, toggle_order
from gui.wording.plans import TACTICS, conduct_text
from rules.combat.setup.conduct import SetConduct, conduct_of
from rules.derived.scene import Scene
from rules.state.character import Role
from rules.state.encounter import Conduct, Figure, Side, Tactic


def _has_standing_orders(scene: Scene, figure: Figure) -> bool:
    return scene.campaign.characters[figure.id].role is Role.HERO and figure.side is Side.PARTY


def conduct_words(scene: Scene, figure: Figure) -> tuple[str, str]:
    """What is done for him when nobody steers him: its title, and what it now is."""
    if not _has_standing_orders(scene, figure):
        return tr("Conduct"), conduct_text(scene, conduct_of(scene, figure.id))
    given = scene.campaign.characters[figure.id].standing_orders
    return tr("Standing orders"), ", ".join(tr(STANDING_ORDERS[it][0]) for it in given) or tr("none", "orders")


def conduct_row(desk: Desk, scene: Scene, figure: Figure) -> QLayout:
    """For a figure's panel. It stands for as long as his `conduct_words` do."""

    def fill_conduct(menu: QMenu) -> None:
        now = Scene(desk.campaign, scene.encounter.id)
        fill_conduct_menu(desk, now, now.figure(figure.id), menu)

    (title, words), ordered = conduct_words(scene, figure), _has_standing_orders(scene, figure)
    fill, name = (
        (partial(_fill_orders_menu, desk, figure.id), "standing-orders") if ordered else (fill_conduct, "conduct")
    )
    return row(menu_button(title, fill, "link", glyph="down", name=name), grown(Elided(words, "muted")), gap=4)


def fill_conduct_menu(desk: Desk, scene: Scene, figure: Figure, menu: QMenu) -> None:
    def add(conduct: Conduct | None) -> None:
        add_action(
            menu,
            conduct_text(scene, conduct),
            partial(desk.do, SetConduct(scene.encounter.id, figure.id, conduct)),
            f"conduct:{conduct.target or conduct.tactic if conduct else 'usual'}",
            checked=conduct == conduct_of(scene, figure.id),
        )

    for conduct in (None, *map(Conduct, TACTICS)):
        add(conduct)
    menu.addSeparator()
    for other in scene.standing:
        if other.side is not figure.side:
            add(Conduct(Tactic.GO_FOR, other.id))


def _fill_orders_menu(desk: Desk, who: str, menu: QMenu) -> None:
    menu.setToolTipsVisible(True)
    for order, (words, about) in STANDING_ORDERS.items():
        given = order in desk.campaign.characters[who].standing_orders
        entry = add_action(menu, tr(words), partial(toggle_order, desk, who, order), f"order:{order}", checked=given)
        entry.setToolTip(tip(tr(about)))
