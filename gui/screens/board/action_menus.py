"""The menus that keep the rarer actions out of the way: how to attack, manoeuvres, and powers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QMenu

from gui.language import later, local, signed, tr
from gui.screens.board.steering import Steering
from gui.widgets.basics import add_action, button
from gui.widgets.dialogs import Dialog
from gui.widgets.inputs import Choice
from gui.wording.numbers import REASONS, capital
from gui.wording.terms import CONTESTS, STANCES, term
from rules.catalogue.catalogue import ATTRIBUTES, KNOWLEDGE
from rules.catalogue.entries import Power, Working
from rules.combat.attack.plan import way_of
from rules.combat.magic.casting import Cast
from rules.combat.magic.divination import POWER
from rules.combat.manoeuvres.aim import TakeAim
from rules.combat.manoeuvres.base import OnAnother
from rules.combat.manoeuvres.contests import Contest
from rules.combat.manoeuvres.finishing_blow import FinishOff
from rules.combat.manoeuvres.frighten import Frighten
from rules.combat.manoeuvres.give_benny import GiveBenny
from rules.combat.manoeuvres.improvise import Improvise
from rules.combat.manoeuvres.stabilise import Stabilise
from rules.combat.manoeuvres.stances import Stance, TakeStance
from rules.derived import arms
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.engine.actions import actions as declared
from rules.engine.manner import CALLED_PENALTIES, COVER, Called, Flurry, Manner
from rules.state.character import Fate
from rules.state.encounter import Figure

_FLURRIES = {
    Flurry.FRENZY: later("Frenzy: two dice"),
    Flurry.RAPID: later("Rapid attack: three dice at −4"),
    Flurry.SWEEP: later("Sweep: everyone adjacent"),
}
_COVERS = {
    "light": later("Light cover"),
    "medium": later("Medium cover"),
    "heavy": later("Heavy cover"),
    "near-total": later("Near-total cover"),
}
_SHARING_EDGES = ("common-bond", "natural-leader", "beast-bond")


def _choices(manner: Manner) -> dict[str, tuple[str, Manner, bool]]:
    """By name: each one's words, the manner with it switched, and whether it is on."""
    choices = {}
    for called, penalty in CALLED_PENALTIES.items():
        on = manner.called is called
        choices[f"called:{called}"] = (
            f"{capital(term(REASONS, f'called-{called}'))} {signed(penalty)}",
            replace(manner, called=None if on else called),
            on,
        )
    for flurry, words in _FLURRIES.items():
        on = manner.flurry is flurry
        choices[f"flurry:{flurry}"] = (tr(words), replace(manner, flurry=None if on else flurry), on)
    choices["blow:nonlethal"] = (
        tr("To knock out, not to kill"),
        replace(manner, nonlethal=not manner.nonlethal),
        manner.nonlethal,
    )
    choices["blow:touch"] = (tr("Only a touch +2"), replace(manner, touch=not manner.touch), manner.touch)
    choices["target:drop"] = (tr("The Drop +4"), replace(manner, drop=not manner.drop), manner.drop)
    for key, cover in COVER.items():
        on = manner.cover == cover
        choices[f"target:{key}"] = (
            f"{tr(_COVERS[key])} {signed(-cover)}",
            replace(manner, cover=0 if on else cover),
            on,
        )
    return choices


def manner_words(manner: Manner) -> list[str]:
    return [words for words, _, on in _choices(manner).values() if on]


def fill_manner_menu(steering: Steering, profile: Profile, menu: QMenu) -> None:
    orders = steering.orders
    arm = arms.ready_arm(profile, orders.order.weapon)
    missile = not arm or way_of(arm, orders.order.manner).missile
    unfit = {
        f"called:{Called.WEAK_SPOT}",
        *(f"flurry:{it}" for it in (Flurry.FRENZY, Flurry.SWEEP) if not profile.level(it)),
    }
    choices = [
        it
        for it in _choices(orders.order.manner).items()
        if it[0] not in unfit and not (missile and it[0].startswith(("flurry", "blow")))
    ]
    for _, group in groupby(choices, lambda choice: choice[0].partition(":")[0]):
        for name, (words, switched, on) in group:
            add_action(menu, words, partial(steering.give, orders.in_manner(switched)), name, checked=on)
        menu.addSeparator()


def _aim_at(steering: Steering, intent: Contest | type[OnAnother] | Cast, title: str) -> None:
    steering.give(steering.orders.ordering(steering.orders.order.to(intent, title)))
    steering.view.setFocus()


