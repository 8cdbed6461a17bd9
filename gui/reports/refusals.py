"""Why a command was refused, or a file could not be used."""

from gui.language import later
from gui.reports.terms import say
from models.errors import FileError
from rules.refusal import Refusal

REFUSALS = {
    # Turns
    "fight-not-running": later("The fight is not running. Roll initiative first."),
    "fight-begun": later("This fight has already begun."),
    "fight-running": later("This fight is still running."),
    "nobody-on-board": later("Put somebody on the board first."),
    "in-another-fight": later("{who} is in a running fight: {fight}."),
    "not-his-phase": later("{who} does not act in this phase."),
    "is-out": later("{who} is out of the fight."),
    "is-shaken": later("{who} is Shaken, and may only move."),
    "not-shaken": later("{who} is not Shaken."),
    "waiting": later("{who} is waiting for a roll. Answer the open question first."),
    "turn-not-begun": later("{who} must begin the turn first: there is a roll to make."),
    "turn-begun": later("{who} has already begun this turn."),
    "no-actions-left": later("{who} has no action left. Several are declared before the first."),
    "action-repeated": later("{who} has already done that this turn."),
    "cannot-run": later("{who} cannot run any more this turn."),
    "no-benny": later("{who} has no Benny."),
    "undeclared": later("{who} has made no declaration, and so spends no Benny out of turn."),
    "no-hits": later("{who} has no waiting hits."),
    "hits-wait": later("{who} has hits that wait to be settled."),
    # Weapons
    "no-target": later("{target} cannot be a target."),
    "no-such-item": later("{who} has no such thing."),
    "not-in-hand": later("{who} does not hold that."),
    "not-for-throwing": later("{item} is not for throwing."),
    "no-ammo": later("{who} has nothing to shoot: no {item}."),
    "cannot-draw": later("{item} cannot be taken in hand."),
    "no-shield": later("{who} holds no shield."),
    "nothing-stuck": later("{who} has nothing stuck in the shield."),
    "engaged": later("{who} is in melee, and cannot shoot."),
    # The board
    "wall-in-the-way": later("A wall is in the way."),
    "figure-in-the-way": later("Somebody stands in the way."),
    "round-a-corner": later("No blow goes round a corner."),
    "out-of-range": later("Out of range: the distance is {distance}, and the most is {most}."),
    "out-of-reach": later("Out of reach: the distance is {distance}, and the most is {most}."),
    "lies-too-far": later("{item} lies too far away."),
    "step-blocked": later("The step to {cell} is blocked."),
    "cell-taken": later("Somebody stands on {cell}."),
    "cannot-stand": later("Nobody can stand on {cell}."),
    "beyond-pace": later("{who} has {left} Pace left, and that path costs {cost}."),
    "cannot-get-there": later("{who} cannot get to {cell}."),
    "already-on-board": later("{who} is already on the board."),
    "would-be-cut-off": later("Something is on {cell}, which would be cut off."),
    "board-too-large": later("A board is 1 to {most} cells a side."),
    # Dice
    "no-such-face": later("A d{sides} has no face {face}."),
    "ace-not-rolled-on": later("The d{sides} aced: add what it showed next, as in {sides}+3."),
    "die-missing": later("The face of the d{sides} is missing."),
    "faces-left-over": later("Faces are left over: {faces}."),
    "faces-unreadable": later("Type the faces as 8+3, 2: a plus joins aces, and a comma parts dice."),
    "faces-needed": later("Here the faces matter, so a total is not enough."),
    "total-impossible": later("These dice cannot total {total}."),
    "roll-not-made": later("The roll {roll} is not made in this step."),
    "dice-unreadable": later("“{text}” is not a roll. Try 1d100, 2d6+1 or Strength+d3."),
    "dice-absurd": later("A roll is 1 to {most} dice, of 2 to {sides} sides."),
    # The sheet and the shop
    "short-of-money": later("{who} is {amount} short."),
    "not-of-the-age": later("{item} is not of the age (house rule 40)."),
    "bad-amount": later("An amount is above 0 and at most {most}."),
    "loan-to-self": later("Nobody borrows from himself."),
    "foes-have-no-purse": later("Only heroes keep a purse."),
    "more-than-owed": later("Only {amount} is owed."),
    "creation-over": later("{who} is already in play, so things are sold and not returned."),
    "raised-by-advances": later("{name} is held there by an advance, an Edge or a Hindrance. Change that first."),
    "no-name": later("It needs a name."),
    "not-wounded": later("{who} has no wounds."),
    "wounds-too-old": later("{who} has no wound from the last hour, which is when Healing helps."),
    "already-tended": later("{who} has already had a try with these wounds."),
    "entry-in-use": later("{name} is still in use: {who}."),
    "too-many": later("That is too many: the most is {most}."),
    "gone": later("That is no longer there."),
    # Runes
    "illiterate": later("{who} is Illiterate."),
    "not-a-skald": later("{who} is no skald, and cannot disguise a hand."),
    "nothing-to-carve": later("Type the text first."),
    "no-question": later("Type the question first."),
    "cannot-divine": later("{who} lacks what the divination needs."),
}
FILE_ERRORS = {
    "missing": later("there is no such file or folder"),
    "is-a-folder": later("it is a folder, not a file"),
    "no-permission": later("there is no permission to use it, or it is read-only"),
    "disk-full": later("the disk is full"),
    "system": later("the system reports: {detail}"),
    "exists": later("a file of that name is already there, and was left as it is"),
    "same-file": later("it is the file being read; name another for the result"),
    "busy": later("another program is using it"),
    "changed-elsewhere": later("another window has changed it. Its changes are shown now; yours was not made"),
    "not-a-campaign": later("it is not a Skjaldborg campaign"),
    "newer": later("it was made by a newer Skjaldborg"),
    "damaged": later("it is damaged ({detail})"),
    "no-heroes": later("the campaign has no heroes"),
    "too-large": later("it is larger than {megabytes} MB"),
    "not-a-picture": later("it is not a picture that can be read"),
    "not-text": later("it is not a text file"),
    "empty": later("it is empty"),
    "not-toml": later("line {line} is not valid TOML ({detail})"),
    "unknown-key": later("{key} is not a known key"),
    "key-missing": later("{key} is missing"),
    "key-twice": later("something is named twice in “{key}”"),
    "one-of": later("{key} takes exactly one of its kinds: {value}"),
    "bad-value": later("{key} cannot be {value}"),
    "bad-choice": later("{key} cannot be {value}; it is one of {choices}"),
    "bad-die": later("{key}: {value} is not a die; write d4, d6, d8, d10, d12 or d12+1"),
    "bad-cell": later("{key}: {value} is not a cell; write it as C4"),
    "unknown-attribute": later("“{name}” is not an attribute"),
    "unknown-entry": later("{key}: “{name}” is not in the catalogue"),
    "unknown-figure": later("there is no figure “{name}”"),
    "off-the-map": later("{cell} is off the map"),
    "in-a-wall": later("{name} stands on {cell}, where nobody can"),
    "two-on-a-cell": later("two figures stand on {cell}"),
    "cannot-hold": later("{key}: “{name}” is not in the gear, or there is no hand for it"),
    "map-too-large": later("the map is over {most} cells a side"),
    "map-ragged": later("row {line} of the map is not as long as the first"),
    "map-sign": later("row {line} of the map has “{value}”; use . # o ~"),
}


def refusal_text(refusal: Refusal) -> str:
    return say(REFUSALS, refusal.why)


def file_error_text(error: FileError) -> str:
    """One line, whatever the file's name or contents hold."""
    return " ".join(f"{error.path}: {say(FILE_ERRORS, error.why)}".splitlines())
