"""Casting a power: its cost, reach and roll. What it then does is in `power_effects`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rules.board.cells import Cell, Facing
from rules.board.templates import Template, covered
from rules.catalogue.entries import Edge, Power, Stat, Working
from rules.combat import timed
from rules.combat.attack import modifiers
from rules.combat.attack.reach import check_line_of_fire, check_reach
from rules.combat.magic.cast_roll import CastRoll
from rules.combat.magic.power_effects import Spell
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
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Option, Target
from rules.events.magic import Casts
from rules.events.rolls import RollForCasting

_BANDS = {"ranged": (12, 24, 48), "far": (24, 48, 96)}
_AS_FAR_AS_HE_SEES = 1000
_BY_TOUCH = ("self", "touch")


@stored_step("cast")
class Cast(FigureCommand):
    """On `targets`, or on himself with none; a power with a template goes on `at`. `choice` is its trait or Edge."""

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
        return power.cost_of(working) * (1 if working.area or working.damage else len(self.victims(scene)))

    def ask(self, scene: Scene) -> Ask:
        power, working = self.parts_of(scene)
        caster, profile = scene.figure(self.who), scene.profile(self.who)
        first = None if working.area else scene.figure(self.victims(scene)[0])
        parts = action_parts(scene, self.who, first.id if first else "", self.manner.actions)
        parts.append(Part(-len(timed.maintained_by(scene, self.who)), "maintained"))
        if power.reach in _BANDS:
            parts += modifiers.range_parts(
                profile, caster.cell.distance(first.cell if first else self.at or caster.cell), _BANDS[power.reach]
            )
        if first and working.damage:
            parts += modifiers.sight_parts(scene, caster, first, self.manner, missile=True)
        if first and working.deed == "heal":
            parts += [
                Part(-scene.profile(first.id).character.wounds, "patients-wounds"),
                profile.edge_part("healer", 2),
            ]
        if first and not working.resist and not working.damage:
            parts += [part._replace(value=-part.value) for part in scene.profile(first.id).parts(Stat.RESIST_POWERS)]
        ask = scene.ask(self.who, "cast", profile.casting_skill, *parts).several(working.bolts)
        return self.manner.adjust(replace(ask, needs_faces=True))

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        power, working = self.parts_of(play.scene)
        profile, victims = play.profile(self.who), self.victims(play.scene)
        for victim in victims:
            play.check_free(play.scene.figure(victim).id)
        use_action(play, self.who, "cast", self.manner.actions)
        check_focus(play, self.who)
        if power.id not in _known(play.scene, self.who):
            play.forbid(No.REQUIREMENT, "lacks-edge", who=profile.name, name=power.name)
        if not working.area and not working.damage and len(victims) > power.targets:
            play.forbid(No.IMPOSSIBLE, "too-many", most=power.targets)
        if working.choice and not self._is_choice(play, working):
            raise Refusal(No.IMPOSSIBLE, "no-choice", name=power.name)
        cost = self.cost(play.scene)
        if cost > profile.power_points:
            play.forbid(No.REQUIREMENT, "no-power-points", who=profile.name, cost=cost, left=profile.power_points)
        self._check_reach(play, power, working, victims)
        ask, cost = self.ask(play.scene), min(cost, profile.power_points)
        use_upper_hand(play, self.who, victims[0] if victims else "")
        play.put(replace(play.character(self.who), power_spent=profile.character.power_spent + cost))
        name = power.name_of(working)
        play.tell(Casts(who=profile.named, name=name, cost=cost))
        heart = play.scene.figure(self.who).cell if working.area == "cone" or not self.at else self.at
        spell = Spell(
            play.new_id(),
            self.who,
            power.id,
            name,
            working,
            self.choice,
            heart,
            power.rounds,
            power.upkeep * max(1, len(victims) * (not working.area)),
            power.period,
        )
        return [
            CastRoll(
                ask=ask,
                about=RollForCasting(who=profile.named, name=name),
                spell=spell,
                victims=tuple(victims),
                cost=cost,
            )
        ]

    def _is_choice(self, play: Play, working: Working) -> bool:
        if working.choice == "edge":
            return self.choice in play.catalogue.edges
        return bool(play.catalogue.find_attribute(self.choice) or play.catalogue.skill(self.choice))

    def _check_reach(self, play: Play, power: Power, working: Working, victims: list[str]) -> None:
        profile, scene = play.profile(self.who), play.scene
        if power.reach in _BY_TOUCH:
            for victim in set(victims) - {self.who}:
                check_reach(play, self.who, victim, _reach(scene, self))
            return
        smarts = profile.attribute("smarts").sides
        reaches = {"smarts": smarts, "twice-smarts": 2 * smarts} | {
            key: modifiers.furthest(profile, it) for key, it in _BANDS.items()
        }
        aimed_at = [self.at] if working.area else [scene.figure(victim).cell for victim in victims]
        for cell in filter(None, aimed_at) if working.area != "cone" else ():
            check_line_of_fire(play, self.who, cell, reaches.get(power.reach, _AS_FAR_AS_HE_SEES))


@dataclass(frozen=True, kw_only=True)
class CastPreview(Preview):
    power: Label
    cost: int
    victims: list[str]


def _preview(scene: Scene, cast: Cast) -> CastPreview:
    name = cast.parts_of(scene)[0].name
    return CastPreview(cast.ask(scene), power=name, cost=cast.cost(scene), victims=cast.victims(scene))


def _reach(scene: Scene, cast: Cast) -> int:
    return int(cast.parts_of(scene)[0].reach in _BY_TOUCH and cast.victims(scene) != [cast.who])


def _known(scene: Scene, who: str) -> dict[str, Label]:
    powers = scene.campaign.catalogue.powers
    return {it.id: powers[it.id].name for it in scene.profile(who).build.powers if it.id in powers}


def _power_named(scene: Scene, written: Mapping[str, Any]) -> str:
    return scene.campaign.catalogue.find(Power, written["power"]) or ""


def _choice_named(scene: Scene, written: Mapping[str, Any]) -> str:
    """An Edge where this way of casting asks for one, and otherwise a trait."""
    catalogue, power = scene.campaign.catalogue, _power_named(scene, written)
    workings = catalogue.powers[power].workings[written.get("working", 0) :][:1] if power else ()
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
