"""What ails a character, what became of him, and what he has yet to do."""

from collections.abc import Iterator

from gui.language import later, local, tr
from gui.wording.log import headline
from gui.wording.numbers import capital
from gui.wording.terms import FATES, term
from rules.derived.scene import Scene
from rules.derived.traits import advances_earned
from rules.sheet.named import Became
from rules.state.campaign import Campaign
from rules.state.character import Character, Fate, Role
from rules.state.injuries import INJURIES
from rules.state.wounds import awaits_fate

LOTS: dict[Became, str] = {
    "nothing": later("Not noted"),
    "fled": later("Fled"),
    "captive": later("Captive"),
    "spared": later("Spared"),
    "friend": later("With the party"),
    "dead": later("Dead"),
}


def fate_text(character: Character) -> str:
    """`Captive · wounds: 2 · Lame`. Empty for one whom nothing has befallen, and for any but a named one."""
    if not character.is_named:
        return ""
    if character.fate is Fate.DEAD:
        return tr(LOTS["dead"])
    said = [tr(LOTS[character.lot.value])] if character.lot else []
    said += [tr("wounds: {number}", number=character.wounds)] if character.wounds else []
    said += [tr("Fatigue: {number}", number=character.fatigue)] if character.fatigue else []
    return capital(" · ".join((*said, *ailments(character))))


def ailments(character: Character) -> Iterator[str]:
    if character.out:
        yield term(FATES, character.fate or Fate.DUE)
    elif character.shaken:
        yield tr("Shaken")
    yield from (local(INJURIES[it.kind].name) for it in character.injuries)


def awaited_of(campaign: Campaign, who: str) -> Iterator[str]:
    character = campaign.characters[who]
    questions = [it for it in campaign.questions.values() if who in it.waiting]
    for question in questions:
        what = headline(question.step.about.with_figures(campaign.as_called_now))
        if question.step.ask.roller != who:
            yield tr("Waits for another's roll. {what}", what=what)
        elif question.step.ask.offer:
            yield tr("Has a choice to make. {what}", what=what)
        else:
            yield tr("Has a roll to make. {what}", what=what)
    if awaits_fate(character) and not questions:
        yield tr("Has yet to roll for his life")
    if fight := campaign.fight_of(who):
        if pending := fight.figures[who].pending:
            yield tr("%n wound(s) to soak", count=pending)
        if any(it.id == who for it in Scene(campaign, fight.id).yet_to_act):
            yield tr("Has yet to act: {fight}", fight=fight.name)
    due = advances_earned(character.build.xp) - len(character.build.advances)
    if due > 0 and character.role is Role.HERO:
        yield tr("%n advance(s) to take", count=due)
