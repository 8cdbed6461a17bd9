"""One brush with a hazard, on the board or off it. It takes no turn."""

from math import ceil
from typing import Literal

from rules.catalogue.marks import BLUNT, MUNDANE
from rules.catalogue.versions import original
from rules.combat.damage.afflictions import poisoned
from rules.combat.damage.conditions import NAMES, next_turns_round, put_out, tire
from rules.combat.damage.harm import weakness_part
from rules.combat.damage.hits import land_hit
from rules.combat.damage.reactions import ResistingRoll
from rules.combat.damage.toughness import toughness_against
from rules.combat.timed import put_on
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.sums import Part, Sum
from rules.core.values import replace
from rules.derived.profile import Profile
from rules.dice.roll import Ask, Count, Roll
from rules.engine.play import Play
from rules.engine.steps import RollStep, Step, Steps, stored_step
from rules.events.days import DiesOf, FacesHazard, RollForDive, RollForHazard, RollForLife, Withstands, WornDown
from rules.events.monsters import Afflicted, Immune
from rules.state.character import DYING, MOST_FATIGUE, Fate, Place, Timed
from rules.state.encounter import Cause, Stage
from rules.state.fatigue import exposure_to, has_dropped, levels_of, with_exposure
from rules.state.hazards import Hazard, HazardRule, plain_dice

Sort = Literal["", "lethal", "venomous", "paralysing", "knockout", "chronic", "grave", "water"]
SORTS: dict[Hazard, tuple[Sort, ...]] = {
    Hazard.POISON: ("", "lethal", "venomous", "paralysing", "knockout"),
    Hazard.DISEASE: ("", "lethal", "chronic", "grave"),
    Hazard.FALLING: ("", "water"),
}
"""With no sort, a poison or a disease only tires."""
PROTECTION = "environmental-protection"
_WINTER_CLOTHES = "winter-clothes"


def proof_against(profile: Profile, hazard: Hazard, sort: Sort = "") -> Label | None:
    """The ability or power by which it does nothing to him."""
    harms = (hazard, *["paralysis"] * (sort == "paralysing"))
    ability = next(filter(None, map(profile.abilities.immune.get, harms)), None)
    if hazard is Hazard.DROWNING:
        ability = ability or profile.abilities.one("aquatic")
    power = profile.under(PROTECTION) if hazard in (Hazard.COLD, Hazard.DROWNING) else None
    return ability.name if ability else power.name if power else None


def own_parts(profile: Profile, hazard: Hazard, rule: HazardRule) -> list[Part]:
    """What Anemic and winter clothes do to his roll."""
    parts = profile.sickliness if rule.trait == "vigor" else []
    carried = (it for it in profile.character.items if it.place is not Place.SHIP)
    clothes = next((it for it in carried if original(it.gear) == _WINTER_CLOTHES), None)
    return [*parts, Part(rule.modifier, profile.item_name(clothes))] if clothes and hazard is Hazard.COLD else parts


def hazard_roll(play: Play, who: str, hazard: Hazard, rule: HazardRule, *parts: Part) -> "HazardRoll":
    """For one whom the cold has already felled, it is for his life."""
    profile = play.profile(who)
    ask = play.scene.ask(who, "hazard", rule.trait, *parts, *own_parts(profile, hazard, rule))
    mortal = hazard is Hazard.COLD and exposure_to(profile.character, hazard).felled
    about = RollForLife(who=profile.named) if mortal else RollForHazard(who=profile.named, name=hazard.label)
    return HazardRoll(ask=ask, about=about, hazard=hazard, mortal=mortal)


def fall_damage(rule: HazardRule, metres: int) -> str:
    once, times = plain_dice(rule.dice), min(ceil(metres / rule.metres), max(1, rule.most))
    dice = "+".join(f"{once.dice.count(sides) * times}d{sides}" for sides in dict.fromkeys(once.dice))
    return f"{dice}{once.flat * times:+}" if once.flat else dice


def thrown_now(play: Play, step: RollStep) -> Steps:
    """With the app's dice, whoever would usually be asked."""
    return play.take(step, play.throw(step.ask))


def dies_of(play: Play, who: str, hazard: Hazard) -> None:
    play.tell(DiesOf(who=play.named(who), name=hazard.label))
    put_out(play, who, Fate.DEAD)


