"""What goes on a printed sheet, and in what order."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, compress, product
from operator import not_

from PySide6.QtGui import QImage

from gui.language import local, number, tr
from gui.printing import drawings, fighting
from gui.printing.blocks import (
    GREY,
    RIGHT,
    Block,
    Flow,
    Text,
    face,
    height_of,
    lines,
    rule,
    ruled,
    run_in,
    table_row,
    title,
)
from gui.printing.pages import Document
from gui.wording.character_text import advance_text, carried_arms, item_text, sorted_skills, standing_of
from gui.wording.numbers import (
    dice_of,
    gear_facts,
    loan_text,
    reason,
    spelled,
    toughness_text,
)
from gui.wording.terms import GRADES, LASTS, PLACES, term
from rules.catalogue.catalogue import ATTRIBUTES, COMMON_KNOWLEDGE
from rules.catalogue.entries import Entry, Hindrance
from rules.derived.effects import DEBTOR
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.derived.traits import advances_earned, xp_for_advance
from rules.state.campaign import Campaign
from rules.state.character import Place, Role
from rules.state.injuries import INJURIES

_GUTTER = 28


def sheets(
    campaign: Campaign, characters: Sequence[str], picture: Callable[[str], QImage | None], *, notes: bool = True
) -> Document:
    name = campaign.name if characters[1:] else campaign.characters[characters[0]].name
    portraits = {who: picture(campaign.characters[who].portrait) for who in characters}
    return Document(name, [partial(_lay_out, campaign, who, portraits[who], notes) for who in characters])


def _lay_out(campaign: Campaign, who: str, portrait: QImage | None, notes: bool, flow: Flow) -> None:
    now, width, half = profile_of(campaign, who), flow.area.width(), flow.half
    profile = fighting.unhurt(now)
    about = " · ".join(filter(None, (profile.character.concept, standing_of(profile))))
    flow.add(drawings.head(profile.name, about, portrait, campaign.name, width, ", ".join(now.character.player)))
    flow.add([*drawings.numbers(_numbers(profile), width), *drawings.tracks(now)])
    flow.add_halves(
        *_balanced(
            list(_traits(profile, half)),
            [list(it(profile, half)) for it in (_edges, _hindrances, _advances)],
            list(_gear(campaign, profile, half)),
        )
    )
    for part in (fighting.weapons, fighting.rage, fighting.powers):
        flow.add_together(list(part(profile, width)))
    flow.add_together(list(fighting.shields(profile, campaign.options)))
    _add_reminders_and_notes(flow, profile, profile.character.notes.strip() * notes)


def _balanced(left: list[Block], middle: Sequence[list[Block]], right: list[Block]) -> tuple[list[Block], list[Block]]:
    """Each of the `middle` goes to whichever column leaves the page shortest."""
    ways = (
        ([*left, *chain(*compress(middle, sides))], [*chain(*compress(middle, map(not_, sides))), *right])
        for sides in product((True, False), repeat=len(middle))
    )
    return min(ways, key=lambda columns: max(map(height_of, columns)))


def _numbers(profile: Profile) -> list[tuple[str, str, str]]:
    behind = profile.toughness.total + profile.shield_armor.value
    return [
        (tr("Parry"), str(profile.parry.total), spelled(profile.parry)),
        (
            tr("Toughness"),
            toughness_text(profile),
            spelled(profile.toughness)
            + ("; " + tr("behind the shield {value}", value=behind) if profile.shield_armor.value else ""),
        ),
        (
            tr("Pace"),
            str(profile.pace.total),
            f"{spelled(profile.pace)}; " + tr("run {dice}", dice=dice_of(profile.run)),
        ),
        (tr("Charisma"), number(profile.charisma.total), tr("added to Persuasion and Streetwise")),
    ]


def _traits(profile: Profile, width: float) -> Iterator[Block]:
    catalogue = profile.catalogue
    yield from title(tr("Attributes"))
    yield from drawings.attributes(profile)
    yield from title(tr("Skills"), tr("modifiers included"))
    knows_more = profile.modifiers(COMMON_KNOWLEDGE).total != profile.modifiers("smarts").total
    for skill in [*sorted_skills(profile), *[COMMON_KNOWLEDGE] * knows_more]:
        ask = profile.ask("", skill)
        why = [*map(reason, ask.modifiers.parts), local(ATTRIBUTES[catalogue.attribute_of(skill)])]
        yield drawings.small_die(ask.dice[0], 82)
        yield from table_row(
            Text(local(catalogue.trait_name(skill)), width - 240, face(14)),
            Text(", ".join(why).lower(), 150, face(12), RIGHT, GREY),
            Text("", 36, face()),
            Text(dice_of(ask), 54, face(14, bold=True)),
        )
    yield from lines(Text(" ".join(_about_rolls(profile)), width, face(12), color=GREY))


def _about_rolls(profile: Profile) -> Iterator[str]:
    """The roll for most of the skills that he lacks, and then the exceptions."""
    rolls = defaultdict[str, list[str]](list)
    for skill in profile.catalogue.skills.values():
        if not (skill.barred or skill.needs or ":" in skill.id or profile.traits.die(skill.id)):
            rolls[dice_of(profile.ask("", skill.id))].append(local(skill.name))
    usual, *others = sorted(rolls, key=lambda dice: -len(rolls[dice])) or ["d4−2"]
    exceptions = (f"{', '.join(sorted(rolls[dice]))} {dice}" for dice in others)
    yield tr("Untrained: {dice}.", dice="; ".join((usual, *exceptions)))
    if profile.build.wild_card:
        yield tr("Always with a d6 Wild Die.")


def _named(name: str, aside: str, entry: Entry | None, width: float, own_words: str = "") -> Iterator[Block]:
    """A Vow's own words say more than the catalogue's, unless that gives a modifier."""
    general = entry and not (own_words and isinstance(entry, Hindrance) and not entry.effects)
    summary = " · ".join(filter(None, (own_words, local(entry.summary) if entry and general else "")))
    lead = f"{name} ({aside.lower()})" if aside else name
    yield from run_in(lead + "." * bool(summary), summary, width, 12)
    yield rule()


def _edges(profile: Profile, width: float) -> Iterator[Block]:
    catalogue = profile.catalogue
    yield from title(tr("Edges")) if profile.traits.edges else ()
    for edge in profile.traits.edges:
        yield from _named(local(catalogue.edge_name(edge)), "", catalogue.edge(edge), width)


def _hindrances(profile: Profile, width: float) -> Iterator[Block]:
    catalogue = profile.catalogue
    flaws = {flaw.id: term(GRADES, flaw.grade) for flaw in profile.build.hindrances}
    if profile.owes:
        flaws.setdefault(DEBTOR, tr("by a loan"))
    elif DEBTOR in flaws and not profile.debtor:
        flaws[DEBTOR] = tr("The debt is paid")
    yield from title(tr("Hindrances")) if flaws or profile.character.injuries else ()
    own_words = {flaw.id: flaw.text for flaw in profile.build.hindrances}
    for flaw, grade in flaws.items():
        name, entry = local(catalogue.name_of(Hindrance, flaw)), catalogue.hindrances.get(flaw)
        yield from _named(name, grade, entry, width, own_words.get(flaw, ""))
    for injury in profile.character.injuries:
        yield from _named(local(INJURIES[injury.kind].name), term(LASTS, injury.lasts), None, width)


def _advances(profile: Profile, width: float) -> Iterator[Block]:
    taken, earned = len(profile.build.advances), advances_earned(profile.build.xp)
    if profile.character.role is not Role.HERO or not (taken or earned):
        return
    due = tr("%n to take", count=earned - taken)
    yield from title(tr("Advances"), due if earned > taken else tr("next at {xp} XP", xp=xp_for_advance(taken + 1)))
    listed = (f"{xp_for_advance(at + 1)}:\N{NO-BREAK SPACE}{advance_text(profile, at)}" for at in range(taken))
    yield from table_row(Text(" · ".join(listed) or " ", width, face(12)))


def _gear(campaign: Campaign, profile: Profile, width: float) -> Iterator[Block]:
    def line(words: str, figure: str = "", *, bold: bool = False) -> list[Block]:
        return table_row(Text(words, width - 70, face(bold=bold)), Text(figure, 70, face(bold=bold), RIGHT))

    yield from title(tr("Gear"), tr("kg"))
    for item in profile.character.items:
        gear, left_behind = profile.gear(item), item.place is Place.SHIP
        notes = [*(gear_facts(gear) if gear.armor else ()), *([term(PLACES, item.place)] if left_behind else ())]
        yield from line(
            ", ".join((item_text(profile, item), *notes)), "—" if left_behind else number(gear.kg * item.count)
        )
    for loan in campaign.loans_of(profile.character.id):
        yield from line(loan_text(campaign, loan))
    penalty = tr("penalty {penalty}", penalty=profile.load_penalty) if profile.load_penalty else tr("no penalty")
    yield from line(
        tr("Load, on a limit of {limit}: {penalty}", limit=profile.load_limit, penalty=penalty),
        number(profile.load),
        bold=True,
    )
    if profile.character.role is Role.HERO:
        yield from line(tr("Purse"), number(profile.funds), bold=True)


def _reminders(profile: Profile) -> Iterator[str]:
    weapons = [arm.weapon for arm in carried_arms(profile)]
    if fighting.carried_shields(profile):
        yield tr("Shield wall: +1 Parry from the front for each shield-bearer at your shoulder.")
    if any(weapon.range for weapon in weapons):
        yield tr("Close range: +2 to hit and damage up to 3 cells, unless in melee; +1 to hit up to 6.")
    if profile.build.wild_card:
        yield tr("Soak: at the start of your own turn, a Benny and a Vigor roll.")
        yield tr("Out of turn, a Benny is spent only as declared beforehand.")
    yield tr("A free attack: for leaving a foe's zone, or a second step within it.")


def _add_reminders_and_notes(flow: Flow, profile: Profile, notes: str) -> None:
    """The reminders and blank lines are worth no further page. His own notes are."""
    width = flow.area.width()
    wide = width * 0.66
    left = [*title(tr("Remember")), *(it for words in _reminders(profile) for it in lines(Text(words, wide, face(12))))]
    narrow = width - wide - _GUTTER
    right = [*title(tr("Notes")), *(lines(Text(notes, narrow, face(12))) if notes else ruled(2))]
    if max(height_of(left), height_of(right)) <= flow.room:
        flow.add_columns((left, 0, wide), (right, wide + _GUTTER, narrow))
    elif notes:
        flow.add([*title(tr("Notes")), *lines(Text(notes, width, face(12)))])
