"""What the pointing card says of an action: its roll, and what that meets."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gui.language import local, signed, tr
from gui.screens.board.map.aim import Aim
from gui.screens.board.pointing.card import Line, heading, table, words
from gui.screens.board.pointing.odds_bar import odds_bar
from gui.theme.fonts import sans, serif
from gui.theme.palette import SNOW, WHITE, WOOD, WOOD_EDGE, colors
from gui.widgets.marks import CENTRED, ink, pen
from gui.wording.chances import percent, trait_chances
from gui.wording.numbers import BANDS, band_ranges, capital, dice_of, offer_text, reason, spelled
from gui.wording.odds import plan_ranges
from gui.wording.terms import short_name
from rules.combat.attack.blow import body_damage, cause_of, shield_damage
from rules.combat.attack.command import Attack, AttackPreview
from rules.combat.attack.odds import band_chances
from rules.combat.attack.plan import Plan, offers_for
from rules.combat.damage.harm import immunity_to, invulnerability_to
from rules.combat.damage.swarm import under_swarm
from rules.combat.magic.casting import CastPreview
from rules.combat.monsters.breath import Breathe
from rules.combat.shields.bands import Band, Bands
from rules.core.facts import Label
from rules.core.sums import Sum
from rules.derived.scene import Scene
from rules.dice.chances import chance_of
from rules.dice.roll import Ask, Count
from rules.engine.actions import Preview, action_of


def action_lines(aim: Aim) -> Iterator[Line]:
    command, scene = aim.action, aim.there
    if not command or not scene:
        return
    action = action_of(command)
    preview = action.preview(scene, command) if action.preview else None
    if isinstance(preview, CastPreview):
        yield from _casting(scene, preview)
        return
    start = tr("from {cell}", cell=str(aim.route.path[-1])) if aim.route else ""
    names = " → ".join(short_name(scene.name(who)) for who in (command.who, *command.aimed_at))
    yield heading(names, start)
    if isinstance(command, Breathe):
        yield _victims(scene, [it.id for it in command.victims(scene)])
    if isinstance(preview, AttackPreview) and isinstance(command, Attack):
        if scene.profile(command.who).abilities.swarm:
            yield words(tr("It bites all under its template, with no roll to hit:"), "muted")
            yield _victims(scene, under_swarm(scene, command.who, command.target))
        else:
            yield from _attack(scene, preview.plan)
        if preview.ask.keep > 1:
            yield words(tr("The first blow:"), "muted")
        yield odds_bar(scene, command, preview.arm, preview.plan)
        for offer in offers_for(scene.profile(command.who), preview.arm, command.manner):
            if offer.part not in command.manner.added:
                yield words(tr("Not ticked: {what}", what=offer_text(offer)), "amber", name="not-ticked")
        return
    yield words(local(action.name), "muted")
    if preview:
        yield from _previewed(preview, local(action.name).lower())


def _previewed(preview: Preview, success: str) -> Iterator[Line]:
    if preview.parry:
        yield _parry(preview.parry)
    yield from _roll(preview.ask)
    if resist := preview.resisted_by:
        yield words(tr("Resisted with {trait} {dice}", trait=resist.trait, dice=dice_of(resist)))
    elif preview.parry:
        bands, hits = Bands.plain(preview.parry.total), chance_of(preview.ask, preview.parry.total)
        yield _band_bar(band_ranges(bands, raises=False), {Band.MISS: 1 - hits, Band.BODY: hits}, success)
    else:
        yield words(capital(trait_chances(preview.ask)), name="odds")


def _casting(scene: Scene, cast: CastPreview) -> Iterator[Line]:
    yield heading(local(cast.power), tr("{cost} PP", cost=cast.cost))
    yield _victims(scene, cast.victims)
    yield from _previewed(cast, "")
    if any(it.modifiers.total != cast.ask.modifiers.total for it in cast.asks):
        each = dict(zip(cast.victims, cast.asks, strict=True))
        yield table([(short_name(scene.name(who)), signed(ask.modifiers.total)) for who, ask in each.items()])


def _victims(scene: Scene, victims: list[str]) -> Line:
    return words(", ".join(map(scene.name, victims)) or tr("Nobody is under it"), name="victims")


def _abilities_met(scene: Scene, plan: Plan) -> Iterator[Line]:
    victim, cause = scene.profile(plan.target), cause_of(scene.profile(plan.blow.who), plan.blow)
    if ability := immunity_to(victim, cause):
        yield words(tr("It will do nothing: {name}", name=ability.name), "amber", bold=True, name="proof")
    elif ability := invulnerability_to(victim, cause):
        yield words(tr("It can only Shake: {name}", name=ability.name), "amber", bold=True, name="proof")
    elif victim.abilities:
        yield words(" · ".join(local(it.name) for it in victim.abilities.all), "muted", name="abilities")


def _parry(parry: Sum) -> Line:
    return words(tr("Parry {bonus}", bonus=parry.total) + f" = {spelled(parry)}", "muted")


def _roll(ask: Ask) -> Iterator[Line]:
    said = f"{local(ask.trait or Label())} {dice_of(replace(ask, modifiers=Sum()))}"
    said = tr("{roll} and a wild d{sides}", roll=said, sides=ask.wild_die) if ask.wild_die else said
    parts = [(capital(reason(part)), signed(part.value)) for part in ask.modifiers.parts]
    yield table([*parts, (said, signed(ask.modifiers.total))], last_is_sum=True)


def _attack(scene: Scene, plan: Plan) -> Iterator[Line]:
    victim, blow = scene.figure(plan.target), plan.blow
    distance = blow.origin.distance(victim.cell)
    yield (
        words(local(blow.name) + " · " + tr("%n cell(s)", count=distance), "muted")
        if blow.way.missile
        else _parry(plan.against)
    )
    if plan.shield_away:
        yield words(tr("The target's shield faces away"), "amber", bold=True, name="shield-away")
    yield from _abilities_met(scene, plan)
    yield from _roll(plan.ask)
    ranges = plan_ranges(plan)
    yield _band_bar(ranges, band_chances(plan, plan.ask))
    rows = []
    if not plan.caught:
        damage, toughness = body_damage(scene, blow, victim)
        rows.append((tr("Body: {dice} against Toughness", dice=dice_of(damage)), str(toughness.total)))
    bearer = scene.profile(victim.id)
    if bearer.shield and Band.SHIELD in dict(ranges):
        damage = shield_damage(scene, blow, victim)
        said = (
            tr("Shield: {dice}, no aces", dice=dice_of(damage))
            if damage.count is Count.FIRST_FACES
            else tr("Shield: {dice}, acing", dice=dice_of(damage))
        )
        rows.append((said, str(bearer.durability_left(bearer.shield))))
    yield table(rows)
    for strays, warning in (
        (plan.in_the_way, tr("A total of 3 hits:")),
        (plan.melee, tr("A total of 1 or less hits:")),
    ):
        if strays:
            yield words(f"{warning} {', '.join(map(scene.name, strays))}", "blood")


def _band_bar(ranges: list[tuple[Band, str]], chances: Mapping[Band, float], hit: str = "") -> Line:
    def draw(painter: QPainter, box: QRectF) -> None:
        theme = colors()
        looks = {Band.MISS: (theme.edge, theme.sunken, theme.text), Band.SHIELD: (WOOD_EDGE, WOOD, SNOW.text)}
        width = box.width() / len(ranges)
        for index, (band, span) in enumerate(ranges):
            edge, fill, on_it = looks.get(band, (SNOW.blood, SNOW.blood, WHITE))
            place = QRectF(index * width + 1, 3, width - 3, 24)
            ink(painter, pen(edge), fill)
            painter.drawRoundedRect(place, 4, 4)
            for font, color, said, area in (
                (sans(13, bold=True), on_it, span, place),
                (sans(13), theme.text, (band is Band.BODY and hit) or tr(BANDS[band]), place.translated(0, 42)),
                (serif(17), theme.text, percent(chances.get(band, 0)), place.translated(0, 25)),
            ):
                painter.setFont(font)
                painter.setPen(QColor(color))
                painter.drawText(area, CENTRED, said)

    return Line(66, draw, "bands", ", ".join(f"{span} {tr(BANDS[band])}" for band, span in ranges))