def fill_manoeuvre_menu(steering: Steering, scene: Scene, figure: Figure, menu: QMenu) -> None:
    """Only those that have a point for him now."""
    do, ids, profile = steering.desk.do, (scene.encounter.id, figure.id), scene.profile(figure.id)
    actions, others = (
        steering.orders.order.manner.actions,
        [scene.profile(who).character for who in scene.encounter.figures],
    )
    for stance in (it for it in Stance if declared()[it].is_available(scene, figure.id)):
        add_action(menu, term(STANCES, stance), partial(do, TakeStance(*ids, stance, actions)), stance)
    menu.addSeparator()
    only_if = {
        Contest.CRUSH: any(scene.holder_of(it.id) == figure.id for it in scene.standing),
        Contest.ESCAPE: scene.holder_of(figure.id),
        Contest.SHIELD_SHOVE: profile.shield,
        Contest.INTERRUPT: figure.on_hold,
    }
    for contest in (contest for contest in Contest if only_if.get(contest, True)):
        add_action(menu, term(CONTESTS, contest), partial(_aim_at, steering, contest, term(CONTESTS, contest)), contest)
    menu.addSeparator()
    deeds: list[tuple[str, type[OnAnother], str, object]] = [
        ("aim", TakeAim, tr("Take aim"), any(arm.weapon.range for arm in arms.ready_arms(profile))),
        (
            "finish-off",
            FinishOff,
            tr("Finish off"),
            any(it.timed or (it.out and it.fate is not Fate.DEAD) for it in others),
        ),
        ("stabilise", Stabilise, tr("Stop the bleeding"), any(it.fate is Fate.BLEEDING for it in others)),
        ("give-benny", GiveBenny, tr("Give a Benny"), any(map(profile.level, _SHARING_EDGES))),
    ]
    for name, deed, words, fitting in deeds:
        if fitting:
            add_action(menu, words, partial(_aim_at, steering, deed, words), name)
    if profile.level("fear"):
        add_action(menu, tr("Strike fear"), partial(do, Frighten(*ids)), "frighten")
    snatch = menu.addMenu(tr("Snatch up something"))
    for gear in (gear for gear in profile.catalogue.gear.values() if gear.weapon and gear.weapon.improvised):
        add_action(snatch, local(gear.name), partial(do, Improvise(*ids, gear.id, actions)), gear.id)


def fill_power_menu(steering: Steering, scene: Scene, figure: Figure, menu: QMenu) -> None:
    profile = scene.profile(figure.id)
    menu.addAction(tr("%n Power Point(s)", count=profile.power_points)).setEnabled(False)
    for power in filter(None, (profile.catalogue.powers.get(known.id) for known in profile.build.powers)):
        if power.id == POWER:
            add_action(menu, local(power.name) + "…", partial(steering.desk.asked_for.emit, "runes", figure.id), POWER)
        for index, working in enumerate(power.workings):
            title = local(power.name_of(working))
            cast = Cast(scene.encounter.id, figure.id, power.id, index, manner=steering.orders.order.manner)
            words = f"{title}\t" + tr("{cost} PP", cost=power.cost_of(working))
            add_action(
                menu, words, partial(_prepare, steering, cast, power, working, title), f"cast:{power.id}:{index + 1}"
            )


def _prepare(steering: Steering, cast: Cast, power: Power, working: Working, title: str) -> None:
    if working.choice and not cast.choice:
        _ask_choice(
            steering,
            working,
            title,
            lambda choice: _prepare(steering, replace(cast, choice=choice), power, working, title),
        )
    elif power.reach == "self" and power.targets == 1:
        steering.desk.do(cast)
    else:
        _aim_at(steering, cast, title)


def _ask_choice(steering: Steering, working: Working, title: str, chosen: Callable[[str], None]) -> None:
    catalogue, dialog = steering.desk.campaign.catalogue, Dialog(steering.view, title)
    if working.choice == "edge":
        options = [
            (it.id, local(it.name))
            for it in catalogue.edges.values()
            if it.group == "combat" and not it.barred and not it.choice
        ]
    else:
        skills = (it.id for it in catalogue.skills.values() if not it.barred and it.id != KNOWLEDGE)
        options = [(trait, local(catalogue.trait_name(trait))) for trait in (*ATTRIBUTES, *skills)]
    choice = Choice(options, "fighting", "choice", title)
    dialog.accepted.connect(lambda: chosen(choice.value))
    ok = button(tr("Apply"), dialog.accept, "main", name="ok")
    dialog.lay_out([choice], button(tr("Cancel"), dialog.reject), ok)
    ok.setDefault(True)
    dialog.open()
