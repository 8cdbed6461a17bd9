"""The ship, spoils and named foes in words."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from gui.language import later, local, number, tr
from rules.events.ship import Goods, Payment, SpoilsShared

EVENTS = {
    "ship-changed": later("The ship is changed"),
    "stores-bought": later("Stores are bought for {amount}: food {food}, water {water}"),
    "chest-adjusted": later("The common chest: {amount}"),
    "silver-put-in": later("{who} puts {amount} in the common chest"),
    "silver-taken-out": later("{who} takes {amount} from the common chest"),
    "put-in-chest": later("{who} puts in the common chest: {item}"),
    "taken-from-chest": later("{who} takes from the common chest: {item}"),
    "sold-from-chest": later("Sold from the common chest for {amount}: {item}"),
    "thrown-overboard": later("Thrown overboard: {item}"),
    "spoils-shared": later("The spoils are shared"),
    "made-named": later("{who} is remembered from one meeting to the next"),
    "made-kind": later("{who} is a kind, and is copied"),
    "lot-nothing": later("{who}: no fate is noted"),
    "lot-fled": later("{who} has fled"),
    "lot-captive": later("{who} is a captive"),
    "lot-spared": later("{who} is spared"),
    "lot-friend": later("{who} is with the party"),
    "lot-dead": later("{who} is noted as dead"),
}
REFUSALS = {
    "is-dead": later("{who} is dead, and would be placed as a body."),
    "is-a-hero": later("{who} is one of the heroes."),
    "not-named": later("{who} is a kind of foe, and has no fate of his own."),
    "chest-short": later("The common chest is {amount} short."),
    "bad-stores": later("Crew and stores are counted from 0 to {most}."),
    "no-stores-named": later("Say how much food or water is bought."),
    "bad-shares": later("Each takes from 0 to {most} shares."),
    "nothing-to-share": later("There is nothing to share yet. Enter the silver, or give a thing to somebody."),
}


def goods_text(goods: Iterable[Goods]) -> str:
    return ", ".join(
        tr("{item} ×{count}", item=it.name, count=it.count) if it.count > 1 else local(it.name) for it in goods
    )


def payment_text(payment: Payment) -> str:
    facts = {"amount": payment.amount, "lender": payment.name, "left": payment.left}
    if payment.left:
        return tr("Pays {amount} of a debt ({lender}), and still owes {left}.", **facts)
    return tr("Pays off a debt of {amount} ({lender}).", **facts)


def sharing_title(shared: SpoilsShared) -> str:
    return tr("The spoils are shared: {name}", name=shared.fight) if shared.fight else tr(EVENTS[shared.code])


def sharing_facts(shared: SpoilsShared) -> Iterator[tuple[str, str]]:
    """Each line of a sharing, under its heading."""
    sources = {
        tr("{amount} found", amount=shared.found): shared.found,
        tr("{amount} from the chest", amount=shared.from_chest): shared.from_chest,
        tr("{amount} from the sale", amount=shared.proceeds): shared.proceeds,
    }
    if said := [words for words, amount in sources.items() if amount]:
        yield tr("Silver"), f"{number(sum(sources.values()))} ({', '.join(said)})" if said[1:] else said[0]
    if shared.sold:
        yield tr("Sold"), goods_text(shared.sold)
    for portion in shared.portions:
        yield portion.name, " ".join((_got(portion.silver, portion.things), *map(payment_text, portion.payments)))
    if shared.to_crew:
        yield tr("The crew"), _got(shared.to_crew)
    if shared.to_ship or shared.stowed:
        yield tr("The common chest"), _got(shared.to_ship, shared.stowed)
    if shared.remainder:
        yield tr("Left over"), tr("{amount}, which goes to the common chest.", amount=shared.remainder)


def sharing_lines(shared: SpoilsShared) -> tuple[str, ...]:
    return tuple(f"{heading}: {words}" for heading, words in sharing_facts(shared))


def _got(silver: Decimal, things: Iterable[Goods] = ()) -> str:
    return (
        "; ".join(filter(None, (tr("{amount} in silver", amount=silver) if silver else "", goods_text(things)))) + "."
    )
