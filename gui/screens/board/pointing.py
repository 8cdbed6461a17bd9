"""The card beside the pointer: an action's modifiers and bands before it is rolled, or a path's risks."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from gui.language import local, signed, tr
from gui.screens.board.aim import Aim
from gui.screens.board.odds_bar import odds_bar
from gui.theme.fonts import sans, serif
from gui.theme.palette import SNOW, WHITE, WOOD, WOOD_EDGE, colors
from gui.widgets.basics import Elided, Glyph, Piece, card, grown, row, text
from gui.widgets.charts import Rows
from gui.widgets.marks import CENTRED, ink, pen
from gui.widgets.meters import Drawing
from gui.wording.chances import percent, trait_chances
from gui.wording.numbers import BANDS, band_ranges, capital, dice_of, reason, spelled
from gui.wording.odds import plan_ranges
from gui.wording.terms import short_name
from rules.combat.attack.blow import body_damage, shield_damage
from rules.combat.attack.command import Attack
from rules.combat.attack.odds import band_chances, odds_of
from rules.combat.attack.plan import Plan, plan_attack
from rules.combat.magic.casting import Cast
from rules.combat.manoeuvres.contests import ContestAction, StartContest
from rules.combat.manoeuvres.hook import Hook, plan_hook
from rules.combat.movement.paths import Route
from rules.combat.shields.bands import Band, Bands
from rules.core.facts import Label
from rules.core.sums import Sum
from rules.derived import arms
from rules.derived.scene import Scene
from rules.derived.zones import zone_of
from rules.dice.chances import chance_of
from rules.dice.roll import Ask, Count
from rules.engine.actions import action_of
from rules.engine.manner import Manner
from rules.state.encounter import Figure

_WIDTH = 310


def pointing_card(scene: Scene, mover: Figure | None, aim: Aim, why_not: str) -> QWidget | None:
    pieces = [*_action(aim), *(_risks(scene, mover, aim.route) if mover and aim.route else ())]
    if why_not:
        pieces.append(text(why_not, "bold", "amber", wrap=True, name="why-not"))
    elif aim.action:
        pieces.append(text(tr("Click to walk up and do it") if aim.route else tr("Click to do it"), "muted"))
    return floating(*pieces) if pieces else None


def floating(*pieces: Piece) -> QWidget:
    made = card(*pieces, look="floating", gap=4, name="pointing")
    made.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return made


def put_beside(card: QWidget, parent: QWidget, cell: QRect, away_from: QRect) -> None:
    """On the side of the cell that does not hide the actor, as long as it fits."""
    card.setParent(parent)
    card.ensurePolished()
    height = card.heightForWidth(_WIDTH) if card.hasHeightForWidth() else card.sizeHint().height()
    right, left = cell.right() + 14, cell.left() - 14 - _WIDTH
    sides = (right, left) if away_from.left() <= cell.left() else (left, right)
    x = next((x for x in sides if 0 <= x <= parent.width() - _WIDTH), max(0, parent.width() - _WIDTH))
    card.setGeometry(x, max(4, min(cell.top(), parent.height() - height - 4)), _WIDTH, height)
    card.show()


def _action(aim: Aim) -> Iterator[Piece]:
    action, scene = aim.action, aim.there
    if scene and isinstance(action, Cast):
        yield from _casting(scene, action)
    if not scene or not isinstance(action, Attack | Hook | StartContest):
        return
    start = text(tr("from {cell}", cell=str(aim.route.path[-1])), "muted") if aim.route else None
    yield row(
        grown(Elided(f"{short_name(scene.name(action.who))} → {short_name(scene.name(action.target))}", "section")),
        start,
    )
    if isinstance(action, StartContest):
        contest = action_of(action)
        assert isinstance(contest, ContestAction)
        test, resist = contest.rolls(scene, action)
        yield from _roll(test)
        yield text(tr("Resisted with {trait} {dice}", trait=resist.trait, dice=dice_of(resist)), wrap=True)
    elif isinstance(action, Hook):
        ask, parry = plan_hook(scene, action.who, action.target, action.manner)
        yield _parry(parry)
        yield from _roll(ask)
        hooks = chance_of(ask, parry.total)
        yield _band_bar(
            band_ranges(Bands.plain(parry.total), raises=False), {Band.MISS: 1 - hooks, Band.BODY: hooks}, tr("hook")
        )
    elif arm := arms.ready_arm(scene.profile(action.who), action.weapon):
        plan = plan_attack(scene, action.who, action.target, arm, action.manner)
        yield from _attack(scene, plan)
        if plan.ask.keep > 1:
            yield text(tr("The first blow:"), "muted")
        yield odds_bar(scene, action, arm, plan)


def _casting(scene: Scene, cast: Cast) -> Iterator[Piece]:
    power, _ = cast.parts_of(scene)
    yield row(grown(Elided(local(power.name), "section")), text(tr("{cost} PP", cost=cast.cost(scene)), "muted"))
    yield text(", ".join(map(scene.name, cast.victims(scene))) or tr("Nobody is under it"), wrap=True, name="victims")
    yield from _roll(cast.ask(scene))
    yield text(capital(trait_chances(cast.ask(scene))), name="odds")


def _parry(parry: Sum) -> QWidget:
    return text(tr("Parry {bonus}", bonus=parry.total) + f" = {spelled(parry)}", "muted", wrap=True)


def _roll(ask: Ask) -> Iterator[Piece]:
    words = f"{local(ask.trait or Label())} {dice_of(replace(ask, modifiers=Sum()))}"
    words = tr("{roll} and a wild d{sides}", roll=words, sides=ask.wild_die) if ask.wild_die else words
    parts = [(capital(reason(part)), signed(part.value)) for part in ask.modifiers.parts]
    yield Rows([*parts, (words, signed(ask.modifiers.total))], last_is_sum=True)


def _attack(scene: Scene, plan: Plan) -> Iterator[Piece]:
    victim, blow = scene.figure(plan.target), plan.blow
    distance = blow.origin.distance(victim.cell)
    yield (
        text(local(blow.name) + " · " + tr("%n cell(s)", count=distance), "muted")
        if blow.way.missile
        else _parry(plan.against)
    )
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
        words = (
            tr("Shield: {dice}, no aces", dice=dice_of(damage))
            if damage.count is Count.FIRST_FACES
            else tr("Shield: {dice}, acing", dice=dice_of(damage))
        )
        rows.append((words, str(bearer.durability_left(bearer.shield))))
    yield Rows(rows)
    for strays, warning in (
        (plan.in_the_way, tr("A total of 3 hits:")),
        (plan.melee, tr("A total of 1 or less hits:")),
    ):
        if strays:
            yield text(f"{warning} {', '.join(map(scene.name, strays))}", tone="blood", wrap=True)


def _band_bar(ranges: list[tuple[Band, str]], chances: Mapping[Band, float], hit: str = "") -> QWidget:
    def draw(painter: QPainter, box: QRectF) -> None:
        theme = colors()
        looks = {Band.MISS: (theme.edge, theme.sunken, theme.text), Band.SHIELD: (WOOD_EDGE, WOOD, SNOW.text)}
        width = box.width() / len(ranges)
        for index, (band, span) in enumerate(ranges):
            edge, fill, words = looks.get(band, (SNOW.blood, SNOW.blood, WHITE))
            place = QRectF(index * width + 1, 3, width - 3, 24)
            ink(painter, pen(edge), fill)
            painter.drawRoundedRect(place, 4, 4)
            for font, color, said, area in (
                (sans(13, bold=True), words, span, place),
                (sans(13), theme.text, (band is Band.BODY and hit) or tr(BANDS[band]), place.translated(0, 42)),
                (serif(17), theme.text, percent(chances.get(band, 0)), place.translated(0, 25)),
            ):
                painter.setFont(font)
                painter.setPen(QColor(color))
                painter.drawText(area, CENTRED, said)

    bar = Drawing(0, 66, draw)
    bar.setObjectName("bands")
    bar.setAccessibleName(", ".join(f"{span} {tr(BANDS[band])}" for band, span in ranges))
    return bar


def _risks(scene: Scene, mover: Figure, route: Route) -> Iterator[Piece]:
    for index, who in route.provokes:
        start, end = (mover.cell, *route.path)[index : index + 2]
        words = tr("Free attack: {who}, on the step to {cell}", who=scene.name(who), cell=str(end))
        yield row(
            Glyph("warning", colors().blood, 16), grown(text(words, "bold", "blood", wrap=True, name="risk")), gap=6
        )
        # First Strike meets him where the step ends.
        there = scene.with_figure(replace(mover, cell=start if start in zone_of(scene, scene.figure(who)) else end))
        odds = odds_of(
            there, plan_attack(there, who, mover.id, arms.melee_arm(there.profile(who)), Manner(), free=True)
        )
        harm = percent(odds.shaken + sum(odds.wounds))
        yield text(
            tr("On the shield {shield}, Shaken or worse {harm}", shield=percent(odds.shield), harm=harm), "muted"
        )
