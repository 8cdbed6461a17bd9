"""How one character would come out differently, for the preview of a correction."""

from gui.language import local, number, tr
from gui.wording.terms import FATES, term
from rules.derived.profiles import profile_of
from rules.state.campaign import Campaign
from rules.state.character import Fate


def _state(campaign: Campaign, encounter: str, who: str) -> dict[str, str]:
    if who not in campaign.characters:
        return {}
    profile, fight = profile_of(campaign, who), campaign.encounters.get(encounter)
    character, figure = profile.character, fight.figures.get(who) if fight else None
    return {
        tr("State"): term(FATES, character.fate or Fate.DUE)
        if character.out
        else tr("shaken")
        if character.shaken
        else tr("fit"),
        tr("Wounds"): str(character.wounds),
        tr("Awaiting a soak"): str(figure.pending if figure else 0),
        tr("Bennies"): str(character.bennies),
        tr("Shield"): str(profile.durability_left(profile.shield)) if profile.shield else tr("none", "shield"),
        tr("In hand"): ", ".join(local(profile.item_name(item)) for item in profile.hands) or tr("nothing"),
        tr("Things"): str(sum(item.count for item in character.items)),
        tr("Cell"): str(figure.cell) if figure else "—",
        tr("Power Points"): str(profile.power_points),
        tr("Purse"): number(profile.funds),
        tr("Effects"): ", ".join(local(effect.name) for effect in character.timed) or "—",
        tr("Injuries"): str(len(character.injuries)),
    }


def character_changes(old: Campaign, new: Campaign, encounter: str, who: str) -> str:
    """Empty if nothing that a GM would see differs."""
    was, now = _state(old, encounter, who), _state(new, encounter, who)
    name = (new.characters.get(who) or old.characters[who]).name
    if not was or not now:
        return f"{name}: " + (tr("is back") if now else tr("is gone"))
    changes = [f"{title.lower()} {was[title]} → {value}" for title, value in now.items() if value != was[title]]
    return f"{name}: {'; '.join(changes)}" if changes else ""
