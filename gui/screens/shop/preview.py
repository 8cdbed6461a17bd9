"""What a purchase would change."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from gui.desk import Desk
from gui.language import local, number, tr
from gui.theme.icons import draw_icon, draw_round_shield
from gui.theme.palette import SNOW, WOOD_EDGE, colors
from gui.widgets.basics import STRETCH, Elided, Glyph, Piece, button, card, column, grown, lined, row, text
from gui.widgets.marks import ink
from gui.widgets.meters import Drawing
from gui.wording.numbers import arm_numbers, dice_of, gear_facts
from rules.catalogue.entries import Gear
from rules.derived import arms
from rules.derived.profile import Profile
from rules.shop.trade import tried_on


def _numbers(profile: Profile) -> dict[str, tuple[str, float]]:
    """Each as it is shown, and as it is compared."""
    arm = arms.ready_arms(profile)[0]
    dice, flat = arms.damage_of(profile, arm, missile=arm.weapon.shoots)
    plain = {
        tr("Parry"): profile.parry.total,
        tr("Toughness"): profile.toughness.total,
        tr("Toughness behind the shield"): profile.toughness.total + profile.shield_armor.value,
        tr("Pace"): profile.pace.total,
        tr("Charisma"): profile.charisma.total,
        tr("Agility, Strength, their skills"): profile.load_penalty,
    }
    return {
        tr("Damage"): (arm_numbers(profile, arm, missile=arm.weapon.shoots)[1], sum(dice) / 2 + flat.total),
        **{title: (number(value), value) for title, value in plain.items()},
        tr("Run"): (dice_of(profile.run), profile.run.dice[0] / 2 + profile.run.modifiers.total),
    }


def _changes(before: Profile, after: Profile) -> Iterator[Piece]:
    was = _numbers(before)
    for title, (shown, value) in _numbers(after).items():
        no_shield_either_way = title == tr("Toughness behind the shield") and not (before.shield or after.shield)
        if shown != was[title][0] and not no_shield_either_way:
            tone = "ice" if value >= was[title][1] else "blood"
            arrow = Glyph("up" if tone == "ice" else "down", getattr(colors(), tone), 14)
            yield lined(
                grown(Elided(title)),
                text(f"{was[title][0]} →", "muted"),
                text(shown, "section", tone, name="change"),
                arrow,
                gap=6,
            )


def preview_card(desk: Desk, profile: Profile, gear: Gear, count: int) -> QLayout:
    after = tried_on(profile, gear, count)

    def draw(painter: QPainter, box: QRectF) -> None:
        if gear.shield:
            draw_round_shield(painter, box.center(), box.width() / 2 - 3, SNOW.ice, WOOD_EDGE)
        else:
            ink(painter, None, colors().sunken)
            painter.drawEllipse(box)
            draw_icon(painter, gear.icon, box.adjusted(13, 13, -13, -13), colors().text)

    facts = " · ".join(gear_facts(gear))
    about = column(
        text(local(gear.name), "title", wrap=True),
        text(facts, "muted", wrap=True) if facts else None,
        text(tr("{price} coins · {kg} kg", price=gear.cost * count, kg=gear.kg * count), "bold"),
        gap=0,
    )
    notes: list[Piece] = []
    if after.load_penalty < profile.load_penalty:
        notes.append(
            text(tr("Overloaded: {load} kg on a limit of {limit}.", load=after.load, limit=after.load_limit), wrap=True)
        )
        notes.append(
            row(button(tr("Rule {number}", number=33), partial(desk.asked_for.emit, "rules", 33), "link"), STRETCH)
        )
    if after.too_weak_for(gear) and gear.weapon and not gear.weapon.range:
        notes.append(text(tr("Too heavy for this Strength: its die is capped, and its bonuses are lost."), wrap=True))
    changes = list(_changes(profile, after)) or [text(tr("Nothing but the purse and the load."), "muted")]
    return column(
        row(Drawing(64, 64, draw), grown(about), gap=12),
        column(lined(text(tr("What would change"), "section")), *changes, gap=0),
        card(*notes, look="tile", gap=0) if notes else None,
        gap=8,
    )
