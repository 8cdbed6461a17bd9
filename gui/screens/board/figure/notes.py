"""What stands under a figure's buttons only when there is call for it."""

from collections.abc import Iterator
from functools import partial

from gui.language import local, signed, tr
from gui.screens.board.figure.action_menus import item_offers, manner_words
from gui.screens.board.figure.menu import drawn_attacks, drawn_words
from gui.screens.board.pointing.contents import shield_away_words
from gui.screens.board.steering import Steering
from gui.widgets.basics import Elided, Glyph, Piece, button, grown, row, text, tip
from gui.widgets.doing import Doing
from gui.widgets.inputs import check_box
from gui.wording.numbers import modifier_list, reason
from gui.wording.terms import FATES, STATS, term
from rules.combat.damage.incapacitation import FaceFate
from rules.combat.manoeuvres.prone import STAND
from rules.combat.manoeuvres.pull import PULL
from rules.combat.movement.move import MOVE
from rules.combat.orders.order import Order
from rules.combat.timed import ChangeEffect
from rules.combat.turns.bennies import SETTLE, UNSHAKE, Settle, Unshake, Withdraw
from rules.combat.turns.turn import BeginTurn, has_second_turn
from rules.core.sums import Part, Sum
from rules.derived import arms
from rules.derived.scene import Scene
from rules.state.character import Fate, Timed
from rules.state.encounter import Figure, Stage


def figure_notes(steering: Steering, scene: Scene, figure: Figure) -> Iterator[Piece]:
    character, desk = scene.profile(figure.id).character, steering.desk
    free = not scene.campaign.question_holding(figure.id)
    if character.out:
        yield text(term(FATES, character.fate or Fate.DUE), "bold", "blood", name="fate")
        if character.fate is Fate.DUE and free:
            yield Doing(
                desk, tr("Roll for his life"), FaceFate((figure.id,), scene.encounter.id), "face-fate", glyph="drop"
            )
    elif scene.encounter.stage is Stage.RUNNING:
        yield from (
            text(note, "muted", wrap=True)
            for note, applies in _notes(steering, scene, figure).items()
            if applies and note
        )
        if behind := shield_away_words(scene, figure):
            yield text(behind, tone="amber", wrap=True, name="own-shield-away")
        yield from _pressing(steering, scene, figure) if free else ()


def lasting_notes(steering: Steering, scene: Scene, figure: Figure) -> Iterator[Piece]:
    """His abilities, the effects on him, and what he has declared."""
    character, ids, desk = scene.profile(figure.id).character, (scene.encounter.id, figure.id), steering.desk
    if abilities := scene.profile(figure.id).abilities.all:
        names = text(" · ".join(local(it.name) for it in abilities), "muted", wrap=True, name="abilities")
        names.setToolTip(tip("\n".join(f"{local(it.name)}: {local(it.entry.summary)}" for it in abilities)))
        yield names
    for effect in character.timed:
        yield _effect_row(steering, scene, figure, effect)
    for index, declaration in enumerate(figure.declarations):
        use = (
            None
            if declaration.kind
            else button(tr("Spend"), partial(desk.do, Withdraw(*ids, index, used=True)), "link", name=f"use:{index}")
        )
        withdraw = button(
            "",
            partial(desk.do, Withdraw(*ids, index)),
            "quiet",
            glyph="close",
            name=f"withdraw:{index}",
            hint=tr("Withdraw"),
        )
        yield row(grown(text(tr("Declared: “{text}”", text=declaration.text), wrap=True)), use, withdraw, gap=2)


