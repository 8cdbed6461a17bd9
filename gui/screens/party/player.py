"""The card of a hero's player: his nicks, the file for him, and his standing orders."""

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import button, card, text, tip
from gui.widgets.inputs import check_box, committing, line_edit
from gui.widgets.standing_orders import STANDING_ORDERS, toggle_order
from rules.sheet.edits import SetPlayer
from rules.state.character import Character, StandingOrder


def player_card(desk: Desk, hero: Character) -> QWidget:
    nicks = line_edit(", ".join(hero.player), tr("Nicks, parted by commas"), "player")
    nicks.setToolTip(tip(tr("Pasted posts under these names are read as this hero's.")))
    committing(nicks, lambda typed: desk.do(SetPlayer(hero.id, tuple(typed.split(",")))))

    def box(order: StandingOrder) -> QWidget:
        words, about = STANDING_ORDERS[order]
        made = check_box(
            tr(words), order in hero.standing_orders, lambda _: toggle_order(desk, hero.id, order), f"order:{order}"
        )
        made.setToolTip(tip(tr(about)))
        return made

    def send() -> None:
        from gui.importing.sending import send_to_the_player  # only now: a start can do without it

        send_to_the_player(nicks, desk, hero.id)

    sending = None if desk.for_player else button(tr("Send to the player") + "…", send, glyph="file", name="send")
    orders = (text(tr("Standing orders"), "muted"), *map(box, StandingOrder))
    return card(text(tr("Player"), "section"), nicks, sending, *orders)
