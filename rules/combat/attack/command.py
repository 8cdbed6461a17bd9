"""The command to attack, and what can forbid it."""

from dataclasses import dataclass

from rules.catalogue.entries import Effect, Stat
from rules.catalogue.versions import original
from rules.combat import timed
from rules.combat.attack import modifiers
from rules.combat.attack.blow import Way
from rules.combat.attack.both_hands import hands_for, is_two_fisted
from rules.combat.attack.plan import Plan, plan_attack, way_of
from rules.combat.attack.reach import check_line_of_fire, check_reach
from rules.combat.attack.roll import attack_roll
from rules.combat.damage.swarm import BITES, SwarmOver
from rules.combat.turns.turn import (
    change_turn,
    check_focus,
    check_unbound,
    declared_turn,
    take_turn,
    use_action,
    use_upper_hand,
    with_action,
)
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived import arms
from rules.derived.arms import Arm
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.engine.actions import Action, Menu, Preview, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.manner import FLURRY_DICE, Flurry, Manner
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Option, Target, Thing, check_target
from rules.events.attacks import Attacks
from rules.state import pack
from rules.state.character import Item, Place
from rules.state.encounter import Figure, Turn

_RAPID = Label("Rapid attack", "Быстрая атака")


@stored_step("attack")
class Attack(FigureCommand):
    """Strike, throw or shoot. `weapon` is an item's id or `FISTS`; by default, the weapon in hand.

    The further dice of a Frenzy or a rapid attack go to those in `also`, and then to `target`.
    """

    target: str
    weapon: int | None = None
    manner: Manner = Manner()
    also: tuple[str, ...] = ()

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        check_target(play, self.who, self.target)
        before = play.scene  # as the pointing card saw it
        profile = before.profile(self.who)
        if profile.abilities.swarm:
            use_action(play, self.who, BITES, self.manner.actions)
            check_reach(play, self.who, self.target)
            return [SwarmOver(self.who, self.target)]
        arm = arms.ready_arm(profile, self.weapon)
        turn = self._with_action(play, arm)
        check_unbound(play, self.who)
        if not arm:
            raise Refusal(No.NO_WEAPON, "not-in-hand", who=play.name(self.who))
        if self.manner.throw and not arm.weapon.throws:
            raise Refusal(No.NO_WEAPON, "not-for-throwing", item=arm.name)
        way = way_of(arm, self.manner)
        if way is Way.SHOT:
            self._nock(play, arm)
        missile = way is not Way.MELEE
        targets = [self.target] if missile else self._melee_targets(play, profile, arm)
        if missile:
            check_line_of_fire(
                play,
                self.who,
                play.scene.figure(self.target).cell,
                modifiers.furthest(play.profile(self.who), arm.weapon.range or (0, 0, 0)),
            )
        plans = [plan_attack(before, self.who, target, arm, self.manner) for target in targets]
        for target in targets:
            use_upper_hand(play, self.who, target)
        self._commit(play, before, turn, arm, way)
        play.tell(
            Attacks(
                way=way.value,
                wild=self.manner.wild and not missile,
                called=plans[0].blow.called or "",
                who=play.named(self.who),
                target=play.named(self.target),
                item=arm.name,
            )
        )
        return [attack_roll(play, *plans)]

    def with_one_hand(self, scene: Scene) -> "Attack":
        """For when it is known to be the only attack of his turn."""
        counts_on_another = scene.profile(self.who).level("two-fisted")
        return replace(self, manner=replace(self.manner, one_hand=True)) if counts_on_another else self

    def _with_action(self, play: Play, arm: Arm | None) -> Turn:
        turn, flurry = play.scene.figure(self.who).turn, self.manner.flurry
        used = str(arm.id if arm else self.weapon)
        if arm and not arm.item and turn.hands and hands_for(play.profile(self.who), arm, turn):
            used = "other-fist"
        taken = with_action(play, self.who, f"attack:{used}" + f":{flurry}" * bool(flurry), self.manner.actions)
        # Once with each weapon; only one weapon gets a Frenzy or Sweep; a rapid attack goes with no other.
        for _, weapon, earlier in (f"{it}:".split(":")[:3] for it in turn.done if it.startswith("attack:")):
            if (weapon == used and (earlier or flurry)) or (earlier and flurry) or Flurry.RAPID in (earlier, flurry):
                play.forbid(No.NO_ACTION, "action-repeated", who=play.name(self.who))
        return taken

    def _nock(self, play: Play, arm: Arm) -> None:
        character, figure = play.character(self.who), play.scene.figure(self.who)
        check_focus(play, self.who)
        if arm.id in figure.unloaded:
            play.forbid(No.NO_WEAPON, "not-loaded", item=arm.name)
        elif arm.weapon.reloads:
            play.put_figure(replace(figure, unloaded=(*figure.unloaded, arm.id)))
        quiver = (
            item for item in character.items if original(item.gear) == arm.weapon.ammo and item.place is not Place.SHIP
        )
        if ammo := next(quiver, None):
            play.put(pack.without(character, ammo, 1))
        elif arm.weapon.ammo:
            play.forbid(No.NO_WEAPON, "no-ammo", who=character.name, item=play.catalogue.item(arm.weapon.ammo).name)
        if play.scene.foes_beside(figure):
            play.forbid(No.ENGAGED, "engaged", who=character.name)

    def _melee_targets(self, play: Play, profile: Profile, arm: Arm) -> list[str]:
        if not (flurry := self.manner.flurry):
            check_reach(play, self.who, self.target, arms.reach_of(profile, arm))
            return [self.target]
        if flurry in (Flurry.FRENZY, Flurry.SWEEP) and not profile.level(flurry):
            play.forbid(No.REQUIREMENT, "lacks-edge", who=profile.name, name=play.catalogue.edge_name(flurry))
        if flurry is Flurry.SWEEP:
            around = (figure.id for figure in play.scene.beside(play.scene.figure(self.who).cell))
            targets = list(dict.fromkeys([self.target, *around]))
        else:
            targets = [self.target, *self.also, self.target, self.target][: FLURRY_DICE.get(flurry, 1)]
        for target in dict.fromkeys(targets):
            check_target(play, self.who, target)
            check_reach(play, self.who, target, _reach_with(profile, arm, self.manner))
        return targets

    def _commit(self, play: Play, before: Scene, turn: Turn, arm: Arm, way: Way) -> None:
        """What the attack costs him for the rest of the round."""
        profile = before.profile(self.who)
        if turn.declared > 1:
            was = declared_turn(before, self.who, self.manner.actions)
            paired = was.two_fisted or is_two_fisted(profile, arm, self.manner, was)
            turn = replace(turn, hands=(*was.hands, *hands_for(profile, arm, was)), two_fisted=paired)
        if way is Way.MELEE:
            turn = replace(turn, wild=True) if self.manner.wild else turn
        elif not turn.moved and profile.level("marksman"):
            turn = replace(turn, rooted=True)
        change_turn(play, self.who, turn)
        if way is Way.MELEE and self.manner.flurry is Flurry.RAPID:
            timed.until_his_turn(play, self.who, _RAPID, Effect((Stat.PARRY,), -2))


