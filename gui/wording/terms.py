"""The names of the game's fixed things."""

import re
from collections.abc import Mapping

from gui.language import later, tr
from rules.core.facts import Amount, Named, Phrase
from rules.engine.actions import actions
from rules.state.event import Event

RANKS = {
    "novice": later("Novice"),
    "seasoned": later("Seasoned"),
    "veteran": later("Veteran"),
    "heroic": later("Heroic"),
    "legendary": later("Legendary"),
}
GRADES = {"minor": later("Minor"), "major": later("Major")}
SIDES = {"party": later("Party"), "foes": later("Foes")}
PLACES = {
    "hand": later("in hand"),
    "off-hand": later("off hand"),
    "worn": later("worn"),
    "pack": later("in the pack"),
    "ship": later("on the ship"),
}
FACINGS = {
    "n": later("north"),
    "ne": later("north-east"),
    "e": later("east"),
    "se": later("south-east"),
    "s": later("south"),
    "sw": later("south-west"),
    "w": later("west"),
    "nw": later("north-west"),
}
KINDS = {
    "shield": later("Shields"),
    "armor": later("Armour"),
    "melee": later("Melee"),
    "ranged": later("Ranged"),
    "goods": later("Goods"),
}
COVERS = {
    "torso": later("torso"),
    "head": later("head"),
    "arms": later("arms"),
    "legs": later("legs"),
    "horse": later("horse"),
}
LASTS = {"a-day": later("for a day"), "until-healed": later("until healed"), "for-good": later("for good")}
EDGE_GROUPS = {
    "campaign": later("Campaign"),
    "background": later("Background"),
    "combat": later("Combat"),
    "leadership": later("Leadership"),
    "power": later("Magic"),
    "professional": later("Professional"),
    "social": later("Social"),
    "weird": later("Weird"),
    "wild-card": later("Wild Card"),
    "legendary": later("Legendary"),
    "ability": later("A foe's ability"),
}
ATTRIBUTES_SHORT = {
    "agility": later("Ag"),
    "smarts": later("Sm"),
    "spirit": later("Sp"),
    "strength": later("St"),
    "vigor": later("Vi"),
}
STATS = {
    "all-traits": later("All trait rolls"),
    "parry": later("Parry"),
    "toughness": later("Toughness"),
    "size": later("Size"),
    "armor": later("Armor"),
    "pace": later("Pace"),
    "charisma": later("Charisma"),
    "wound-penalty": later("Wound penalty ignored"),
    "unshake": later("Shaking off Shaken"),
    "resist-will": later("Resisting a test of will"),
    "benny-roll": later("Rolls made with a Benny"),
    "natural-healing": later("Natural healing"),
    "party-healing": later("Companions' natural healing"),
    "power-saving": later("Power Points saved by a raise"),
    "run-penalty": later("Running penalty eased"),
    "off-hand": later("Off-hand penalty eased"),
    "free-draw": later("Drawing is free"),
    "unarmed-damage": later("Unarmed damage"),
    "unskilled-smarts": later("Untrained Smarts skills"),
    "attribute-points": later("Attribute points"),
    "skill-points": later("Skill points"),
    "smarts-skill-points": later("Points for Smarts skills"),
    "free-edges": later("Free Edges"),
    "powers": later("Powers known"),
    "power-points": later("Power Points"),
    "initiative-rolls": later("Further initiative rolls"),
    "chosen-weapon": later("Attacks with the chosen weapon"),
    "best-knowledge": later("The two best Knowledge skills"),
    "run-die": later("Running die"),
    "wild-die": later("Wild Die of the chosen trait"),
    "unarmed-die": later("Unarmed damage die"),
    "load-limit": later("Load limit, per cent"),
    "funds": later("Starting funds, per cent"),
    "recharge": later("Power Points an hour"),
    "initiative-reroll": later("Initiative rerolled up to"),
    "benny-on": later("The Benny after a fight needs"),
    "second-benny-on": later("A second Benny needs"),
    "damage": later("Damage"),
    "melee-damage": later("Melee damage"),
    "attacks-on-him": later("Attacks on him"),
    "missiles-on-him": later("Shots at him"),
    "far-attacks": later("Attacks at 5 cells or more"),
    "resist-fear": later("Resisting fear"),
    "resist-powers": later("Resisting powers, and Armor against them"),
    "darksight": later("Darkness: 1 halves it, 2 ends it"),
    "light": later("Light: the cells that it reaches"),
    "farsight": later("Range: 1 halves the penalty, 2 doubles the ranges"),
}
LIGHTS = {
    "day": later("daylight"),
    "dim": later("dim, −1"),
    "dark": later("dark, −2"),
    "pitch": later("pitch dark, −4"),
}
FATES = {
    "due": later("Out of the fight"),
    "bleeding": later("Bleeding out"),
    "stable": later("Out, but alive"),
    "knocked-out": later("Knocked out"),
    "dead": later("Dead"),
}
ATTITUDES = {
    "hostile": later("Hostile"),
    "uncooperative": later("Uncooperative"),
    "neutral": later("Neutral"),
    "friendly": later("Friendly"),
    "helpful": later("Helpful"),
}
OPTIONS = {
    "shield_arc": {
        "front-left": later("A shield covers the front and the left"),
        "all-round": later("A shield covers every side"),
    },
    "shield_band": {
        "exceeds": later("Exceed: against 5+4, 6–9 is the shield and 10 the body"),
        "meets": later("Meet: against 5+4, 5–8 is the shield and 9 the body"),
    },
    "shield_damage": {
        "first-faces": later("The Strength die counts what it first shows"),
        "strength-size": later("The Strength die counts its size: a d8 is always 8"),
    },
    "stuck_on": {
        "weapon-die": later("It sticks when the weapon's die shows 1"),
        "total": later("It sticks when the damage is the Strength die's size + 1"),
    },
    "unshake": {
        "success": later("A success ends Shaken, and he may act"),
        "raise": later("To act at once takes a raise (the 2011 text)"),
    },
    "joker_lasts": {
        "round": later("The Joker lasts the first round"),
        "fight": later("The Joker lasts the whole fight"),
    },
    "foe_soak": {
        "own-turn": later("Foes soak at the start of their turn"),
        "at-once": later("Foes soak as the hit lands"),
    },
    "templates": {"even": later("2, 4 and 6 cells a side"), "odd": later("3, 5 and 7 cells a side")},
    "free_attacks": {
        "once": later("Once for each figure in a turn"),
        "every-trigger": later("Every time that one is provoked"),
    },
    "app_rolls": {
        "foes": later("The app rolls for the foes, and asks the heroes"),
        "all": later("The app rolls for everyone"),
        "none": later("Every roll is asked for"),
    },
    "offer_rerolls": {
        "failed": later("Offer a Benny reroll after a failure"),
        "always": later("Offer a Benny reroll after every roll"),
        "never": later("Never offer a Benny reroll"),
    },
}

