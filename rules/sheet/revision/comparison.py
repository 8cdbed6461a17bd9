"""What a file's sender has changed, and what has changed here meanwhile."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from hashlib import sha256

from rules.core.values import replace
from rules.sheet.revision.outline import (
    CHOICES,
    CONDITION,
    DESCRIPTION,
    GEAR,
    LENT,
    OWES,
    PURSE,
    RULINGS,
    ious_of,
    outline_of,
    part_of,
)
from rules.sheet.roster import Newcomer, same_person
from rules.state.campaign import Campaign
from rules.state.character import Character, Role
from rules.state.link import Heard, Link, Outline, Postmark, Taken

_NONE = Decimal(0)
_PLAYERS_OWN = (*DESCRIPTION, *(it for it in CHOICES if it not in ("xp", "tweaks", "wild_card")), "attribute", "skill")


class Standing(StrEnum):
    """How a file stands to the hero here."""

    FOLLOWS = "follows"  # what it started from is known
    TAKEN = "taken"  # it is the last one taken
    OLDER = "older"  # than one that has been taken
    OWN = "own"  # it was sent from here
    UNLINKED = "unlinked"
    BEHIND = "behind"  # unlinked, and plainly from before play that has been here


def name_of_copy(campaign: Campaign, who: str, turn: int = 0) -> str:
    """Too short to give away the seed of the campaign's dice."""
    return sha256(f"{campaign.seed}/{who}/{turn}".encode()).hexdigest()[:6]


def link_of(campaign: Campaign, who: str) -> Link:
    """One that has not been stored has the id 0."""
    stored = next((it for it in campaign.links.values() if it.character == who), None)
    return stored or Link(0, who, name_of_copy(campaign, who))


def whose_file(campaign: Campaign, character: Character, postmark: Postmark | None) -> str | None:
    """The hero whose sheet this may be: the one that it was sent about, or else his namesake."""
    heroes = campaign.cast(Role.HERO)
    linked = (it for it in heroes if postmark and is_about(link_of(campaign, it.id), postmark))
    namesakes = (it for it in heroes if same_person(character.name, it.name))
    return next((it.id for found in (linked, namesakes) for it in found), None)


def is_about(link: Link, postmark: Postmark) -> bool:
    return link.me in (postmark.to, postmark.origin) or link.other == postmark.origin


def _after(start: Outline, files: Iterable[Taken]) -> Outline:
    counts, texts = dict(start.counts), dict(start.texts)
    for taken in files:
        if taken.whole:
            counts, texts = {}, {}
        counts |= {key: counts.get(key, _NONE) + amount for key, amount in taken.changes.counts.items()}
        texts |= taken.changes.texts
    return Outline(counts, texts)


def _changes(old: Outline, new: Outline) -> Outline:
    amounts = {key: new.counts.get(key, _NONE) - old.counts.get(key, _NONE) for key in {**old.counts, **new.counts}}
    texts = {key: new.texts.get(key, "") for key in {**old.texts, **new.texts}}
    return Outline(
        {key: amount for key, amount in amounts.items() if amount},
        {key: text for key, text in texts.items() if text != old.texts.get(key, "")},
    )


def differing(one: Outline, other: Outline) -> list[str]:
    """The parts in which they differ."""
    changes = _changes(one, other)
    return list(dict.fromkeys(map(part_of, (*changes.texts, *changes.counts))))