@stored_step("face-hazard")
class FaceHazard(Step):
    """Each rolls for himself, and waits for nobody. `modifier` goes on his trait, or else on the damage."""

    victims: tuple[str, ...]
    hazard: Hazard
    modifier: int = 0
    sort: Sort = ""
    rule: HazardRule | None = None  # the campaign's by default. Its `dice` are the whole damage
    encounter: str | None = None
    thrown: bool = False

    def run(self, play: Play) -> Steps:
        if not self.victims:
            raise Refusal(No.NO_TARGET, "nobody-chosen")
        if self.sort not in SORTS.get(self.hazard, ("",)):
            raise Refusal(No.IMPOSSIBLE, "no-such-sort", name=self.hazard.label)
        if self.rule:
            plain_dice(self.rule.dice)
        victims = tuple(dict.fromkeys(self.victims))
        self._enter(play, victims)
        if not any(self._can_harm(play, who) for who in victims):
            raise Refusal(No.IMPOSSIBLE, "is-out", who=play.name(victims[0]))
        play.tell(FacesHazard(names=tuple(map(play.named, victims)), name=self.hazard.label))
        for who in victims:
            if step := self._can_harm(play, who) and self._roll(play, who):
                play.follow(thrown_now(play, step) if self.thrown else [step])
        return ()

    def _enter(self, play: Play, victims: tuple[str, ...]) -> None:
        running = next(filter(None, map(play.campaign.fight_of, victims)), None)
        board = running or play.campaign.encounters.get(self.encounter or "")
        if board and board.stage is not Stage.FINISHED:
            play.enter(board.id)
        for who in victims:
            play.check_free(who)
            if running and who not in running.figures:
                raise Refusal(No.IMPOSSIBLE, "not-in-the-fight", who=play.name(who), fight=running.name)
            play.scene.figure(who)

    def _can_harm(self, play: Play, who: str) -> bool:
        character = play.character(who)
        return character.fate is not Fate.DEAD and not (character.out and self.hazard.deals_damage)

    def _roll(self, play: Play, who: str) -> RollStep | None:
        profile, rule = play.profile(who), self.rule or play.campaign.hazards.of(self.hazard)
        if proof := proof_against(profile, self.hazard, self.sort):
            play.tell(Immune(who=profile.named, name=proof))
            return None
        if not self.hazard.deals_damage:
            roll = hazard_roll(play, who, self.hazard, rule, Part(self.modifier, "gm"))
            return replace(roll, sort=self.sort, cure=rule.cure if self.hazard is Hazard.DROWNING else self.modifier)
        expression = plain_dice(rule.dice)
        dice, flat = expression.dice, expression.flat
        if self.sort != "water":
            return self._damage(play, who, dice, flat)
        half = ceil(len(dice) / 2)
        splash = self._damage(play, who, dice[:half], flat * half // len(dice))
        if len(dice) > rule.dive:
            return splash
        ask = play.scene.ask(who, "hazard", rule.trait)
        return DiveRoll(ask=ask, about=RollForDive(who=profile.named), splash=splash, thrown=self.thrown)

    def _damage(self, play: Play, who: str, dice: tuple[int, ...], flat: int) -> "HazardDamage":
        cause = Cause(harms=(self.hazard.value if self.hazard is Hazard.FIRE else BLUNT, MUNDANE))
        parts = Part(flat, self.hazard.label), Part(self.modifier, "gm"), *weakness_part(play.profile(who), cause)
        return HazardDamage(
            ask=Ask(who, "damage", dice, Count.SUM, Sum.of(*parts), by_gm=True),
            about=RollForHazard(who=play.named(who), name=self.hazard.label),
            against=toughness_against(play.scene, play.scene.figure(who), None),
            cause=cause,
        )


@stored_step("hazard-damage", kw_only=True)
class HazardDamage(RollStep):
    cause: Cause

    def resolve(self, play: Play, roll: Roll) -> Steps:
        return land_hit(play, self.cause, self.ask.roller, roll.total, self.against.total if self.against else 0)


@stored_step("dive-roll", kw_only=True)
class DiveRoll(ResistingRoll):
    any_time = True

    splash: HazardDamage
    thrown: bool = False

    def resolve(self, play: Play, roll: Roll) -> Steps:
        if not roll.successes():
            return thrown_now(play, self.splash) if self.thrown else [self.splash]
        play.tell(Withstands(who=play.named(self.ask.roller), name=Hazard.FALLING.label))
        return ()


@stored_step("hazard-roll", kw_only=True)
class HazardRoll(ResistingRoll):
    any_time = True

    hazard: Hazard
    mortal: bool = False
    sort: Sort = ""
    cure: int = 0  # the modifier of the Healing roll that stops a poison, or revives the drowned

    def resolve(self, play: Play, roll: Roll) -> Steps:
        who = self.ask.roller
        if self.sort and self.sort in SORTS[Hazard.POISON]:
            return poisoned(play, who, self.sort, self.cure, roll.successes(), self.hazard)
        if roll.successes():
            play.tell(Withstands(who=play.named(who), name=self.hazard.label))
        elif self.mortal:
            dies_of(play, who, self.hazard)
        else:
            self._wear_down(play, who)
        return ()

    def _wear_down(self, play: Play, who: str) -> None:
        before = play.character(who)
        level = max(levels_of(before), MOST_FATIGUE) if self.sort == "grave" else levels_of(before) + 1
        if level == levels_of(before) or (self.hazard is Hazard.BRUISES and level > MOST_FATIGUE):
            play.tell(WornDown(who=before.named, name=self.hazard.label, level="no-worse"))
            return
        told: Literal["fatigued", "exhausted", "out", "no-worse"] = "exhausted" if level > 1 else "fatigued"
        if level > MOST_FATIGUE:
            told = "no-worse" if has_dropped(before) else "out"
        play.tell(WornDown(who=before.named, name=self.hazard.label, level=told))
        tire(play, who, level, self.hazard, told=False)
        character = play.character(who)
        if self.sort:
            play.put(with_exposure(character, replace(exposure_to(character, self.hazard), chronic=True)))
        if self.hazard is Hazard.DROWNING and level > MOST_FATIGUE and not play.profile(who).under(DYING):
            rounds = play.profile(who).attribute("vigor").half
            last = next_turns_round(play.scene, who) + rounds - 1
            put_on(play, who, Timed(play.new_id(), NAMES[DYING], key=DYING, last_round=last, cure=self.cure))
            play.tell(Afflicted(who=character.named, name=NAMES[DYING], count=rounds, unit="rounds"))
