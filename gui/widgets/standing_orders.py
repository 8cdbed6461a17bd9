"""A hero's standing orders, as his sheet and his panel on the board both set them."""

from gui.desk import Desk
from gui.language import later
from rules.sheet.edits import SetStandingOrders
from rules.state.character import StandingOrder

# Each one's words, and what it does.
STANDING_ORDERS = {
    StandingOrder.THROW: (
        later("Throw for me out of turn"),
        later("The app throws his free attacks, their damage, his rolls to resist, and his checks."),
    ),
    StandingOrder.SOAK: (later("Always soak"), later("A Benny is spent on each hit that wounds, while he has any.")),
    StandingOrder.DEFEND: (
        later("Defend if I do not post"),
        later("If his phase ends before his turn has begun, he takes the Defend action."),
    ),
}


def toggle_order(desk: Desk, who: str, order: StandingOrder) -> None:
    given = desk.campaign.characters[who].standing_orders
    desk.do(SetStandingOrders(who, tuple(it for it in StandingOrder if (it in given) != (it is order))))