@dataclass(frozen=True, slots=True)
class Comparison:
    standing: Standing
    link: Link
    ours: Outline
    theirs: Outline
    base: Outline  # what the sender started from; where that is unknown, whatever makes the right side's stand
    by_gm: bool

    @property
    def is_news(self) -> bool:
        return self.standing not in (Standing.OLDER, Standing.OWN, Standing.TAKEN)

    @property
    def both_changed(self) -> list[str]:
        if self.standing is not Standing.FOLLOWS:
            return []
        ours, theirs = _changes(self.base, self.ours), _changes(self.base, self.theirs)
        unlike = (key for key, text in theirs.texts.items() if ours.texts.get(key, text) != text)
        return [*map(part_of, unlike), *(key for key in theirs.counts if key in ours.counts)]

    @property
    def gone_already(self) -> list[str]:
        """Gear that the file parts with, and that is no longer here to part with."""
        amounts = _changes(self.base, self.theirs).counts.items()
        return [key for key, it in amounts if key.startswith(f"{GEAR}:") and self.ours.counts.get(key, 0) + it < 0]

    def merged(self, left: Iterable[str] = (), forced: Iterable[str] = ()) -> Outline:
        """The hero with the sender's changes. The parts `left` stay as here, and the `forced` are as in the file."""
        counts, texts = dict(self.ours.counts), dict(self.ours.texts)
        changes, left, forced = _changes(self.base, self.theirs), set(left), set(forced)
        if self.gone_already and changes.counts.get(PURSE, 0) > 0:  # it may have been sold on both sides
            left.add(PURSE)
        for key, amount in changes.counts.items():
            if key not in left:
                total = counts.get(key, _NONE) + amount
                counts[key] = total if key == PURSE else max(_NONE, total)
        for key, text in changes.texts.items():
            untouched = texts.get(key, "") == self.base.texts.get(key, "")
            if part_of(key) not in left and (untouched or (self.by_gm and not _is(key, *_PLAYERS_OWN))):
                texts[key] = text
        counts |= {key: self.theirs.counts.get(key, _NONE) for key in {**counts, **self.theirs.counts} if key in forced}
        texts |= {
            key: self.theirs.texts.get(key, "") for key in {**texts, **self.theirs.texts} if part_of(key) in forced
        }
        if not self.by_gm:
            texts |= {key: self.ours.texts.get(key, "") for key in RULINGS}
        return Outline(counts, texts)

    def link_after(self, postmark: Postmark) -> Link:
        link = self.link
        if self.standing is not Standing.FOLLOWS:
            return linked_anew(link, postmark, self.theirs)
        settled = postmark.heard.had_taken if postmark.heard else ""
        taken = Taken(_mark_after(link, postmark), _changes(self.base, self.theirs))
        return replace(
            link,
            other=postmark.origin,
            heard=Heard(postmark.written, postmark.had_taken, self.theirs),
            taken=(*(it for it in link.taken if it.mark > settled), taken),
            settled=settled,
        )


def _mark_after(link: Link, postmark: Postmark) -> str:
    """A file that was edited by hand and sent again has the time that it had before."""
    return postmark.written if postmark.written > link.last_mark else link.last_mark + "+"


def linked_anew(link: Link, postmark: Postmark, theirs: Outline) -> Link:
    heard, taken = Heard(postmark.written, postmark.had_taken, theirs), Taken(postmark.written, theirs, whole=True)
    return replace(link, other=postmark.origin, heard=heard, taken=(taken,), settled="")


def _is(key: str, *kinds: str) -> bool:
    return key.partition(":")[0] in kinds


def compared(campaign: Campaign, who: str, newcomer: Newcomer, postmark: Postmark | None, *, by_gm: bool) -> Comparison:
    link, hero = link_of(campaign, who), campaign.characters[who]
    ours, theirs = outline_of(hero, ious_of(campaign, who)), outline_of(newcomer.character, newcomer.loans)
    standing, base = _standing(link, postmark, hero, newcomer.character, theirs), theirs
    if postmark and standing is Standing.FOLLOWS:
        heard = postmark.heard or Heard("", "", Outline())
        base = _after(heard.outline, (it for it in link.taken if it.mark > heard.had_taken))
    elif standing is Standing.UNLINKED:
        behind = newcomer.character.build.xp < hero.build.xp or (hero.in_play and not newcomer.character.in_play)
        standing = Standing.BEHIND if behind and not by_gm else standing
        base = _assumed_base(ours, theirs, by_gm=by_gm, behind=standing is Standing.BEHIND)
    return Comparison(standing, link, ours, theirs, base, by_gm)


def _standing(link: Link, postmark: Postmark | None, hero: Character, sent: Character, theirs: Outline) -> Standing:
    if not postmark:
        return Standing.UNLINKED
    if postmark.origin == link.me:
        return Standing.OWN
    first = not link.other and not postmark.to and same_person(sent.name, hero.name)
    if not (first or (is_about(link, postmark) and link.other in ("", postmark.origin))):
        return Standing.UNLINKED
    if link.heard:
        if (postmark.written, theirs) == (link.heard.written, link.heard.outline):
            return Standing.TAKEN
        if postmark.written < link.heard.written or (postmark.heard.had_taken if postmark.heard else "") < link.settled:
            return Standing.OLDER
    return Standing.FOLLOWS if postmark.heard or any(it.whole for it in link.taken) else Standing.UNLINKED


def _assumed_base(ours: Outline, theirs: Outline, *, by_gm: bool, behind: bool) -> Outline:
    """The GM's file gives everything. A player's gives his choices, and his gear and purse unless it is behind."""
    of_play = () if by_gm else (*CONDITION, OWES, LENT, "wear", *(("xp", PURSE, GEAR, "look", "place") * behind))

    def stays(key: str) -> bool:
        return _is(key, *of_play) or (key in DESCRIPTION and key not in theirs.texts)

    return Outline(
        {key: (theirs if stays(key) else ours).counts.get(key, _NONE) for key in {**ours.counts, **theirs.counts}},
        {key: (theirs if stays(key) else ours).texts.get(key, "") for key in {**ours.texts, **theirs.texts}},
    )
