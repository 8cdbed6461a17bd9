"""Why a command was refused, or a file could not be used."""

from gui.language import later, tr
from gui.wording.saga import checks, days, entries, ship
from gui.wording.terms import say
from models.errors import FileError
from rules.core.refusal import Refusal

REFUSALS = {
    **checks.REFUSALS,
    **days.REFUSALS,
    **ship.REFUSALS,
    **entries.REFUSALS,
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
    "round-over": later("The round is over."),
    "no-actions-left": later("{who} has no action left. Several are declared before the first."),
    "action-repeated": later("{who} has already done that this turn."),
    "bound": later("{who} is bound fast, and must break the bonds first."),
    "cannot-lend": later("{who} cannot lend {name}: it must be a Combat Edge of a rank below the caster's."),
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
    "no-border": later("{start} and {end} are not side by side."),
    "one-side-only": later("A forecast needs somebody on each side."),
    "cannot-stand": later("Nobody can stand on {cell}."),
    "beyond-pace": later("{who} has {left} Pace left, and that path costs {cost}."),
    "too-far-to-walk": later("{who} has {left} Pace left, and the distance is {distance}."),
    "way-barred": later("Walls, obstacles or foes bar the way to {cell}."),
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
    "not-these-dice": later("“{line}” is not the roll that is asked for."),
    "roll-unclear": later("“{line}” cannot be read for certain. Type the faces."),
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
    "too-many-figures": later("A board holds at most {most} figures."),
    "gone": later("That is no longer there."),
    # Runes
    "illiterate": later("{who} is Illiterate."),
    "not-a-skald": later("{who} is no skald, and cannot disguise a hand."),
    "nothing-to-carve": later("Type the text first."),
    "no-question": later("Type the question first."),
    "cannot-divine": later("{who} lacks what the divination needs."),
    # Manoeuvres and powers
    "takes-whole-turn": later("{who} has already used some of this turn, and that takes all of it."),
    "no-point": later("{who} has no call to do that now."),
    "in-trance": later("{who} is deep in a divination."),
    "asleep": later("{who} is asleep."),
    "raging": later("{who} is berserk, and cannot do what takes focus."),
    "lacks-edge": later("{who} does not have {name}."),
    "nothing-to-aim": later("{who} has nothing to shoot or throw."),
    "not-loaded": later("{item} must be reloaded first."),
    "not-on-hold": later("{who} is not on Hold."),
    "not-held": later("{who} is not holding {target}."),
    "bad-parameters": later("{name} cannot take that. Write kinds of harm in words, with no numbers."),
    "kept-by": later("{who} cannot act or move: {name}."),
    "cannot-wound": later("{who} has nothing that can wound {target}."),
    "not-under-cone": later("The cone does not reach {target}."),
    "just-burrowed": later("{who} has only just gone under, and comes up next turn."),
    "not-burrowed": later("{who} is not under the ground."),
    "cannot-emerge": later("There is no free cell within range beside {target}."),
    "nothing-to-cure": later("{target} has no poison or heart attack to treat."),
    "fearless": later("{target} is Fearless."),
    "not-helpless": later("{target} is not helpless."),
    "not-bleeding": later("{target} is not bleeding out."),
    "cannot-share": later("{who} has no Edge that gives Bennies to {target}."),
    "no-power-points": later("{who} has {left} Power Points, and that takes {cost}."),
    "no-choice": later("{name} needs a trait or an Edge to be named."),
    "no-fate-due": later("Nobody is due a roll for his life."),
    "fate-due": later("{who} must first roll for his life."),
    # Pasted posts
    "paste-too-long": later("The text is longer than {most} characters. Copy only this round's posts."),
    "too-many-numbers": later("The text has more than {most} numbers. Copy only this round's posts."),
    "too-many-posts": later("The text has more than {most} posts or lines. Copy only this round's posts."),
}
FILE_ERRORS = {
    "missing": later("there is no such file or folder"),
    "is-a-folder": later("it is a folder, not a file"),
    "no-permission": later("there is no permission to use it, or it is read-only"),
    "disk-full": later("the disk is full"),
    "system": later("the system reports: {detail}"),
    "exists": later("a file of that name is already there, and was left as it is"),
    "same-file": later("it is the file being read; name another for the result"),
    "vanished": later("it has been moved or deleted while open, so no change can be made"),
    "open-elsewhere": later("it is already open in another Skjaldborg window on this computer (process {process})"),
    "open-on-computer": later("it is open on the computer “{name}”, or was not closed there"),
    "open-by-unknown": later("it is locked, and the lock does not say by whom. A crash may have left it"),
    "not-json": later("it is not valid JSON ({detail})"),
    "no-stat-block": later(
        "it is neither a character file nor a stat block, which needs all five attributes with their dice"
    ),
    "attributes-missing": later("a stat block needs all five attributes with their dice, and it lacks: {names}"),
    "strange-json": later(
        "this JSON is no character or map: it has neither the “attributes” of Savaged.us or Foundry, nor the "
        "“resolution” of Universal VTT"
    ),
    "not-a-character": later("it holds a fight, a map or a campaign, not one character"),
    "not-a-hero": later("it is not a hero's character file"),
    "is-a-campaign": later("it is a campaign; open it in the window"),
    "map-picture": later("its “image” is not a PNG, WebP or JPEG picture"),
    "too-many-walls": later("it has more than {most} pieces of wall"),
    "not-side-by-side": later("{key}: {value} is not two cells side by side, as in C3-C4"),
    "several-characters": later("it holds several characters; import it into a campaign"),
    "too-many-blocks": later("it holds more than {most} stat blocks"),
    "whole-campaign": later("it is a whole campaign, which goes only into a new file, and by itself"),
    "busy": later("another program is using it. Close it there, and try again"),
    "changed-elsewhere": later("another program has changed or replaced it, so no change can be made"),
    "not-a-campaign": later("it is not a Skjaldborg campaign"),
    "newer": later("it was made by a newer Skjaldborg"),
    "damaged": later("it is damaged ({detail})"),
    "no-encounters": later("the campaign has no encounters"),
    "unknown-encounter": later("there is no encounter “{name}”; the newest are: {choices}"),
    "no-heroes": later("the campaign has no heroes"),
    "too-large": later("it is larger than {megabytes} MB"),
    "picture-too-large": later("a picture of {size} pixels is too large: the most is {most}, or as many in all"),
    "map-picture-too-large": later("its picture is larger than {megabytes} MB"),
    "too-many-values": later("it has more than {most} JSON values in one piece"),
    "piece-too-large": later("a part of it, such as one picture, is larger than {megabytes} MB"),
    "export-too-large": later(
        "as JSON it would be past the limit of {megabytes} MB, and could not be read back. Save a copy instead"
    ),
    "no-memory": later("there is not enough memory to read it"),
    "not-a-picture": later("it is not a picture that can be read"),
    "not-text": later("it is not a text file"),
    "broken-utf-8": later("it is in UTF-8, but line {line} has a damaged character. Retype it and save the file again"),
    "empty": later("it is empty"),
    "not-toml": later("line {line} is not valid TOML ({detail})"),
    "unknown-key": later("{key} is not a known key"),
    "key-missing": later("{key} is missing"),
    "key-twice": later("something is named twice in “{key}”"),
    "one-of": later("{key} takes exactly one of its kinds: {value}"),
    "bad-value": later("{key} cannot be {value}"),
    "out-of-range": later("{key} cannot be {value}; it is from {least} to {most}"),
    "id-taken": later("{key} cannot be {value}; it is at least {least}, since lower ids are taken"),
    "not-in-file": later("{key} names {value}, which is not in the file"),
    "key-off-the-map": later("{key}: {value} is off the map"),
    "no-one-place": later("{key} is in no place, or in two"),
    "unreadable-key": later("{key} cannot be read ({detail})"),
    "too-long": later("{key} has {count}, and the most is {most}"),
    "edited-outside": later(
        "{key} has been edited. An import reads only “stored”, so make the change there or in the window"
    ),
    "bad-choice": later("{key} cannot be {value}; it is one of {choices}"),
    "bad-conduct": later(
        "{key}: {value} is not a conduct; write hold, keep-distance, flee-when-hurt, flee, or go-for: and a fighter"
    ),
    "bad-die": later("{key}: {value} is not a die; write d4, d6, d8, d10, d12 or d12+1"),
    "bad-cell": later("{key}: {value} is not a cell; write it as C4"),
    "unknown-attribute": later("“{name}” is not an attribute"),
    "unknown-entry": later("{key}: “{name}” is not in the catalogue"),
    "unknown-trait": later("there is no attribute or skill “{name}”"),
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


def doubt_text(keys: list[str]) -> str:
    """Of a format 1 export's fields."""
    return tr(
        "These differ from what “stored” gives, and were not read: {keys}. "
        "They were edited, or a rule has changed since the export.",
        keys=", ".join(it[:60] for it in keys[:8]) + "…" * (len(keys) > 8),
    )


def file_error_text(error: FileError) -> str:
    """One line, whatever the file's name or contents hold."""
    return " ".join(f"{error.path}: {say(FILE_ERRORS, error.why)}".splitlines())
