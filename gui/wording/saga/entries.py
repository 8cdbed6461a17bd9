"""The sentences for changes to the saga, and for what enters itself there."""

from gui.language import later

EVENTS = {
    "saga-written": later("An entry in the saga"),
    "saga-entry-deleted": later("An entry is taken out of the saga"),
    "subject-set": later("In the saga: {name}"),
    "subject-deleted": later("Taken out of the saga: {name}"),
    "saga-fought": later("A fight of %n round(s). In it: {names}"),
    "saga-foes-fell": later("Foes who fell: {names}"),
    "saga-foes-fled": later("Foes who fled: {names}"),
    "saga-wounded": later("{who} is left with %n wound(s)"),
    "saga-out": later("{who} is carried from the field"),
    "saga-dead": later("{who} is dead"),
    "saga-advanced": later("{who}, advance {number}: {name}"),
    "saga-divined": later("{seer} asks the runes: {text}"),
}
REFUSALS = {
    "empty-entry": later("Write something, or add a picture."),
}
