"""A conduct, and what a foe is drafted to do."""

from collections.abc import Iterator

from gui.language import later, local, tr
from rules.combat.attack.command import Attack
from rules.combat.magic.casting import Cast
from rules.combat.manoeuvres.hands import Draw, PickUp
from rules.combat.manoeuvres.hook import Hook
from rules.combat.manoeuvres.pull import Pull
from rules.combat.manoeuvres.stances import TakeStance
from rules.combat.monsters.breath import Breathe
from rules.combat.monsters.burrowing import Burrow, Emerge
from rules.combat.monsters.frighten import Frighten
from rules.combat.movement.run import Run
from rules.combat.setup.conduct import SetConduct
from rules.combat.setup.placing import Arrange
from rules.derived import arms
from rules.derived.scene import Scene
from rules.engine.actions import action_of
from rules.engine.commands import FigureCommand
from rules.engine.manner import Called
from rules.state.encounter import Conduct, Tactic
from rules.tactics.draft import Plan, PlayedBy
from rules.tactics.playing import held_up_by

TACTICS = {
    Tactic.HOLD: later("Holds this place"),
    Tactic.KEEP_DISTANCE: later("Keeps his distance"),
    Tactic.FLEE_WHEN_HURT: later("Flees when hurt"),
    Tactic.FLEE: later("Flees"),
}


def conduct_text(scene: Scene, conduct: Conduct | None) -> str:
    if not conduct:
        return tr("Fights as usual")
    if conduct.tactic is Tactic.GO_FOR:
        return tr("Goes for: {target}", target=scene.name(conduct.target))
    return tr(TACTICS[conduct.tactic])


def plan_text(scene: Scene, plan: Plan) -> str:
    if plan.played_by is PlayedBy.GM:
        return tr("You play him.")
    if plan.played_by is PlayedBy.NOBODY:
        if plan.figure.hidden:
            return tr("Stays hidden.")
        return tr("Stays on Hold.") if plan.figure.on_hold else tr("Skips his turn.")
    if not plan.commands and held_up_by(scene, plan):
        return ""
    words = ", ".join(_deeds(scene, plan)) or tr("stays where he is")
    return words[0].upper() + words[1:] + "."


def _deeds(scene: Scene, plan: Plan) -> Iterator[str]:
    if plan.figure.hidden:
        yield tr("comes out of hiding")
    if plan.soaks:
        yield tr("soaks for a Benny")
    if scene.begins_with_rolls(plan.who) and scene.campaign.characters[plan.who].shaken:
        yield tr("shakes off Shaken (for a Benny if the roll fails)") if plan.may_unshake else tr("shakes off Shaken")
    walk = plan.path
    for command in plan.commands:
        if walk and command.choices.path:
            cell, walk = str(walk[-1]), ()
            yield tr("runs towards {cell}", cell=cell) if plan.first(Run) else tr("goes to {cell}", cell=cell)
        elif words := _deed(scene, plan, command):
            yield words


def _deed(scene: Scene, plan: Plan, command: FigureCommand) -> str:
    profile = scene.profile(plan.who)
    match command:
        case SetConduct():
            return tr("takes to flight")
        case Arrange():
            return tr("gets away, and is hidden")
        case Draw(item=drawn):
            item = next(it for it in profile.character.items if it.id == drawn)
            return tr("draws: {item}", item=profile.item_name(item))
        case TakeStance():
            return local(action_of(command).name).lower()
        case Attack(target=target, manner=manner):
            shoots = not plan.first(Draw) and arms.ready_arms(profile)[0].weapon.shoots and command.weapon is None
            blow = tr("Wild Attack") if manner.wild else tr("attack", "noun")
            way = tr("throw", "noun") if manner.throw else tr("shot") if shoots else blow
            aimed = f" ({tr('Weak spot −2').lower()})" if manner.called is Called.WEAK_SPOT else ""
            return f"{way.lower()}{aimed} → {scene.name(target)}"
        case Hook(target=target, manner=manner):
            wild = f" ({tr('Wild Attack').lower()})" if manner.wild else ""
            return f"{local(action_of(command).name).lower()}{wild} → {scene.name(target)}"
        case Pull(target=bearer, item=pulled):
            shield = scene.profile(bearer).shield
            stuck = next((it for it in (shield.stuck if shield else ()) if pulled in (None, it.id)), None)
            name = profile.item_name(stuck) if stuck else "…"
            if bearer == plan.who:
                return tr("pulls out of his shield: {item}", item=name)
            return tr("pulls out of a shield: {item}", item=name) + f" → {scene.name(bearer)}"
        case PickUp(item=lifted):
            lying = next((it.item for it in scene.encounter.ground if it.item.id == lifted), None)
            return tr("picks up: {item}", item=profile.item_name(lying) if lying else "…")
        case Cast():
            power, working = command.parts_of(scene)
            casts = tr("casts: {power}", power=power.name_of(working))
            touched = plan.targets if command.at else dict.fromkeys(command.targets)
            return f"{casts} → {', '.join(map(scene.name, touched))}"
        case Breathe() | Emerge() | Burrow() | Frighten():
            return " → ".join((local(action_of(command).name).lower(), *map(scene.name, command.aimed_at)))
    return ""


def plan_warning(scene: Scene, plan: Plan) -> str:
    if plan.played_by is PlayedBy.APP and (roller := held_up_by(scene, plan)):
        name = scene.name(roller) if roller in scene.campaign.characters else tr("GM")
        return tr("Waits for a roll: {who}.", who=name)
    if plan.provokes:
        return tr("Draws a free attack: {names}.", names=", ".join(map(scene.name, plan.provokes)))
    return ""
