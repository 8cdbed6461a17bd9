"""Casting a power: its cost, reach and roll. What it then does is in `power_effects`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rules.board.cells import Cell, Facing
from rules.board.templates import Template, covered
from rules.catalogue.entries import Edge, Power, Stat, Working
from rules.catalogue.versions import original
from rules.combat import timed
from rules.combat.attack.reach import check_line_of_fire, check_reach
from rules.combat.magic.cast_roll import CastRoll
from rules.combat.magic.choices import can_lend, power_to_dispel
from rules.combat.magic.modifiers import distance_parts, range_of, target_parts
from rules.combat.magic.spell import Spell
from rules.combat.turns.turn import action_parts, check_focus, take_turn, use_action, use_upper_hand
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.sums import Part
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask
from rules.engine.actions import Action, Menu, Preview, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.manner import Manner
from rules.engine.play import Play
from rules.engine.power_points import spend_points
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Option, Target
from rules.events.magic import Casts
from rules.events.rolls import RollForCasting
from rules.state.character import Timed
from rules.state.encounter import Figure

_BY_TOUCH = ("self", "touch")


@stored_step("cast")
class Cast(FigureCommand):
    """On `targets`, or on himself with none; a power with a template goes on `at`.

    `choice` is its trait or Edge, or for Dispel the name of the power to end.
    """

    power: str
    working: int = 0
    targets: tuple[str, ...] = ()
    at: Cell | None = None
    choice: str = ""
    manner: Manner = Manner()

    def parts_of(self, scene: Scene) -> tuple[Power, Working]:
        power = scene.campaign.catalogue.powers.get(self.power)
        if not power or not 0 <= self.working < len(power.workings):
            raise Refusal(No.REQUIREMENT, "gone")
        return power, power.workings[self.working]

    def area(self, scene: Scene) -> set[Cell]:
        _, working = self.parts_of(scene)
        caster = scene.figure(self.who)
        if not working.area:
            return set()
        if working.area != "cone":
            return covered(Template(working.area), self.at or caster.cell, Facing.N, scene.options)
        facing = caster.cell.direction_to(self.at) if self.at and self.at != caster.cell else caster.facing
        return covered(Template.CONE, caster.cell.toward(facing), facing, scene.options) - {caster.cell}

    def victims(self, scene: Scene) -> list[str]:
        power, working = self.parts_of(scene)
        if working.area:
            area, heart = self.area(scene), scene.figure(self.who).cell if working.area == "cone" else self.at
            under = (figure for figure in scene.standing if figure.cell in area)
            return [figure.id for figure in under if not heart or scene.terrain.in_sight(heart, figure.cell)]
        targets = list(self.targets) if self.targets and (power.reach != "self" or power.targets > 1) else [self.who]
        return (
            (targets + targets[:1] * working.bolts)[: working.bolts] if working.damage else list(dict.fromkeys(targets))
        )

    def cost(self, scene: Scene) -> int:
        power, working = self.parts_of(scene)
        cost = power.cost_of(working)
        if working.area or working.damage:
            return cost
        victims = self.victims(scene)
        sizes = sum(max(0, scene.profile(it).bonus(Stat.SIZE)) for it in victims)
        return cost + (power.further_cost or cost) * (len(victims) - 1) + power.size_cost * sizes

    def dispels(self, scene: Scene) -> Timed | None:
        if self.parts_of(scene)[1].deed != "dispel" or not (victims := self.victims(scene)):
            return None
        return power_to_dispel(scene, self.who, victims[0], self.choice)

    def _rival(self, scene: Scene) -> str:
        """Who cast the power that is to be dispelled, if he can still stand up for it."""
        effect = self.dispels(scene)
        return effect.caster if effect and any(it.id == effect.caster for it in scene.not_out) else ""

    def asks(self, scene: Scene) -> list[Ask]:
        """The roll as it counts for each victim, or for a whole template. It is made as the first."""
        if self.parts_of(scene)[1].area:
            return [self._ask(scene, None)]
        return [self._ask(scene, scene.figure(victim)) for victim in self.victims(scene)]

    def _ask(self, scene: Scene, victim: Figure | None) -> Ask:
        power, working = self.parts_of(scene)
        caster, profile = scene.figure(self.who), scene.profile(self.who)
        parts = action_parts(scene, self.who, victim.id if victim else "", self.manner.actions)
        parts.append(Part(-len(timed.maintained_by(scene, self.who)), "maintained"))
        parts += distance_parts(profile, power, caster.cell.distance(victim.cell if victim else self.at or caster.cell))
        if victim:
            parts += target_parts(scene, self.who, working, self.manner, victim, self.dispels(scene))
        ask = scene.ask(self.who, "cast", profile.casting_skill, *parts).several(working.bolts)
        return self.manner.adjust(replace(ask, needs_faces=True))

    def run(self, play: Play) -> Steps:
        self._take_turn(play)
        power, working = self.parts_of(play.scene)
        victims, rival = self.victims(play.scene), self._rival(play.scene)
        for other in filter(None, (*victims, rival)):
            play.check_free(play.scene.figure(other).id)
        self._use_action(play)
        self._check_can_cast(play, power, working)
        self._check_choice(play, power, working)
        self._check_reach(play, power, working, victims)
        asks, name = self.asks(play.scene), power.name_of(working)
        if dispelled := self.dispels(play.scene):
            name = name.joined(dispelled.name)
        for victim in () if working.area else victims:
            use_upper_hand(play, self.who, victim)
        cost, who = spend_points(play, self.who, self.cost(play.scene)), play.named(self.who)
        play.tell(Casts(who=who, name=name, cost=cost))
        rounds, period = working.lasts or (power.rounds, power.period)
        spell = Spell(
            *(play.new_id(), self.who, original(power.id), name, working, self.choice),
            heart=play.scene.figure(self.who).cell if working.area == "cone" or not self.at else self.at,
            rounds=rounds,
            upkeep=power.upkeep,
            each=not working.area,
            period=period,
            adds_up=power.adds_up,
            undoes=dispelled.id if dispelled else 0,
            rival=rival,
            drop=self.manner.drop,
            cover=self.manner.cover,
        )
        shifts = tuple(it.modifiers.total - asks[0].modifiers.total for it in asks) if asks[1:] else ()
        about = RollForCasting(who=who, name=name)
        return [
            CastRoll(
                ask=asks[0],
                about=about,
                spell=self._as_cast(play, spell),
                victims=tuple(victims),
                cost=cost,
                shifts=shifts,
            )
        ]

    def _take_turn(self, play: Play) -> None:
        take_turn(play, self)

    def _use_action(self, play: Play) -> None:
        use_action(play, self.who, "cast", self.manner.actions)

    def _as_cast(self, play: Play, spell: Spell) -> Spell:
        return spell

    def _check_can_cast(self, play: Play, power: Power, working: Working) -> None:
        caster, cost = play.profile(self.who), self.cost(play.scene)
        check_focus(play, self.who)
        if power.id not in _known(play.scene, self.who):
            play.forbid(No.REQUIREMENT, "lacks-edge", who=caster.name, name=power.name)
        if not working.area and len(set(self.targets)) > (most := power.most_targets(working)):
            play.forbid(No.IMPOSSIBLE, "too-many", most=most)
        if working.damage and not working.area and self.who in self.victims(play.scene):
            play.forbid(No.NO_TARGET, "no-target", target=caster.name)
        if cost > caster.power_points:
            play.forbid(No.REQUIREMENT, "no-power-points", who=caster.name, cost=cost, left=caster.power_points)

    def _check_choice(self, play: Play, power: Power, working: Working) -> None:
        catalogue, caster = play.catalogue, play.profile(self.who)
        known: object = not self.choice or working.deed != "dispel" or self.dispels(play.scene)
        if working.choice == "trait":
            known = catalogue.find_attribute(self.choice) or catalogue.skill(self.choice)
        elif working.choice == "edge":
            known = edge = catalogue.edges.get(self.choice)
            if edge and not can_lend(caster, edge):
                play.forbid(No.REQUIREMENT, "cannot-lend", who=caster.name, name=edge.name)
        if not known:
            raise Refusal(No.IMPOSSIBLE, "no-choice", name=power.name)

    def _check_reach(self, play: Play, power: Power, working: Working, victims: list[str]) -> None:
        profile, scene = play.profile(self.who), play.scene
        if power.reach in _BY_TOUCH:
            for victim in set(victims) - {self.who}:
                check_reach(play, self.who, victim, _reach(scene, self))
            return
        aimed_at = [self.at] if working.area else [scene.figure(victim).cell for victim in victims]
        for cell in filter(None, aimed_at) if working.area != "cone" else ():
            check_line_of_fire(play, self.who, cell, range_of(profile, power))


@dataclass(frozen=True, kw_only=True)
class CastPreview(Preview):
    power: Label
    cost: int
    victims: list[str]
    asks: list[Ask]


def _preview(scene: Scene, cast: Cast) -> CastPreview:
    power, asks, dispelled = cast.parts_of(scene)[0], cast.asks(scene), cast.dispels(scene)
    return CastPreview(
        asks[0],
        power=power.name.joined(dispelled.name) if dispelled else power.name,
        cost=cast.cost(scene),
        victims=cast.victims(scene),
        asks=asks,
    )


def _reach(scene: Scene, cast: Cast) -> int:
    return int(cast.parts_of(scene)[0].reach in _BY_TOUCH and cast.victims(scene) != [cast.who])


def _known(scene: Scene, who: str) -> dict[str, Label]:
    powers = scene.campaign.catalogue.powers
    return {it.id: powers[it.id].name for it in scene.profile(who).build.powers if it.id in powers}


def _power_named(scene: Scene, written: Mapping[str, Any]) -> str:
    power = scene.campaign.catalogue.find(Power, written["power"]) or ""
    his = (it.id for it in scene.profile(written["who"]).build.powers if original(it.id) == power)
    return next(his, power)


def _choice_named(scene: Scene, written: Mapping[str, Any]) -> str:
    """An Edge where this way of casting asks for one, a power for Dispel, and otherwise a trait."""
    catalogue, power = scene.campaign.catalogue, _power_named(scene, written)
    workings = catalogue.powers[power].workings[written.get("working", 0) :][:1] if power else ()
    if any(it.deed == "dispel" for it in workings):
        return catalogue.find(Power, written["choice"]) or str(written["choice"])
    edge = catalogue.find(Edge, written["choice"]) if any(it.choice == "edge" for it in workings) else None
    return edge or catalogue.trait_id(written["choice"])


CAST = declare(
    Action(
        verb="cast",
        name=Label("Cast a power", "Применить силу"),
        command=Cast,
        menu=Menu.NONE,
        target=Target(anyone=True, several=True),
        manner=("drop",),
        options=(
            Option("power", str, offered=_known, look_up=_power_named),
            Option("working", int, written_as="way"),
            Option("at", Cell),
            Option("choice", str, look_up=_choice_named),
        ),
        reach=_reach,
        preview=_preview,
        main_roll="cast",
        words=Words(
            ru="колдовать, наколдовать, кастовать, скастовать, каст, заклинание, заклятие, чары, ворожить, "
            "~накладывать, ~наложить, ~творить, ~сотворить, ~призывать, ~насылать, ~наслать, ~колдовство, ~гальдр",
            en="cast, spell, ~invoke, ~conjure",
        ),
    )
)
