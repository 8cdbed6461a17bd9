"""What taking a hero's file would change, and what would stay as it is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from textwrap import shorten

from gui.language import later, local, number, signed, tr
from gui.wording.character_text import advance_text, flaw_text, item_text
from gui.wording.numbers import marked, toughness_text
from gui.wording.terms import FATES, LASTS, OPTIONS, PLACES, STATS, term
from models.exchange.characters.writer import earned
from rules.catalogue.entries import Power, Stat
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.dice.die import D4
from rules.engine.at_the_table import Nobody
from rules.engine.play import Play, perform
from rules.sheet.revision.comparison import Standing, differing
from rules.sheet.revision.outline import (
    GEAR,
    LENT,
    NOTES,
    OWES,
    PURSE,
    by_kind,
    ious_of,
    outline_of,
    part_of_iou,
)
from rules.sheet.revision.taking import CAMPAIGN, Revise
from rules.state.campaign import Campaign
from rules.state.character import Fate, Item, Role
from rules.state.injuries import INJURIES
from rules.state.link import Outline

_SHOWN = 300  # characters of notes
_WARNINGS: dict[str, str] = {
    Standing.TAKEN: later("This file has been taken already."),
    Standing.OLDER: later("This file is older than one that has been taken, so nothing is ticked."),
    Standing.OWN: later("This file was sent from here, so nothing is ticked."),
    Standing.UNLINKED: later(
        "The file does not say what it started from, so it may undo what has happened here since. Check each line."
    ),
    Standing.BEHIND: later(
        "The file seems to be from before the play that has been here, so its gear, purse and XP are not ticked."
    ),
}
_ORDERS = {"throw": later("free attacks and resisting"), "soak": later("soaking"), "defend": later("defending")}
Fact = str | list[str]


class Review:
    """`changes` and `kept` have a line for each part, as things come out unless the reader ticks otherwise."""

    def __init__(self, campaign: Campaign, command: Revise) -> None:
        self._before, self._command = replace(campaign, questions={}), command
        _, self.comparison = command.compare(Play(self._before, Nobody()))
        after, who = self.outcome(command), command.who
        parts = differing(self.comparison.ours, _outline(after, who))
        self.changes = {it: _change(it, campaign, after, who) for it in parts}
        if (notes := after.characters[who].notes) != campaign.characters[who].notes:
            sent = shorten(command.newcomer.character.notes, _SHOWN, placeholder="…") or tr("taken back")
            self.changes[NOTES] = tr("The file's notes: {notes}", notes=sent if notes else tr("taken back"))
        if lines := list(_rule_changes(campaign, after) if command.rules else ()):
            self.changes[CAMPAIGN] = "\n".join(lines)
        unlike = differing(_outline(after, who), self.comparison.theirs)
        as_sent = self.outcome(replace(command, forced=tuple(unlike)))
        parts = differing(_outline(after, who), _outline(as_sent, who))
        self.kept = {it: _kept(it, after, as_sent, who) for it in parts}

    def outcome(self, command: Revise) -> Campaign:
        return perform(self._before, command, Nobody()).campaign

    @property
    def source(self) -> str:
        if not (postmark := self._command.postmark):
            return ""
        time = f"{datetime.fromisoformat(postmark.written).astimezone():%Y-%m-%d %H:%M}"
        if self.comparison.by_gm:
            return tr("From the GM, {time}", time=time)
        return tr("From the player, {time}", time=time)

    @property
    def warnings(self) -> list[str]:
        comparison, catalogue = self.comparison, self._before.catalogue
        names = ", ".join(local(catalogue.item(it.partition(":")[2]).name) for it in comparison.gone_already)
        gone = tr("The file parts with what is gone already: {names}. See that it is not paid for twice.", names=names)
        doubted = comparison.standing in _WARNINGS and (self.changes or self.kept)
        return [*([term(_WARNINGS, comparison.standing)] if doubted else ()), *([gone] if names else ())]

    def results(self, after: Campaign) -> list[str]:
        """The numbers that follow, and the purses of those whose loans have moved."""
        was, now = (_numbers(it, self._command.who) for it in (self._before, after))
        return [f"{title}: {was[title]} → {value}" for title, value in now.items() if value != was.get(title, value)]

    @property
    def lines(self) -> list[str]:
        kept = (tr("Kept: {what}", what=it) for it in self.kept.values())
        return [*self.warnings, *self.changes.values(), *self.results(self.outcome(self._command)), *kept]


def _outline(campaign: Campaign, who: str) -> Outline:
    return outline_of(campaign.characters[who], ious_of(campaign, who))


def _numbers(campaign: Campaign, who: str) -> dict[str, str]:
    profile, others = profile_of(campaign, who), (it for it in campaign.cast(Role.HERO) if it.id != who)
    return {
        tr("Parry"): str(profile.parry.total),
        tr("Toughness"): toughness_text(profile),
        tr("Pace"): str(profile.pace.total),
        tr("Starting funds"): number(profile.starting_funds),
        tr("Money gained in play"): number(earned(campaign, who)),
        tr("Purse"): number(profile.funds),
        **{f"{tr('Purse')} ({it.name})": number(profile_of(campaign, it.id).funds) for it in others},
    }


def _change(part: str, old: Campaign, new: Campaign, who: str) -> str:
    if part == PURSE:
        was, now = (_outline(it, who).counts.get(PURSE, 0) for it in (old, new))
        return tr("Money gained or spent: {amount}", amount=signed(now - was))
    (_, before), (title, after) = _fact(part, old, who), _fact(part, new, who)
    if isinstance(before, list) and isinstance(after, list):
        gone, come = _only_in(before, after), _only_in(after, before)
        if not (gone and come):
            names = [*(f"+ {it}" for it in come), *(f"− {it}" for it in gone)]
            return f"{title}: {'; '.join(names) or tr('changed')}"
        before, after = "; ".join(gone), "; ".join(come)
    return f"{title}: {tr('changed')}" if before == after else f"{title}: {before or '—'} → {after or '—'}"


def _kept(part: str, here: Campaign, as_sent: Campaign, who: str) -> str:
    (title, ours), (_, theirs) = _fact(part, here, who), _fact(part, as_sent, who)
    if isinstance(ours, list) and isinstance(theirs, list):
        only_ours, only_theirs = _only_in(ours, theirs), _only_in(theirs, ours)
        ours, theirs = "; ".join(only_ours), "; ".join(only_theirs)
    if ours == theirs:
        return tr("{title}: the file has another", title=title)
    return tr("{title}: {ours}. In the file: {theirs}", title=title, ours=ours or "—", theirs=theirs or "—")


def _only_in(names: list[str], others: list[str]) -> list[str]:
    return [f"{name} ×{count}" if count > 1 else name for name, count in (Counter(names) - Counter(others)).items()]


def _fact(part: str, campaign: Campaign, who: str) -> tuple[str, Fact]:
    profile = profile_of(campaign, who)
    kind, _, which = part.partition(":")
    if kind == GEAR:
        return tr("Gear"), [_thing(profile, it) for it in by_kind(profile.character.items)[which]]
    if kind in (OWES, LENT):
        title = tr("IOU, lender: {name}", name=which) if kind == OWES else tr("IOU, borrower: {name}", name=which)
        return title, number(sum(it.amount for it in ious_of(campaign, who) if part_of_iou(it) == part))
    if kind in ("attribute", "skill"):
        die = profile.build.attributes.get(which, D4) if kind == "attribute" else profile.build.skills.get(which)
        name = local(profile.catalogue.trait_name(which))
        raised = any(which in (it.attribute, *it.skills) for it in profile.build.advances)
        return tr("{trait}, before advances", trait=name) if raised else name, str(die or "")
    return {**_choices(profile), **_condition(profile)}[part]


def _thing(profile: Profile, item: Item) -> str:
    gear = profile.gear(item)
    details = [term(PLACES, item.place)]
    if item.damage:
        details.append(tr("Durability {value}", value=profile.durability_left(item)) + f"/{gear.durability}")
    if item.stuck:
        details.append(tr("stuck in it: {names}", names=", ".join(item_text(profile, it) for it in item.stuck)))
    return f"{item_text(profile, item)} ({', '.join(details)})"


def _yes_or_no(value: bool) -> str:
    return tr("yes") if value else tr("no")


def _choices(profile: Profile) -> dict[str, tuple[str, Fact]]:
    hero, build, catalogue = profile.character, profile.build, profile.catalogue
    powers = (
        ": ".join(filter(None, (marked(local(catalogue.name_of(Power, it.id)), it.marks), it.trappings)))
        for it in build.powers
    )
    return {
        "name": (tr("Name", "person"), hero.name),
        "concept": (tr("Concept"), hero.concept),
        "portrait": (tr("Portrait"), _yes_or_no(bool(hero.portrait))),
        "player": (tr("Player"), ", ".join(hero.player)),
        "standing_orders": (tr("Standing orders"), [term(_ORDERS, it) for it in hero.standing_orders]),
        "xp": (tr("XP"), str(build.xp)),
        "advances": (tr("Advances"), [advance_text(profile, at) for at in range(len(build.advances))]),
        "edges": (tr("Edges"), [local(catalogue.edge_name(it)) for it in build.edges]),
        "hindrances": (tr("Hindrances"), [flaw_text(profile, it) for it in build.hindrances]),
        "powers": (tr("Powers"), list(powers)),
        "extra_funds": (tr("Hindrance points spent on money"), str(build.extra_funds)),
        "tweaks": (
            tr("The GM's own modifiers"),
            [f"{term(STATS, it)} {signed(by)}" for it, by in build.tweaks.items()],
        ),
        "wild_card": (tr("Wild Card"), _yes_or_no(build.wild_card)),
        "allowed": (tr("Problems that the GM allows"), str(len(hero.allowed))),
        "in_play": (tr("Creation is over"), _yes_or_no(hero.in_play)),
        "debt_paid": (tr("The debt is paid"), _yes_or_no(hero.debt_paid)),
    }


def _condition(profile: Profile) -> dict[str, tuple[str, Fact]]:
    hero = profile.character
    fate = f", {term(FATES, hero.fate or Fate.DUE)}" if hero.out else ""
    injuries = [f"{local(INJURIES[it.kind].name)} ({term(LASTS, it.lasts)})" for it in hero.injuries]
    return {
        "wounds": (tr("Wounds"), f"{hero.wounds}{fate}"),
        "fatigue": (tr("Fatigue"), str(hero.fatigue)),
        "shaken": (tr("Shaken"), _yes_or_no(hero.shaken)),
        "injuries": (tr("Injuries"), injuries),
        "bennies": (tr("Bennies"), str(hero.bennies)),
        "power_spent": (tr("Power Points"), f"{profile.power_points}/{profile.bonus(Stat.POWER_POINTS)}"),
        PURSE: (tr("Purse"), number(profile.funds)),
    }


def _rule_changes(old: Campaign, new: Campaign) -> Iterator[str]:
    if old.name != new.name:
        yield f"{tr('Campaign')}: {old.name or '—'} → {new.name or '—'}"
    for option, value in new.options.unlike(old.options).items():
        yield tr("In this campaign: {choice}.", choice=tr(OPTIONS[option][value]))
    was, now = old.catalogue.own, new.catalogue.own
    if names := [local(it.name) for key, it in {**was, **now}.items() if was.get(key) != now.get(key)]:
        yield tr("Changes in the catalogue: {names}", names=", ".join(names))
