"""The play reference behind the entries of the board's menus."""

from PySide6.QtWidgets import QMenu

from gui.widgets.basics import tip
from gui.wording.entries import facts_line, what_it_does
from gui.wording.reference import explained
from rules.state.campaign import Campaign

# For entries whose name, or its start, is no action's verb.
_TOPICS = {
    "called:disarm": "disarm",
    "called": "called-shot",
    "flurry": "rapid-attack",
    "blow": "knockout",
    "hands": "turn",
    "actions": "turn",
    "target:drop": "the-drop",
    "target": "cover",
    "arm": "melee",
    "throw": "shooting",
    "draw-and-attack": "turn",
    "draw-and-throw": "turn",
    "award-benny": "bennies",
    "out": "incapacitation",
}
# What these do is told by the entry that gives them.
_ENTRIES = {
    "calm-down": ("edges", "berserk"),
    "break-bonds": ("powers", "entangle"),
    "break-off": ("powers", "rune-divination"),
    "rune-divination": ("powers", "rune-divination"),
    "breathe": ("edges", "breath"),
    "burrow": ("edges", "burrowing"),
    "emerge": ("edges", "burrowing"),
    "split": ("edges", "swarm"),
    "swim": ("edges", "aquatic"),
}


def tip_for(name: str, campaign: Campaign) -> str:
    """By the name of a button or of a menu's entry: `grapple`, `called:head`, `cast:bolt:1`."""
    head, _, rest = name.partition(":")
    given_by = ("powers", rest.rpartition(":")[0]) if head == "cast" else _ENTRIES.get(head)
    if given_by and (entry := campaign.catalogue.entry(*given_by)):
        return f"{what_it_does(entry)}\n{facts_line(entry, campaign.catalogue)}"
    return explained(_TOPICS.get(name) or _TOPICS.get(head) or head, campaign.options)


def explain_menu(menu: QMenu, campaign: Campaign) -> None:
    for each in (menu, *menu.findChildren(QMenu)):
        each.setToolTipsVisible(True)
        for entry in each.actions():
            if entry.isEnabled() and (words := tip_for(entry.objectName(), campaign)):
                entry.setToolTip(tip(words))
