"""Why the reader of posts is unsure, and what the GM can choose."""

from collections.abc import Sequence

from gui.language import later, local, tr
from gui.wording.refusals import REFUSALS
from gui.wording.terms import say, term
from models.exchange.posts.drafts.draft import Draft, Status
from models.exchange.posts.orders.reasons import Reason, Why
from models.exchange.posts.rolls.roll import Flaw
from rules.core.facts import Label, Phrase

_QUOTED = 120  # characters of a player's words

DOUBTS = {
    Why.UNKNOWN_AUTHOR: later("Whose post is this? No one hero is known by “{words}”."),
    Why.NO_AUTHOR: later("Who does this? The line does not start with one figure's name."),
    Why.ANOTHERS_HERO: later("This is an order for another player's hero: “{words}”."),
    Why.TOO_LONG: later("This is too long to be read for orders. Paste fewer posts, or type the order."),
    Why.REWRITTEN: later("This post was played, and has been rewritten since."),
    Why.PASSED_OVER: later("This is an old post, which was passed over when the others were played."),
    Why.UNREAD: later("These words look like an order, and fit none: “{words}”."),
    Why.MAYBE: later("This may be an order, or only a part of the story: “{words}”."),
    Why.CONDITIONAL: later("The order hangs on a condition: “{words}”."),
    Why.CHOICE: later("The choice is left to you: “{words}”."),
    Why.CORRECTED: later("The player takes something back: “{words}”."),
    Why.STRAY_CELL: later("It is not clear what the cell “{words}” is for."),
    Why.WHICH_ACTION: later("Which action is meant by “{words}”?"),
    Why.WHICH_TARGET: later("Who is meant by “{words}”?"),
    Why.TWO_TARGETS: later("Two targets are named for “{words}”."),
    Why.NO_TARGET: later("No target is named for “{words}”."),
    Why.WHICH_CELL: later("No cell or direction is given for “{words}”."),
    Why.WHICH_WEAPON: later("It is not clear what is in hand for “{words}”."),
    Why.WHICH_POWER: later("Which power, and in which form, is meant by “{words}”?"),
    Why.WHICH_MANNER: later("What kind of attack is meant by “{words}”?"),
    Why.SEVERAL_ACTIONS: later("It is not clear how many actions are meant: “{words}”."),
    Why.BENNY: later("It is not clear what the Benny is for: “{words}”."),
    Why.NO_BENNY: later("Only a Benny buys another roll, and the post spends none: {words}"),
    Why.NO_ORDER: later("There are dice, and no order for them: {words}"),
    Why.SPARE_DICE: later("Nothing in the order calls for these dice: {words}"),
    Why.STRAY_NUMBER: later("“{words}” may be a die that was not read."),
    Why.DICE_WAIT: later("Another roll is awaited first, and these dice would be lost: {words}"),
}
FLAWS = {
    Flaw.FOLDED: later("The forum folded the list of rolls. Open it, and copy the page again."),
    Flaw.GAP: later("Some rolls are missing from the list before this one: {words}"),
    Flaw.LOOK_ALIKE: later("The player typed this roll, and the forum did not throw it: {words}"),
    Flaw.UNREADABLE: later("This roll cannot be read: {words}"),
    Flaw.IMPOSSIBLE: later("No dice can fall like this: {words}"),
    Flaw.NO_RESULT: later("The result of this roll was not copied: {words}"),
    Flaw.CLOSED_SPOILER: later("A closed spoiler may hide rolls. Open it, and copy the page again."),
    Flaw.NO_HEADER: later("The text starts in the middle of a post."),
    Flaw.CANNOT_ACE: later("A die aced and was not rolled on: {words}"),
    Flaw.TOTAL_ONLY: later("This roll shows only its total: {words}"),
    Flaw.MODIFIER_UNCLEAR: later("This number may or may not include its modifier: {words}"),
    Flaw.ACES_MIXED: later("It is not clear which die each ace belongs to: {words}"),
    Flaw.WRONG_DIE: later("These are not the dice that the roll takes: {words}"),
    Flaw.WHICH_ROLL: later("It is not clear which roll these dice are for: {words}"),
}
READINGS = {
    "as-read": later("Play it as read"),
    "for-a-benny": later("Reroll for a Benny"),
    "as-far-as-it-goes": later("Play what can be done"),
    "throw-anew": later("Throw the wrong dice anew"),
    "throw-missing": later("Throw what is missing"),
    "allow": later("As the GM allows"),
    "run": later("With a run"),
    "stay": later("Without moving"),
    "skip": later("Skip it as talk"),
    "cell": later("To {cell}"),
    "facing": later("Facing {facing}"),
    "draw": later("Draw first: {item}"),
}
MANNERS = {
    "plain": later("Plain"),
    "wild": later("Wild Attack"),
    "throw": later("Throw"),
    "weak-spot": later("Weak spot"),
    "head": later("At the head"),
    "limb": later("At a limb"),
    "disarm": later("To disarm"),
    "nonlethal": later("Not to kill"),
    "frenzy": later("Frenzy: two dice"),
    "rapid": later("Rapid attack: three dice at −4"),
    "sweep": later("Sweep: everyone adjacent"),
}


def reason_text(reason: Reason) -> str:
    """Plain text, which quotes the player."""
    if reason.refusal:
        return say(REFUSALS, reason.refusal)
    words = reason.words if len(reason.words) <= _QUOTED else f"{reason.words[:_QUOTED]}…"
    return tr(FLAWS[reason.flaw] if reason.flaw else DOUBTS[reason.why], words=words)


def reading_text(label: Phrase) -> str:
    """A button's caption. That of a hero, a target, an action, a power or an item is its name."""
    if label.code == "manner":
        return term(MANNERS, str(label.facts["manner"]))
    if label.code in READINGS:
        return say(READINGS, label)
    (name,) = label.facts.values()
    return local(name) if isinstance(name, Label) else str(name)


def unplayed_lines(drafts: Sequence[Draft]) -> list[str]:
    """Why posts were not played, where there is nobody to ask."""
    return [
        tr("Post {number} is not played. {why}", number=at, why=" ".join(map(reason_text, draft.reasons)))
        for at, draft in enumerate(drafts, 1)
        if draft.status is Status.UNSURE
    ]
