"""What a figure does with its turn when the app plays it. docs/rules.md says the same in words."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Protocol

from rules.board.cells import Cell, Facing, apart
from rules.board.terrain import cells_between
from rules.catalogue.entries import Weapon
from rules.catalogue.versions import original
from rules.combat.attack.command import Attack
from rules.combat.attack.parry import parry_against
from rules.combat.attack.reach import in_reach
from rules.combat.manoeuvres.hands import Draw, draws_for_free
from rules.combat.manoeuvres.hook import Hook
from rules.combat.manoeuvres.prone import STAND
from rules.combat.manoeuvres.reload import RELOAD
from rules.combat.movement.move import Move
from rules.combat.movement.run import Run
from rules.combat.shields.cover import bearing_of, shield_covers
from rules.combat.turns.bennies import Unshake
from rules.combat.turns.turn import BeginTurn
from rules.derived import arms
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.dice.die import D4
from rules.engine.manner import Called, Flurry, Manner
from rules.engine.steps import Step
from rules.state.character import BURROWED, Item, Place
from rules.state.encounter import Figure
from rules.tactics.approach import as_far_as, path_to_a_foe, round_the_shield
from rules.tactics.bennies import BENNIES_KEPT
from rules.tactics.magic import casts_for
from rules.tactics.monsters import best_breath, can_be_wounded, coming_up, first_fright, going_under
from rules.tactics.shields import clearing_his_shield, is_worth_hooking, ways_to_rearm

_AN_ARCHERS_DISTANCE = 3
_SURROUNDED_BY = 3
_A_STEP_FROM_FALLING = 2  # what being Shaken, or an Extra, is worth in Parry or Toughness


class Battle(Protocol):
    scene: Scene
    cautious: bool

    def do(self, command: Step) -> bool:
        """Returns whether the rules allowed it."""


def come_out(battle: Battle, who: str) -> None:
    """One who is hidden begins his turn, and is seen."""
    if battle.do(BeginTurn(battle.scene.id, who)) and (fright := first_fright(battle.scene, who)):
        battle.do(fright)


class Tactics:
    """One figure's turn."""

    def __init__(self, battle: Battle, who: str, *, waits: bool) -> None:
        self._battle, self._who, self._waits = battle, who, waits
        self._ids = (battle.scene.id, who)
        self._actions = 1

    @property
    def _figure(self) -> Figure:
        return self._battle.scene.figure(self._who)

    @property
    def _profile(self) -> Profile:
        return self._battle.scene.profile(self._who)

    def _foes(self) -> list[Figure]:
        side = self._figure.side
        return [it for it in self._battle.scene.standing if it.side is not side]

    def play(self, march: tuple[Cell, ...]) -> None:
        """`march` is his path if his wall is advancing."""
        if not self.rally() or self._use_powers():
            return
        targets = self._battle.scene.foes_beside(self._figure)
        if not targets and (not self._foes() or self._loose()):
            return
        if not self._arm():
            return
        if not targets and not (targets := self._in_reach()) and not self._waits:
            self._close_in(march)
            targets = [] if self._profile.character.out else self._in_reach()
        if targets:
            self._strike(targets)
        else:
            self._use_spare_action()

    def _use_powers(self) -> bool:
        """A breath or a spell, in place of a blow. Returns whether that took his turn."""
        battle, profile = self._battle, self._profile
        if profile.abilities and (breath := best_breath(battle.scene, self._who, self._foes())):
            return battle.do(breath)
        if not profile.build.powers:
            return False
        return any(map(battle.do, casts_for(battle.scene, self._who, self._foes(), idle=False)))

    def _spare_actions(self) -> Iterator[Step]:
        """What he may do in a turn in which he can strike nobody."""
        scene = self._battle.scene
        if self._actions == 1 and not scene.has_acted(self._who):
            yield from filter(None, (clearing_his_shield(scene, self._who), going_under(scene, self._who)))
            if self._profile.build.powers:
                yield from casts_for(scene, self._who, self._foes(), idle=True)

    def _use_spare_action(self) -> bool:
        return self._can_still_act() and any(map(self._battle.do, self._spare_actions()))

    def rally(self) -> bool:
        """Soak, shake off Shaken and get up. Returns whether he can act."""
        battle, who = self._battle, self._who
        if battle.scene.begins_with_rolls(who):
            battle.do(BeginTurn(*self._ids))
        character = battle.scene.characters[who]
        if character.shaken and not character.out and character.bennies > BENNIES_KEPT:
            battle.do(Unshake(*self._ids))
            character = self._profile.character
        if character.timed and not character.out and self._profile.under(BURROWED):
            battle.do(coming_up(battle.scene, who))
        figure = battle.scene.figure(who)
        if character.out or character.shaken or (character.timed and self._profile.helpless):
            return False
        if (figure.turn.dazed or figure.turn.done) and battle.scene.has_begun(who):
            return False
        if figure.prone:
            battle.do(STAND.make(*self._ids))
        return True

    def _can_still_act(self) -> bool:
        """After a walk, on which a free attack may have stopped him."""
        return not (self._profile.character.out or self._profile.character.shaken)

    def _spare_weapons(self) -> list[tuple[Item, Weapon]]:
        profile = self._profile
        packed = ((item, profile.gear(item).weapon) for item in profile.character.items if item.place is Place.PACK)
        return [(item, weapon) for item, weapon in packed if weapon and not weapon.natural]

    def _draw(self, item: Item, *, then_act: bool) -> None:
        actions = 2 if then_act and not draws_for_free(self._profile) else 1
        if self._battle.do(Draw(*self._ids, item.id, actions)):
            self._actions = actions

    def _loose(self) -> bool:
        """Shoot, or throw what is not his last weapon. Returns whether that took his turn."""
        profile, do = self._profile, self._battle.do
        arm = arms.ready_arms(profile)[0]
        weapon, spare = arm.weapon, self._spare_weapons()
        drawn = None
        if (not arm.item or arm.bash) and spare[1:]:
            drawn, weapon = next(((item, it) for item, it in spare if it.throws), (None, weapon))
        has_ammo = not weapon.ammo or any(
            original(it.gear) == weapon.ammo and it.place is not Place.SHIP for it in profile.character.items
        )
        if not weapon.range or not (has_ammo if weapon.shoots else spare):
            return False
        if arm.id in self._figure.unloaded:
            return do(RELOAD.make(*self._ids))
        if not (target := self._in_clear_view(self._figure.cell, weapon.range[2 if weapon.shoots else 1])):
            return weapon.shoots and (self._waits or self._seek_a_view())
        if drawn:
            self._draw(drawn, then_act=True)
        # A javelin is meant for the shield; anything else would be wasted on it.
        covered = shield_covers(self._battle.scene, target, self._figure.cell) and not weapon.javelin
        manner = Manner(throw=weapon.throws, called=Called.WEAK_SPOT if covered else None, actions=self._actions)
        return do(Attack(*self._ids, target.id, None, manner)) or bool(drawn)

    def _in_clear_view(self, cell: Cell, furthest: int) -> Figure | None:
        """The nearest foe with no wall and no friend in the way."""
        scene, figure = self._battle.scene, self._figure
        friends = {it.cell for it in scene.standing if it.side is figure.side and it is not figure}
        for foe in sorted(self._foes(), key=lambda it: apart(cell, it.cell)):
            near = cell.distance(foe.cell) <= furthest
            if near and friends.isdisjoint(cells_between(cell, foe.cell)) and scene.terrain.in_sight(cell, foe.cell):
                return foe
        return None

    def _seek_a_view(self) -> bool:
        """An archer with no shot walks towards the foe. Returns whether he stays out of the melee."""
        scene = self._battle.scene
        path = self._path_to_a_foe()
        walked = as_far_as(scene, self._who, path[:-_AN_ARCHERS_DISTANCE])
        return bool(walked) and self._battle.do(Move(*self._ids, walked))

    def _arm(self) -> bool:
        """Take his heaviest weapon in hand, if he holds none for a melee. Returns whether he has an action left."""
        arm = arms.ready_arms(self._profile)[0]
        if arm.item and not arm.bash and not arm.weapon.shoots:
            return True
        if spare := [(item, weapon) for item, weapon in self._spare_weapons() if not weapon.shoots]:
            self._draw(max(spare, key=lambda it: sum(it[1].dice) + 2 * it[1].plus)[0], then_act=True)
        elif not arms.fists(self._profile).weapon.dice:
            return not any(map(self._battle.do, ways_to_rearm(self._battle.scene, self._who)))
        return True

    def _in_reach(self) -> list[Figure]:
        scene, figure, profile = self._battle.scene, self._figure, self._profile
        reach = arms.reach_of(profile, arms.melee_arm(profile))
        if (beside := scene.foes_beside(figure)) or reach == 1:
            return beside
        return [it for it in self._foes() if in_reach(scene, figure.cell, it.cell, reach)]

    def _path_to_a_foe(self) -> tuple[Cell, ...]:
        return path_to_a_foe(self._battle.scene, self._figure, self._foes())

    def _close_in(self, march: tuple[Cell, ...]) -> None:
        scene, do = self._battle.scene, self._battle.do
        if march and do(Move(*self._ids, march)):
            return
        path = self._path_to_a_foe()
        walked = as_far_as(scene, self._who, path)
        if walked and walked == path:
            walked = round_the_shield(scene, self._figure, path)
        elif walked != path and self._actions == 1 and not any(self._spare_actions()) and do(Run(*self._ids)):
            # He stops short, to strike first and with no penalty if the foe does not come.
            walked = as_far_as(self._battle.scene, self._who, path[:-1])
        if walked:
            nearest = min(self._foes(), key=lambda it: apart(walked[-1], it.cell))
            do(Move(*self._ids, walked, self._facing(walked[-1], nearest.cell)))

    def _facing(self, cell: Cell, foe: Cell) -> Facing:
        """As the shield-bearer at his shoulder faces, or as he does now, if that has the foe in front."""
        scene, figure, toward = self._battle.scene, self._figure, cell.direction_to(foe)
        mates = (
            it
            for it in scene.beside(cell)
            if it.side is figure.side and it is not figure and scene.profile(it.id).shield
        )
        in_line = [it.facing for it in mates if abs(it.facing.bearing(it.cell.direction_to(cell))) == 2]
        return next((it for it in (*in_line, figure.facing) if abs(it.bearing(toward)) <= 1), toward)

    def _strike(self, targets: Sequence[Figure]) -> None:
        """Of the foes whom he can wound, at the easiest to put out.

        He attacks wildly, since that wins more fights, but not when he is surrounded and is likely to hit anyway.
        """
        battle = self._battle
        scene, figure, profile = battle.scene, self._figure, self._profile
        vulnerable = [it for it in targets if can_be_wounded(profile, scene.profile(it.id))]
        if not vulnerable and self._use_spare_action():  # such as Smite, against what only magic harms
            return
        choice = vulnerable or targets
        target = min(choice, key=self._hardness) if choice[1:] else choice[0]
        if abs(bearing_of(figure, target.cell)) > 1:
            battle.do(Move(*self._ids, (), self._facing(figure.cell, target.cell)))
        if is_worth_hooking(scene, figure, target, cautious=battle.cautious):
            wild = self._goes_wild(target, len(targets), past_shield=True)
            if battle.do(Hook(*self._ids, target.id, manner=_manner(wild, None, self._actions))):
                return
        arm, wild = arms.melee_arm(profile), self._goes_wild(target, len(targets))
        manner = _manner(wild, Flurry.FRENZY if profile.level("frenzy") > 1 else None, self._actions)
        battle.do(Attack(*self._ids, target.id, None if arm is arms.ready_arms(profile)[0] else arm.id, manner))

    def _goes_wild(self, target: Figure, foes: int, *, past_shield: bool = False) -> bool:
        if self._battle.cautious or foes < _SURROUNDED_BY:
            return not self._battle.cautious
        parry, _ = parry_against(self._battle.scene, target, self._figure.cell, past_shield=past_shield)
        return parry.total > (self._profile.traits.die("fighting") or D4).half

    def _hardness(self, foe: Figure) -> tuple[object, ...]:
        """How hard he is to put out of the fight. Among equals, the worst hurt and then the nearest comes first."""
        scene, cell = self._battle.scene, self._figure.cell
        profile = scene.profile(foe.id)
        lasts = _A_STEP_FROM_FALLING * (profile.build.wild_card - profile.character.shaken)
        hardness = parry_against(scene, foe, cell)[0].total + profile.toughness.total + lasts
        return hardness, -profile.character.wounds, apart(cell, foe.cell)


@cache
def _manner(wild: bool, flurry: Flurry | None, actions: int) -> Manner:
    return Manner(wild=wild, flurry=flurry, actions=actions)
