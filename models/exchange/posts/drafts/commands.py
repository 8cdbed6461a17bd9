"""The command that an order's deeds come to. Each deed is read on the board that the earlier ones leave."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from models.exchange.posts.drafts import walking
from models.exchange.posts.drafts.asking import ask
from models.exchange.posts.drafts.draft import Question
from models.exchange.posts.drafts.targets import Meant, meant_by
from models.exchange.posts.orders.order import ATTACK, CAST, FACE, MOVE, Deed, Order
from models.exchange.posts.orders.reasons import Reason, Why
from models.exchange.posts.orders.words import Span
from rules.board.cells import Facing
from rules.combat.attack.reach import in_reach
from rules.combat.movement.move import Move
from rules.combat.movement.paths import pace_left
from rules.combat.movement.run import Run
from rules.combat.orders.order import Order as Orders
from rules.combat.orders.walking_up import route_for
from rules.combat.turns.bennies import Declare, Unshake
from rules.combat.turns.turn import BeginTurn, EndTurn
from rules.core.facts import Phrase, phrase
from rules.core.values import replace
from rules.derived import arms
from rules.derived.arms import Arm
from rules.derived.scene import Scene
from rules.engine.actions import Action, action_of, actions
from rules.engine.commands import FigureCommand
from rules.engine.manner import Called, Flurry, Manner

T = TypeVar("T")
RUN: Question = (-1, "run")


class Commands:
    """Raises `UnclearError` where the words allow several things, and `Refusal` for a cell that he cannot get to."""

    def __init__(self, scene: Scene, who: str, order: Order, answers: Mapping[Question, object]) -> None:
        self._start, self._who, self._order, self._answers = scene, who, order, answers
        self._ids = scene.encounter.id, who
        self.made: list[FigureCommand] = []
        self._scene = scene
        self._walk: Deed | None = None  # a move with no cell, which the next action may account for
        self._turn: Deed | None = None
        self._facing: Facing | None = None

    def of(self, deeds: Sequence[Deed]) -> Orders | None:
        self._begin()
        for deed in self._without_rivals(deeds):
            if deed.verb == FACE:
                self._turn = deed if deed.whom or deed.direction or deed.cells else self._turn
                continue
            self._scene = self._as_left()
            if deed.verb == MOVE:
                self._move(deed)
            else:
                self._act(deed)
        self._scene = self._as_left() if self._walk or self._turn else self._scene
        self._settle_walk(None)
        self._face(None)
        return self.whole()

    def whole(self) -> Orders | None:
        """A first run and move become the order's own path, which a correction can change."""
        made = list(self.made)
        at = next((at for at, it in enumerate(made) if action_of(it).in_turn), len(made))
        runs = bool(made[at:]) and isinstance(made[at], Run) and bool(made.pop(at))
        move = made.pop(at) if made[at:] and isinstance(made[at], Move) else None
        path, facing = (move.path or None, move.facing) if isinstance(move, Move) else (None, None)
        path = () if self._order.stays and not any(isinstance(it, Move) and it.path for it in self.made) else path
        return Orders(*self._ids, tuple(made), path, facing or self._facing, runs) if self.made else None

    def _as_left(self) -> Scene:
        if not any(action_of(it).in_turn for it in self.made):
            return self._start
        foreseen = Orders(*self._ids, (*self.made, EndTurn(*self._ids))).foreseen(self._start)
        return foreseen[-1].scene if foreseen else self._start

    def _ask(self, deed: Deed, what: str, why: Why, options: Sequence[tuple[Phrase, T]], span: Span | None = None) -> T:
        question = next(at for at, it in enumerate(self._order.deeds) if it is deed), what
        return ask(self._answers, question, Reason(why, self._order.words(span or deed.span)), options)

    def _begin(self) -> None:
        order, scene, who = self._order, self._start, self._who
        self.made += [Declare(*self._ids, it.text, it.kind) for it in order.declarations]
        rolls = bool(scene.figure(who).hits) or order.rolls_first or not order.unshake
        if (order.soak or order.recover or order.unshake) and rolls and scene.begins_with_rolls(who):
            self.made.append(BeginTurn(*self._ids))
        elif order.soak:
            self.made.append(actions()["settle"].make(*self._ids))
        self.made += [Unshake(*self._ids)] * order.unshake

    def _without_rivals(self, deeds: Sequence[Deed]) -> list[Deed]:
        """One action with two targets is a slip of the pen, or a choice: «рубит первого (атака по Дану 2)»."""
        kept = list(deeds)
        for deed in deeds:
            twins = [it for it in kept if it.verb == deed.verb and it.whom and it.items in (None, deed.items)]
            if deed.verb not in (MOVE, FACE) and len(twins) > 1 and any(it is deed for it in twins):
                names = [min(it.whom.figures, default=self._who) for it in twins if it.whom]
                options = [(phrase("target", target=self._start.name(who)), at) for at, who in enumerate(names)]
                chosen = twins[self._ask(deed, "twin", Why.WHICH_TARGET, options, twins[-1].span)]
                kept = [it for it in kept if it is chosen or all(it is not twin for twin in twins)]
        return kept

    # Moving

    def _move(self, deed: Deed) -> None:
        counted = walking.counted_cell(self._scene, self._who, deed)
        if not deed.cells and not counted:
            self._walk = deed
            return
        path = walking.path_through(self._scene, self._who, deed.cells or [counted] if counted else deed.cells)
        far = sum(map(self._scene.terrain.cost, path)) > pace_left(self._scene, self._who)
        self._run(deed, far=far)
        if path:
            self.made.append(Move(*self._ids, path))

    def _run(self, deed: Deed | None, *, far: bool) -> None:
        """«Бегу» is often only colour, and a running die is often thrown just in case."""
        said, rolled = bool(deed and "run" in deed.ways), "run" in self._order.rolled
        hurries = bool(deed and deed.ways - {MOVE})
        if self._answers.get(RUN) or (far and (said or rolled)) or (rolled and hurries and not self._order.run_if_far):
            self.made += [Run(*self._ids)] * (not any(isinstance(it, Run) for it in self.made))

    def _settle_walk(self, command: FigureCommand | None) -> None:
        """A move with no cell is the walk up to the next action's target, or up to a foe. Any other is asked about."""
        walk, self._walk, scene, who = self._walk, None, self._scene, self._who
        reach = action_of(command).reach_of(scene, command) if command and command.aimed_at else 0
        away = bool(walk and ("retreat" in walk.ways or walk.direction == "aside" or walk.aimless))
        if command and reach and not away and not (walk and walk.whom and self._leads_elsewhere(walk, command)):
            far = not in_reach(scene, scene.figure(who).cell, scene.figure(command.aimed_at[0]).cell, reach)
            self._run(walk, far=far and not route_for(scene, command))
            return
        after_acting = any(action_of(it).main_roll and action_of(it).in_turn for it in self.made)
        if not walk or not (away or walk.whom or walk.direction or after_acting or "run" in self._order.rolled):
            return
        goal = None
        if walk.whom and not away and not command:
            meant = meant_by(scene, who, self._order, walk, self._foes(), 0, walks=True)
            goal = walking.cell_beside(scene, who, meant.figures[0]) if meant.sure else None
        if not goal:
            options = [(phrase("cell", cell=str(it)), it) for it in walking.likely_cells(scene, who, walk)]
            stays = (phrase("stay"), scene.figure(who).cell)
            goal = self._ask(walk, "cell", Why.WHICH_CELL, [*options, stays])
        self._move(replace(walk, cells=(goal,)))

    def _leads_elsewhere(self, walk: Deed, command: FigureCommand) -> bool:
        return bool(walk.whom and not walk.whom.pronoun and command.aimed_at[0] not in walk.whom.figures)

    def _face(self, command: FigureCommand | None) -> None:
        """He turns at the end of his move. Turning to a friend, or to the one that he strikes, is only colour."""
        turn, self._turn, scene = self._turn, None, self._scene
        if not turn:
            return
        here, facing = scene.figure(self._who).cell, None
        here = self.made[-1].path[-1] if self.made and isinstance(self.made[-1], Move) and self.made[-1].path else here
        if turn.direction in set(Facing):
            facing = Facing(turn.direction)
        elif turn.cells and turn.cells[-1] != here:
            facing = here.direction_to(turn.cells[-1])
        elif (
            turn.whom
            and command
            and command.aimed_at
            and (turn.whom.pronoun or command.aimed_at[0] in turn.whom.figures)
        ):
            return
        elif turn.whom and (turn.noun or not turn.whom.figures.isdisjoint(self._foes())):
            pool = [it.id for it in scene.standing if it.id != self._who] if turn.noun else self._foes()
            pool = pool if len(turn.whom.figures) == 1 else self._foes()
            other = self._one_of(turn, meant_by(scene, self._who, self._order, turn, pool, 1, walks=False))
            facing = here.direction_to(scene.figure(other).cell)
        elif turn.direction == "aside" and not command:
            facing = self._ask(turn, "facing", Why.WHICH_CELL, [(phrase("facing", facing=it), it) for it in Facing])
        if facing and self.made and isinstance(self.made[-1], Move):
            self.made[-1] = replace(self.made[-1], facing=facing)
        elif facing:
            self.made.append(Move(*self._ids, (), facing))

    # Acting

    def _foes(self) -> list[str]:
        return [it.id for it in self._scene.standing if it.side is not self._scene.figure(self._who).side]

    def _one_of(self, deed: Deed, meant: Meant) -> str:
        if meant.sure:
            return meant.figures[0]
        options = [(phrase("target", target=self._scene.name(it)), it) for it in meant.figures]
        words = deed.strange or (deed.whom.span if deed.whom else None)
        return self._ask(deed, "target", Why.WHICH_TARGET if words else Why.NO_TARGET, options, words)

    def _act(self, deed: Deed) -> None:
        verb = deed.verb
        if deed.rivals:
            options = [(phrase("action", name=actions()[it].name), it) for it in (verb, *deed.rivals)]
            verb = self._ask(deed, "verb", Why.WHICH_ACTION, options)
        action = actions()[verb]
        command = (
            self._attack(deed) if verb == ATTACK else self._cast(deed) if verb == CAST else self._other(deed, action)
        )
        if action.in_turn:
            self._settle_walk(command)
            self._face(command)
        self.made.append(command)

    def _target(self, deed: Deed, action: Action[Any], pool: Sequence[str], reach: int) -> str:
        walks = bool(self._walk and ("approach" in self._walk.ways or self._walk.whom))
        return self._one_of(deed, meant_by(self._scene, self._who, self._order, deed, pool, reach, walks=walks))

    def _other(self, deed: Deed, action: Action[Any]) -> FigureCommand:
        scene, who = self._scene, self._who
        targets, item, options = [], None, dict[str, Any]()
        if action.target:
            pool = [it for it in action.targets(scene, who) if action.target.anyone or it in self._foes()]
            if not pool and not deed.whom and action.target.anyone:
                targets = [who]  # for the rules to refuse
            elif not deed.whom and who in pool:
                targets = [who]
            else:
                reach = action.reach if isinstance(action.reach, int) else 1
                targets = [self._target(deed, action, pool or self._foes(), reach)]
        if action.item and action.requires(action.item.field):
            named = [it for it in action.item.candidates(scene, who) if it.id in (deed.items or ())]
            items = named or action.item.offered(scene, who)
            choices = [(phrase("item", item=scene.profile(who).item_name(it)), it.id) for it in items]
            alike = named and len({it.gear for it in named}) == 1
            item = named[0].id if alike else self._ask(deed, "item", Why.WHICH_WEAPON, choices)
        for option in action.options:
            if option.kind is bool and option.field in deed.manner:
                options[option.field] = True
            elif option.offered and option.default is None:
                choices = [(phrase("item", item=name), it) for it, name in option.offered(scene, who).items()]
                options[option.field] = self._ask(deed, option.field, Why.WHICH_ACTION, choices)
        command: FigureCommand = action.make(scene.encounter.id, who, targets, item, self._manner(deed), **options)
        return command

    def _manner(self, deed: Deed) -> Manner:
        said = set(deed.manner)
        for sense, span in deed.unsure_manner.items():
            likely = {"called": _AIMED, "place": _AIMED, "twice": tuple(map(str, Flurry))}.get(sense, (sense,))
            options = [(phrase("manner", manner=it), it) for it in ("plain", *likely * (deed.verb != CAST))]
            said.add(self._ask(deed, sense, Why.WHICH_MANNER, options, span))
        places = [it for it in Called if it in said and not (it is Called.LIMB and Called.DISARM in said)]
        if len(places) > 1:
            places = [self._ask(deed, "place", Why.WHICH_MANNER, [(phrase("manner", manner=it), it) for it in places])]
        flurry = next((it for it in Flurry if it in said), None)
        return Manner(
            wild="wild" in said, called=next(iter(places), None), flurry=flurry, nonlethal="nonlethal" in said
        )

    def _attack(self, deed: Deed) -> FigureCommand:
        action, arm, order = actions()[ATTACK], self._arm(deed), self._order
        thrown = "throw" in deed.ways or (arm.weapon.throws and "throwing" in order.rolled)
        reach = 0 if thrown or arm.weapon.shoots else arms.reach_of(self._scene.profile(self._who), arm)
        target = self._target(deed, action, self._foes(), reach)
        apart = self._scene.figure(self._who).cell.distance(self._scene.figure(target).cell) > reach
        if arm.weapon.throws and not thrown and apart and not self._walk and "fighting" not in order.rolled:
            options = [(phrase("manner", manner="throw"), True), (phrase("manner", manner="plain"), False)]
            thrown = self._ask(deed, "throw", Why.WHICH_MANNER, options)
        usual = arms.ready_arm(self._scene.profile(self._who), None)
        weapon = None if usual and usual.id == arm.id else arm.id
        command: FigureCommand = action.make(*self._ids, [target], weapon, replace(self._manner(deed), throw=thrown))
        return command

    def _arm(self, deed: Deed) -> Arm:
        """What he names, or has just drawn, or holds. What is still in his pack is drawn only if the GM says so."""
        profile = self._scene.profile(self._who)
        ready = list(arms.ready_arms(profile))
        packed = [arm for it in actions()["draw"].items(self._scene, self._who) if (arm := arms.arm_of(profile, it[1]))]
        drawn = [getattr(it, "item", None) for it in self.made]

        def fits(arm: Arm) -> bool:
            if deed.items is not None and arm.id not in deed.items:
                return False
            if "throw" in deed.ways:
                return arm.weapon.throws
            return bool(arm.weapon.range) if "shoot" in deed.ways else True

        if fitting := sorted(filter(fits, ready), key=lambda arm: arm.id not in drawn):
            return fitting[0]
        to_draw = list({arm.name: arm for arm in reversed(packed) if fits(arm)}.values())
        options = [(phrase("draw", item=arm.name), arm) for arm in to_draw]
        options += [(phrase("item", item=arm.name), arm) for arm in ready if not deed.ways or arm.weapon.range]
        said = len(to_draw) == 1 and self._order.several
        arm = to_draw[0] if said else self._ask(deed, "weapon", Why.WHICH_WEAPON, options)
        if arm in to_draw:
            self.made.append(actions()["draw"].make(*self._ids, item=arm.id))
            self._scene = self._as_left()
        return arm

    def _cast(self, deed: Deed) -> FigureCommand:
        scene, who, action = self._scene, self._who, actions()[CAST]
        powers = scene.campaign.catalogue.powers
        known = [powers[it.id] for it in scene.profile(who).build.powers if it.id in powers]
        harmful = [it.id for it in known if it.workings[0].damage and "damage" in self._order.rolled]
        options = [(phrase("power", name=it.name), it.id) for it in known]
        power = powers[
            deed.power or (harmful[0] if len(harmful) == 1 else self._ask(deed, "power", Why.WHICH_POWER, options))
        ]
        way, working = 0, power.workings[0]
        plain = working.damage or working.resist or len(power.workings) == 1
        if not plain or (deed.cells and not working.area) or (deed.unsure_manner and len(power.workings) > 1):
            ways = [(phrase("power", name=power.name_of(it)), at) for at, it in enumerate(power.workings)]
            way = self._ask(deed, "way", Why.WHICH_POWER, ways)
            working = power.workings[way]
        hostile = working.damage or working.resist or working.area
        if working.area and deed.cells:
            targets = []
        elif hostile:
            targets = [self._target(deed, action, self._foes(), int(power.reach == "touch"))]
        else:
            targets = [] if power.reach == "self" else [self._friend(deed, heals=working.deed == "heal")]
        at = (deed.cells[-1] if deed.cells else scene.figure(targets[0]).cell) if working.area else None
        aimed = () if at else targets
        command: FigureCommand = action.make(*self._ids, aimed, power=power.id, working=way, at=at)
        return command

    def _friend(self, deed: Deed, *, heals: bool) -> str:
        """Whom a helpful power is for: the one he names, the one who needs it, or else himself."""
        scene, who, order = self._scene, self._who, self._order
        friends = [it.id for it in scene.encounter.figures.values() if it.side is scene.figure(who).side]
        needy = [it for it in friends if not heals or scene.campaign.characters[it].wounds] or friends
        told = list(dict.fromkeys(it for whom in order.mentioned for it in needy if it in whom.figures))
        if deed.whom and not deed.whom.pronoun:
            named = [it for it in friends if it in deed.whom.figures]
            return self._one_of(deed, Meant(named or needy, len(named) == 1))
        heeded = any(not it.figures.isdisjoint(told) for it in order.heeded)
        if len(told) == 1 and (deed.whom or heals or heeded):
            return told[0]
        alone = not told and not deed.whom and order.spoken_of.isdisjoint(friends)
        likely = needy if heals else [who]
        return self._one_of(
            deed, Meant(likely, True) if alone and len(likely) == 1 else Meant([*dict.fromkeys(told + needy)])
        )


_AIMED = (Called.HEAD.value, Called.LIMB.value, Called.WEAK_SPOT.value)
