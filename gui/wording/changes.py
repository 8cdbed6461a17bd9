"""How one character would come out differently, for the preview of a correction or of a player's file."""

from collections import Counter

from gui.language import local, number, signed, tr
from gui.wording.character_text import feature_names
from gui.wording.numbers import REASONS, toughness_text
from gui.wording.terms import FATES, STATS, term
from models.exchange.characters.writer import earned
from rules.catalogue.catalogue import ATTRIBUTES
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


def _sheet(campaign: Campaign, who: str) -> dict[str, str]:
    profile = profile_of(campaign, who)
    build, catalogue = profile.build, profile.catalogue
    return {
        tr("Name", "person"): profile.name,
        tr("Wild Card"): tr("yes") if build.wild_card else tr("no"),
        tr("XP"): str(build.xp),
        tr("Advances"): str(len(build.advances)),
        **{
            local(catalogue.trait_name(it)): str(profile.traits.die(it)) for it in (*ATTRIBUTES, *profile.traits.skills)
        },
        tr("Parry"): str(profile.parry.total),
        tr("Toughness"): toughness_text(profile),
        tr("Pace"): str(profile.pace.total),
        **{f"{term(STATS, it)} ({term(REASONS, 'gm')})": signed(value) for it, value in build.tweaks.items()},
        tr("Starting funds"): number(profile.starting_funds),
        tr("Money gained in play"): number(earned(campaign, who)),
        tr("Purse"): number(profile.funds),
    }


def sheet_changes(old: Campaign, new: Campaign, who: str) -> list[str]:
    was, now = _sheet(old, who), _sheet(new, who)
    changes = [
        f"{title}: {was.get(title, '—')} → {now.get(title, '—')}"
        for title in {**now, **was}
        if was.get(title) != now.get(title)
    ]
    before, after = feature_names(profile_of(old, who)), feature_names(profile_of(new, who))
    for title in after:
        had, has = Counter(before[title]), Counter(after[title])
        if names := [*(f"+ {it}" for it in (has - had).elements()), *(f"− {it}" for it in (had - has).elements())]:
            changes.append(f"{title}: {', '.join(names)}")
    texts = {"concept": tr("Concept"), "notes": tr("Notes"), "portrait": tr("Portrait")}
    return changes + [
        tr("{title}: replaced", title=title)
        for key, title in texts.items()
        if getattr(old.characters[who], key) != getattr(new.characters[who], key)
    ]