_TERM_FACTS = {"rank": RANKS, "facing": FACINGS, "place": PLACES, "light": LIGHTS, "lasts": LASTS}
_TERM_FACTS |= {"attitude": ATTITUDES, "old_attitude": ATTITUDES}


def term(table: Mapping[str, str], key: str) -> str:
    return tr(table[key]) if key in table else key


def say(table: Mapping[str, str], what: Phrase | Event) -> str:
    """A phrase or an event of the rules, in the words of this table."""
    facts = {name: _worded(name, fact) for name, fact in what.facts.items()}
    sentence = table[what.code]
    # A sentence with a use of its own for the number is not counting things.
    if "item" in facts and facts.get("count", 1) != 1 and "{count}" not in sentence and "%n" not in sentence:
        facts["item"] = tr("{item} ×{count}", **facts)
    return tr(sentence, **facts)


def _worded(name: str, fact: object) -> object:
    match fact:
        case Amount(amount):
            return amount
        case Named():
            return fact.name
        case tuple():
            return ", ".join(it.name for it in fact)
    if name == "contest":
        return actions()[str(fact)].name
    return term(_TERM_FACTS[name], str(fact)) if name in _TERM_FACTS else fact


_LONGEST_SHORT_NAME = 16
# What follows a person's own name: "the Red", "Þórsdóttir", "Рыжий". In "Forest troll" no word can be spared.
_BYNAME = re.compile(
    r"(?i:,| (the|son of|daughter of|сын|дочь|по прозвищу) | \w{3,}(s+on|d[oó]ttir|сон|доттир)$)| [А-ЯЁ]"
)
_RUSSIAN_ADJECTIVE = re.compile(r"\w+(ый|ий|ой|ая|яя|ое|ее)")


def short_name(name: str, most: int = _LONGEST_SHORT_NAME) -> str:
    """Without a byname, and cut to so many letters. His number stays, if he is one of several."""
    words = name.split()
    number = f" {words.pop()}" if words[1:] and words[-1].isdigit() else ""
    short = " ".join(words)
    if (byname := _BYNAME.search(short, 1)) and not _RUSSIAN_ADJECTIVE.fullmatch(short[: byname.start()]):
        short = short[: byname.start()]
    room = max(2, most - len(number))
    return (short if len(short) <= room else short[: room - 1].rstrip() + "…") + number
