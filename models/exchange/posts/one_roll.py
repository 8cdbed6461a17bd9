"""One roll from whatever is put in a dice field: faces, `d8=8+3, d6=2`, or lines pasted from a forum."""

from models.exchange.posts.dice import PostDice
from models.exchange.posts.pages.reader import posts_in
from models.exchange.posts.rolls.roll import Flaw
from rules.core.refusal import No, Refusal
from rules.dice.roll import Ask, Begun, Roll
from rules.engine.at_the_table import Nobody

_SHOWN = 80  # characters of a line, in a refusal


def pasted_roll(ask: Ask, text: str) -> Roll | Begun:
    """Raises `Refusal` unless the text holds this roll, or a part of it, beyond doubt."""
    posts = [post for post in posts_in(text) if post.rolls or post.doubts]
    if not posts:
        raise Refusal(No.DICE, "faces-unreadable")
    rolls = [roll for post in posts for roll in post.rolls]
    dice = PostDice(rolls, ask.roller, Nobody())
    roll = dice.roll(ask, lambda: Roll(ask))
    is_total = isinstance(roll, Roll) and not roll.faces and any(die.sides for it in rolls for die in it.dice)
    for doubt in (*(doubt for post in posts for doubt in post.doubts), *dice.doubts):
        if not (is_total and doubt.flaw is Flaw.TOTAL_ONLY):
            code = "not-these-dice" if doubt.flaw is Flaw.WRONG_DIE else "roll-unclear"
            raise Refusal(No.DICE, code, line=doubt.line[:_SHOWN])
    if not roll:
        raise Refusal(No.DICE, "not-these-dice", line=rolls[0].line[:_SHOWN])
    return roll
