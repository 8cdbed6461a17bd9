"""What goes on a printed sheet, and in what order."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtGui import QImage

from gui.language import local, number, tr
from gui.printing import drawings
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
from gui.wording.character_text import item_text, sorted_skills, standing_of
from gui.wording.numbers import (
    arm_name,
    arm_numbers,
    dice_of,
    gear_facts,
    loan_text,
    marked,
    range_text,
    reason,
    spelled,
    summary_of,
    toughness_text,
)
from gui.wording.terms import GRADES, LASTS, PLACES, term
from rules.catalogue.catalogue import ATTRIBUTES
from rules.catalogue.entries import Entry, Hindrance, Power, Stat
from rules.derived import arms
from rules.derived.effects import DEBTOR
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.state.campaign import Campaign
from rules.state.character import Place, Role
from rules.state.injuries import INJURIES

_GUTTER = 28


def sheets(campaign: Campaign, characters: Sequence[str], picture: Callable[[str], QImage | None]) -> Document:
    name = campaign.name if characters[1:] else campaign.characters[characters[0]].name
    return Document(
        name, [partial(_lay_out, campaign, who, picture(campaign.characters[who].portrait)) for who in characters]
    )


def _lay_out(campaign: Campaign, who: str, portrait: QImage | None, flow: Flow) -> None:
    profile, width, half = profile_of(campaign, who), flow.area.width(), flow.half
    about = " · ".join(filter(None, (profile.character.concept, standing_of(profile))))
    flow.add(drawings.head(profile.name, about, portrait, campaign.name, width))
    flow.add([*drawings.numbers(_numbers(profile), width), *drawings.tracks(profile.character)])
    left, right = [*_traits(profile, half), *_features(profile, half)], list(_gear(campaign, profile, half))
    # Edges and Hindrances go to whichever column leaves the page shorter.
    other = list(_traits(profile, half)), [*_features(profile, half), *right]
    flow.add_halves(*min((left, right), other, key=lambda columns: max(map(height_of, columns))))
    flow.add(list(_weapons(profile, width)))
    if profile.build.powers:
        flow.add(list(_powers(profile, width)))
    if shield := profile.shield:
        flow.add(
            [
                *title(local(profile.gear(shield).name), " · ".join(gear_facts(profile.gear(shield))[:3])),
                *drawings.shield(profile, shield, campaign.options),
            ]
        )
    _add_reminders_and_notes(flow, profile)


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
    for skill in sorted_skills(profile):
        ask = profile.ask("", skill)
        why = [*map(reason, ask.modifiers.parts), local(ATTRIBUTES[catalogue.attribute_of(skill)])]
        yield drawings.small_die(ask.dice[0], 82)
        yield from table_row(
            Text(local(catalogue.trait_name(skill)), width - 260, face(14)),
            Text(", ".join(why).lower(), 170, face(12), RIGHT, GREY),
            Text("", 36, face()),
            Text(dice_of(ask), 60, face(14, bold=True)),
        )
    wild = tr("Always with a d6 Wild Die.") if profile.build.wild_card else ""
    yield from lines(Text(tr("Untrained: d4−2.") + f" {wild}", width, face(12), color=GREY))


def _named(name: str, aside: str, entry: Entry | None, width: float) -> Iterator[Block]:
    summary = local(entry.summary) if entry and not (isinstance(entry, Hindrance) and not entry.effects) else ""
    if aside:
        yield from lines(Text(name, width - 130, face(bold=True)), Text(aside, 130, face(), RIGHT))
        yield from lines(Text(summary, width, face(12)))
    else:
        yield from run_in(name + "." * bool(summary), summary, width, 13)
    yield rule()


def _features(profile: Profile, width: float) -> Iterator[Block]:
    catalogue = profile.catalogue
    yield from title(tr("Edges")) if profile.traits.edges else ()
    for edge in profile.traits.edges:
        yield from _named(local(catalogue.edge_name(edge)), "", catalogue.edge(edge), width)
    flaws = {flaw.id: term(GRADES, flaw.grade) for flaw in profile.build.hindrances}
    if profile.owes:
        flaws.setdefault(DEBTOR, tr("by a loan"))
    elif DEBTOR in flaws and not profile.debtor:
        flaws[DEBTOR] = tr("The debt is paid")
    yield from title(tr("Hindrances")) if flaws or profile.character.injuries else ()
    own_words = {flaw.id: flaw.text for flaw in profile.build.hindrances}
    for flaw, grade in flaws.items():
        name = ": ".join(filter(None, (local(catalogue.name_of(Hindrance, flaw)), own_words.get(flaw))))
        yield from _named(name, grade, catalogue.hindrances.get(flaw), width)
    for injury in profile.character.injuries:
        yield from _named(local(INJURIES[injury.kind].name), term(LASTS, injury.lasts), None, width)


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


def _weapons(profile: Profile, width: float) -> Iterator[Block]:
    def line(*cells: str) -> list[Block]:
        widths = (170, 130, 90, 90, width - 480)
        fonts = (face(bold=True), face(), face(), face(), face(12))
        return table_row(*(Text(*column) for column in zip(cells, widths, fonts, strict=True)))

    yield from title(tr("Weapons"), tr("roll, damage, range"))
    carried = {
        (item.gear, item.name): item for item in reversed(profile.character.items) if item.place is not Place.SHIP
    }
    found = [arm for item in reversed(carried.values()) if (arm := arms.arm_of(profile, item))]
    for arm in sorted(found, key=lambda arm: arm.bash) or [arms.fists(profile)]:
        missile = bool(arm.weapon.range)
        facts = (
            [it for it in gear_facts(profile.gear(arm.item))[1:] if it != range_text(arm.weapon)]
            if arm.item and not arm.bash
            else []
        )
        name = tr("Bash") if arm.bash else arm_name(arm)
        yield from line(
            name, *arm_numbers(profile, arm, missile=missile), range_text(arm.weapon) or tr("melee"), ", ".join(facts)
        )
    for ammo in dict.fromkeys(arm.weapon.ammo for arm in found if arm.weapon.ammo):
        count = sum(
            item.count for item in profile.character.items if item.gear == ammo and item.place is not Place.SHIP
        )
        yield from drawings.counter(tr("{item} ×{count}", item=profile.catalogue.item(ammo).name, count=count), count)


def _powers(profile: Profile, width: float) -> Iterator[Block]:
    yield from title(tr("Powers"))
    for known in profile.build.powers:
        power = profile.catalogue.powers.get(known.id)
        about = [summary_of(power) if power else "", known.trappings]
        yield from table_row(
            Text(marked(local(profile.catalogue.name_of(Power, known.id)), known.marks), 170, face(bold=True)),
            Text(tr("{cost} PP", cost=power.cost) if power else "", 50, face()),
            Text(" · ".join(filter(None, about)), width - 220, face(12)),
        )
    most = profile.bonus(Stat.POWER_POINTS)
    yield from drawings.counter(f"{tr('Power Points')}: {most}", most, profile.character.power_spent)


def _add_reminders_and_notes(flow: Flow, profile: Profile) -> None:
    """The reminders and blank lines are worth no further page. His own notes are."""
    width, notes = flow.area.width(), profile.character.notes.strip()
    reminders = (
        tr("Shield wall: +1 Parry from the front for each shield-bearer at your shoulder."),
        tr("Soak: at the start of your own turn, a Benny and a Vigor roll."),
        tr("Out of turn, a Benny is spent only as declared beforehand."),
        tr("A free attack: for leaving a foe's zone, or a second step within it."),
    )
    wide = width * 0.6
    left = [*title(tr("Remember")), *(block for words in reminders for block in lines(Text(words, wide, face(12))))]
    narrow = width - wide - _GUTTER
    right = [*title(tr("Notes")), *(lines(Text(notes, narrow, face(12))) if notes else ruled(3))]
    if max(height_of(left), height_of(right)) <= flow.room:
        flow.add_columns((left, 0, wide), (right, wide + _GUTTER, narrow))
    elif notes:
        flow.add([*title(tr("Notes")), *lines(Text(notes, width, face(12)))])
