"""The choices on a sheet. None is refused for being illegal: that is for `problems` to say."""

from collections.abc import Mapping
from typing import Literal

from rules.catalogue.catalogue import ATTRIBUTES
from rules.catalogue.entries import Grade, Hindrance, Power, Stat
from rules.core import limits
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.traits import history
from rules.dice.die import D4, Die
from rules.engine.commands import SheetCommand
from rules.engine.play import Play, less
from rules.engine.steps import Steps, stored_step
from rules.events.rulings import AllowancesWithdrawn, ProblemAllowed, Tweaked
from rules.events.sheet import (
    AddedToSheet,
    AdvanceRemoved,
    AdvanceSet,
    Described,
    ExtraFundsSet,
    MadeExtra,
    MadeWildCard,
    RemovedFromSheet,
    TraitSet,
    XpSet,
)
from rules.state.character import Advance, Build, Flaw, KnownPower, Role, StandingOrder, starting_bennies

_MOST_STEPS = 20


@stored_step("describe")
class Describe(SheetCommand):
    field: Literal["name", "concept", "notes", "portrait"]
    text: str

    def run(self, play: Play) -> Steps:
        if self.field == "name" and not self.text.strip():
            raise Refusal(No.IMPOSSIBLE, "no-name")
        play.put(replace(play.character(self.who), **{self.field: self.text}))  # type: ignore[arg-type]
        play.tell(Described(field=self.field, who=play.named(self.who)))
        return ()


@stored_step("set-player")
class SetPlayer(SheetCommand):
    """The nicks by which his player's posts are known."""

    nicks: tuple[str, ...]

    def run(self, play: Play) -> Steps:
        nicks = tuple(dict.fromkeys(filter(None, map(str.strip, self.nicks))))
        play.put(replace(play.character(self.who), player=nicks))
        play.tell(Described(field="player", who=play.named(self.who)))
        return ()


@stored_step("set-standing-orders")
class SetStandingOrders(SheetCommand):
    orders: tuple[StandingOrder, ...]

    def run(self, play: Play) -> Steps:
        orders = tuple(it for it in StandingOrder if it in self.orders)
        play.put(replace(play.character(self.who), standing_orders=orders))
        play.tell(Described(field="standing-orders", who=play.named(self.who)))
        return ()


@stored_step("set-trait")
class SetTrait(SheetCommand):
    """Change what was bought at creation so that the trait comes out as `die`. None forgets a skill."""

    trait: str
    die: Die | None

    def run(self, play: Play) -> Steps:
        name = play.catalogue.trait_name(self.trait)
        for bought in (None, *(D4.stepped(steps) for steps in range(_MOST_STEPS))):
            build = self._with(self.build(play), bought)
            if history(build, play.catalogue)[-1].die(self.trait) == self.die:
                self.rebuild(play, build)
                play.tell(
                    TraitSet(who=play.named(self.who), name=name, die=str(self.die))
                    if self.die
                    else RemovedFromSheet(who=play.named(self.who), name=name)
                )
                return ()
        raise Refusal(No.IMPOSSIBLE, "raised-by-advances", name=name)

    def _with(self, build: Build, bought: Die | None) -> Build:
        def changed(dice: Mapping[str, Die]) -> dict[str, Die]:
            return {**dice, self.trait: bought} if bought else less(dice, self.trait)

        if self.trait in ATTRIBUTES:
            return replace(build, attributes=changed(build.attributes))
        return replace(build, skills=changed(build.skills))


@stored_step("set-traits")
class SetTraits(SheetCommand):
    """Several, as one change."""

    dice: Mapping[str, Die | None]

    def run(self, play: Play) -> Steps:
        return [SetTrait(self.who, trait, die) for trait, die in self.dice.items()]


@stored_step("take-edge")
class TakeEdge(SheetCommand):
    edge: str
    instead_of: str = ""  # the same ability, with the parameters that it had

    def run(self, play: Play) -> Steps:
        build, ability = self.build(play), play.catalogue.edges.get(self.edge.partition(":")[0])
        if ability and ability.takes and not play.catalogue.edge(self.edge):
            raise Refusal(No.IMPOSSIBLE, "bad-parameters", name=ability.name)
        at = build.edges.index(self.instead_of) if self.instead_of in build.edges else len(build.edges)
        self.rebuild(play, replace(build, edges=(*build.edges[:at], self.edge, *build.edges[at + 1 :])))
        play.tell(AddedToSheet(who=play.named(self.who), name=play.catalogue.edge_name(self.edge)))
        return ()


