"""Journeys, hazards and lasting powers in words."""

from gui.language import later

EVENTS = {
    "date-set": later("The date is set"),
    "hazards-edited": later("The hazards' numbers are changed"),
    "minutes-pass": later("Time passes: {count} min"),
    "faces-hazard": later("{name}: {names}"),
    "hazard": later("{who}: {name}"),
    "freezing": later("{who}: stay alive in the cold"),
    "dive": later("{who}: dive in cleanly"),
    "withstands": later("{who} comes to no harm ({name})"),
    "worn-down-fatigued": later("{who} is Fatigued ({name}): −1 to trait rolls"),
    "worn-down-exhausted": later("{who} is Exhausted ({name}): −2 to trait rolls"),
    "worn-down-out": later("{who} drops from Fatigue ({name})"),
    "worn-down-no-worse": later("{who} can be no more tired ({name})"),
    "recovers-fresh": later("{who} recovers ({name}): no Fatigue is left"),
    "recovers-fatigued": later("{who} recovers ({name}), and is still Fatigued"),
    "recovers-exhausted": later("{who} recovers ({name}), and is still Exhausted"),
    "lingers-death": later("{who} will die in %n hour(s) without relief ({name})"),
    "lingers-waking": later("{who} sleeps for %n hour(s)"),
    "lingers-health": later("{who} will be ill for %n day(s)"),
    "dies-of": later("{who} dies ({name})"),
    "sets-out-land": later("Setting out by land for %n day(s)"),
    "sets-out-sea": later("Setting out by sea for %n day(s)"),
    "sets-out-camp": later("Making camp for %n day(s)"),
    "throws-the-rest": later("The app throws the rest of the journey"),
    "arrives": later("{who}: well"),
    "journeyed-land": later("%n day(s) by land"),
    "journeyed-sea": later("%n day(s) at sea"),
    "journeyed-camp": later("%n day(s) in camp"),
}
REFUSALS = {
    "nobody-chosen": later("Nobody is chosen."),
    "no-such-sort": later("{name} has no such sort."),
    "no-such-date": later("There is no such date."),
    "dice-not-plain": later("“{text}” will not do here. Give plain dice, such as 2d6+1."),
    "not-in-the-fight": later("{who} is not in the running fight with the others: {fight}. Roll for each side apart."),
    "do-it-on-the-board": later("{who} is in a running fight: {fight}. Do it on the board."),
    "still-shaken": later("{who} is Shaken. A minute is enough to recover."),
    "needs-board": later("{name} moves figures. Cast it on the board, or at someone with no sheet."),
    "would-die": later("{who} is dying, and will not last so long untreated."),
}