def _notes(steering: Steering, scene: Scene, figure: Figure) -> dict[str, object]:
    """What a click on the map will do, where that is not plain, and what ails him."""
    orders, who, holder = steering.orders, figure.id, scene.holder_of(figure.id)
    wanted, manner = orders.next, orders.next.manner
    return {
        tr("Click the cell to face."): wanted.action is MOVE,
        tr("{title}: click the target. Ctrl+click adds others first; Esc cancels.", title=wanted.title): wanted.title,
        ", ".join(filter(None, (*manner_words(manner), modifier_list(Sum.of(*manner.added))))): True,
        tr(
            "Switched off: {names}", names=", ".join(reason(Part(0, it)) for it in manner.switched_off)
        ): manner.switched_off,
        tr("%n figure(s) will move together.", count=len(orders.group) + 1): orders.group and not wanted.armed,
        tr("{who} does not act in this phase.", who=scene.name(who)): not scene.in_phase(who),
        tr("The Joker: acts at any moment, at +2."): scene.has_joker(who),
        tr("The shield is hooked until his next turn."): figure.hooked,
        tr("On Hold: may act in the other side's phase."): figure.on_hold,
        tr("Held by: {who}", who=scene.name(holder or who)): holder,
        tr(
            "Divining until the end of round {number}.", number=figure.trance.last_round if figure.trance else 0
        ): figure.trance,
    }


def _pressing(steering: Steering, scene: Scene, figure: Figure) -> Iterator[Piece]:
    desk, who, ids = steering.desk, figure.id, (scene.encounter.id, figure.id)
    character, in_phase = scene.profile(who).character, scene.in_phase(who)
    if in_phase and scene.begins_with_rolls(who):
        yield Doing(
            desk,
            tr("Begin the turn: soak")
            if figure.hits
            else tr("Begin the turn: shake off Shaken")
            if character.shaken
            else tr("Begin the turn: regenerate"),
            BeginTurn(*ids),
            "begin",
            "main",
        )
    elif SETTLE.is_available(scene, who):
        yield Doing(
            desk, tr("Soak %n waiting wound(s) now", count=figure.pending), Settle(*ids), "settle", glyph="clock"
        )
    if in_phase and has_second_turn(scene, who):
        yield Doing(desk, tr("Begin the second turn"), BeginTurn(*ids), "second-turn")
    if UNSHAKE.is_available(scene, who) and character.bennies:
        yield Doing(desk, local(UNSHAKE.name), Unshake(*ids), "unshake", glyph="bolt")
    if not in_phase:
        return
    if STAND.is_available(scene, who):
        yield Doing(desk, local(STAND.name), Order(*ids, (STAND.make(*ids),)), "stand", glyph="up")
    if scene.has_acted(who):
        return
    for words, _, pull in item_offers(steering, scene, who, PULL)[:1]:
        yield Doing(desk, f"{local(PULL.name)}: {words}", Order(*ids, (pull,)), "pull", "tight")
    if not any(arm.weapon.throws for arm in arms.ready_arms(scene.profile(who))) and not steering.orders.next.draws:
        for words, wanted, _ in drawn_attacks(steering, scene, who, throw=True)[:1]:
            short = drawn_words(scene.profile(who), throw=True)
            yield button(
                short, partial(steering.begin, wanted), "tight", glyph="spear", name="draw-and-throw", hint=words
            )


def _effect_row(steering: Steering, scene: Scene, figure: Figure, effect: Timed) -> Piece:
    change, catalogue = partial(ChangeEffect, scene.encounter.id, figure.id, effect.id), scene.campaign.catalogue
    left = None if effect.last_round is None else effect.last_round - max(1, scene.encounter.round) + 1
    lasts = tr("until his turn") if effect.until_turn else "" if left is None else tr("%n round(s)", count=left)
    keep = (
        check_box(tr("keep up"), effect.keep_up, lambda now: steering.desk.do(change(now)), "keep-up")
        if effect.upkeep
        else None
    )
    end = button("", partial(steering.desk.do, change()), "quiet", glyph="close", name="end-effect", hint=tr("Remove"))
    sign = Glyph("rune", size=16)
    changes = (
        (term(STATS, on) if on in STATS else local(catalogue.trait_name(on)), it)
        for it in effect.effects
        for on in it.on
    )
    sign.setToolTip(tip("\n".join(f"{name} {signed(it.value or it.steps)}" for name, it in changes)))
    return row(sign, grown(Elided(local(effect.name), "bold")), text(lasts, "muted", name="lasts"), keep, end, gap=6)