@stored_step("give-up-edge")
class GiveUpEdge(SheetCommand):
    edge: str

    def run(self, play: Play) -> Steps:
        build, name = self.build(play), play.catalogue.edge_name(self.edge)
        if self.edge not in build.edges:
            raise Refusal(No.IMPOSSIBLE, "raised-by-advances", name=name)
        at = build.edges.index(self.edge)
        self.rebuild(play, replace(build, edges=build.edges[:at] + build.edges[at + 1 :]))
        play.tell(RemovedFromSheet(who=play.named(self.who), name=name))
        return ()


@stored_step("set-hindrance")
class SetHindrance(SheetCommand):
    """Take it, change its grade or its words, or with no grade give it up."""

    hindrance: str
    grade: Grade | None
    text: str | None = None  # None keeps the words that it has

    def run(self, play: Play) -> Steps:
        build = self.build(play)
        flaws = {flaw.id: flaw for flaw in build.hindrances}
        if self.grade:
            kept = flaws[self.hindrance].text if self.hindrance in flaws else ""
            flaws[self.hindrance] = Flaw(self.hindrance, self.grade, kept if self.text is None else self.text.strip())
        else:
            flaws = less(flaws, self.hindrance)
        self.rebuild(play, replace(build, hindrances=tuple(flaws.values())))
        name = play.catalogue.name_of(Hindrance, self.hindrance)
        play.tell(
            AddedToSheet(who=play.named(self.who), name=name)
            if self.grade
            else RemovedFromSheet(who=play.named(self.who), name=name)
        )
        return ()


@stored_step("set-power")
class SetPower(SheetCommand):
    """Learn it, change its trappings, or with None forget it."""

    power: str
    trappings: str | None = ""

    def run(self, play: Play) -> Steps:
        build = self.build(play)
        known = {power.id: power for power in build.powers}
        if self.trappings is None:
            known = less(known, self.power)
        else:
            known = {
                **known,
                self.power: replace(known.get(self.power, KnownPower(self.power)), trappings=self.trappings),
            }
        self.rebuild(play, replace(build, powers=tuple(known.values())))
        told = RemovedFromSheet if self.trappings is None else AddedToSheet
        play.tell(told(who=play.named(self.who), name=play.catalogue.name_of(Power, self.power)))
        return ()


@stored_step("set-extra-funds")
class SetExtraFunds(SheetCommand):
    points: int

    def run(self, play: Play) -> Steps:
        self.rebuild(play, replace(self.build(play), extra_funds=max(0, self.points)))
        play.tell(ExtraFundsSet(who=play.named(self.who), count=self.points))
        return ()


@stored_step("set-wild-card")
class SetWildCard(SheetCommand):
    wild_card: bool

    def run(self, play: Play) -> Steps:
        self.rebuild(play, replace(self.build(play), wild_card=self.wild_card))
        character = play.character(self.who)
        bennies = starting_bennies(wild_card=self.wild_card, in_party=character.role is Role.HERO)
        play.put(replace(character, bennies=bennies))
        play.tell(MadeWildCard(who=character.named) if self.wild_card else MadeExtra(who=character.named))
        return ()


@stored_step("tweak")
class Tweak(SheetCommand):
    """The GM's own parts in derived numbers: a beast's Size, Pace or hide, or a ruling on a hero."""

    tweaks: Mapping[Stat, int]

    def run(self, play: Play) -> Steps:
        tweaks = {str(stat): value for stat, value in self.tweaks.items() if value}
        self.rebuild(play, replace(self.build(play), tweaks=tweaks))
        play.tell(Tweaked(who=play.named(self.who)))
        return ()


@stored_step("set-xp")
class SetXp(SheetCommand):
    xp: int

    def run(self, play: Play) -> Steps:
        xp = min(max(0, self.xp), limits.NUMBER)
        self.rebuild(play, replace(self.build(play), xp=xp))
        play.tell(XpSet(who=play.named(self.who), count=xp))
        return ()


@stored_step("set-advance")
class SetAdvance(SheetCommand):
    """Take the next advance, correct an earlier one, or with None strike one out."""

    index: int
    advance: Advance | None

    def run(self, play: Play) -> Steps:
        build = self.build(play)
        taken = (self.advance,) if self.advance else ()
        advances = (*build.advances[: self.index], *taken, *build.advances[self.index + 1 :])
        self.rebuild(play, replace(build, advances=advances))
        play.tell(
            AdvanceSet(who=play.named(self.who), number=self.index + 1)
            if self.advance
            else AdvanceRemoved(who=play.named(self.who), number=self.index + 1)
        )
        return ()


@stored_step("allow-problem")
class AllowProblem(SheetCommand):
    """The GM lets a problem pass. With None he takes back every such ruling."""

    key: str | None

    def run(self, play: Play) -> Steps:
        character = play.character(self.who)
        play.put(replace(character, allowed=(*character.allowed, self.key) if self.key else ()))
        play.tell(ProblemAllowed(who=character.named) if self.key else AllowancesWithdrawn(who=character.named))
        return ()