@dataclass(frozen=True, kw_only=True)
class AttackPreview(Preview):
    plan: Plan
    arm: Arm


def _preview(scene: Scene, attack: Attack) -> AttackPreview | None:
    if not (arm := arms.ready_arm(scene.profile(attack.who), attack.weapon)):
        return None
    plan = plan_attack(scene, attack.who, attack.target, arm, attack.manner)
    return AttackPreview(plan.ask, None if plan.blow.way.missile else plan.against, plan=plan, arm=arm)


def _reach(scene: Scene, attack: Attack) -> int:
    profile = scene.profile(attack.who)
    arm = arms.ready_arm(profile, attack.weapon)
    return _reach_with(profile, arm, attack.manner) if arm and not way_of(arm, attack.manner).missile else 0


def _reach_with(profile: Profile, arm: Arm, manner: Manner) -> int:
    return 1 if manner.flurry is Flurry.SWEEP else arms.reach_of(profile, arm)


def _ready(scene: Scene, who: str) -> list[Item]:
    return [arm.item for arm in arms.ready_arms(scene.profile(who)) if arm.item]


ATTACK = declare(
    Action(
        verb="attack",
        name=Label("Attack", "Атака"),
        command=Attack,
        menu=Menu.NONE,
        target=Target(),
        item=Thing(field="weapon", offered=_ready, others=lambda scene, who: scene.profile(who).character.items),
        manner=("throw", "wild", "called", "flurry", "nonlethal", "touch", "drop", "one_hand"),
        options=(Option("also", Figure, several=True),),
        reach=_reach,
        preview=_preview,
        main_roll="attack",
        words=Words(
            ru="бить, ударить, ударять, удар, атаковать, атака, рубить, рубануть, зарубить, разрубить, разрубать, "
            "колоть, кольнуть, уколоть, укол, заколоть, сечь, рассекать, рассечь, резать, полоснуть, полосовать, "
            "пырнуть, пырять, тыкать, ткнуть, тычок, врезать, вмазать, влепить, двинуть, огреть, треснуть, лупить, "
            "мочить, долбить, долбануть, колотить, дубасить, крушить, разить, сразить, поражать, поразить, "
            "пронзать, пронзить, протыкать, проткнуть, вонзать, вонзить, всаживать, всадить, впечатывать, "
            "впечатать, обрушивать, обрушить, обрушиваться, обрушиться, нападать, напасть, набрасываться, "
            "наброситься, выпад, кусать, укусить, грызть, вцепляться, пинать, пнуть, добивать, добить, "
            "обезоруживать, обезоружить, обезоруживание, разоружать, выбить|выбивать + рука|оружие|меч|топор, "
            "~замахиваться, ~замахнуться, ~убивать, ~убить, ~сносить, ~снести, ~махать, ~взмахивать, ~взмахнуть, "
            "~достать, ~доставать, ~опускать, ~опустить, ~опускаться, ~опуститься, ~вгонять, ~вогнать",
            en="attack, hit, strike, swing, slash, stab, hack, chop, cut, cleave, thrust, jab, shank, smash, bash, "
            "slam, whack, lunge, punch, kick, bite, claw, maul, skewer, impale, disarm, lash out, lay into, "
            "bring + down, run + through, ~blow, ~kill, ~slay, ~drive, ~bury, ~plunge",
        ),
    )
)
