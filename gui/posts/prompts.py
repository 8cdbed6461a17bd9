"""What each hero who is to post needs to know: whom he can reach, what he must roll, and the lines that roll it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from gui.language import later, local, tr
from gui.wording.log import headline, roll_name
from gui.wording.numbers import BANDS, band_ranges, modifier_list
from rules.combat.attack.blow import body_damage
from rules.combat.attack.plan import Plan
from rules.combat.orders.prospects import Prospect, prospects
from rules.combat.shields.bands import Band
from rules.core.facts import Named
from rules.core.sums import Part, Sum
from rules.derived.scene import Scene
from rules.dice.roll import Ask, Faces
from rules.state.encounter import Side
from rules.state.question import WantedRoll

_MOST_FOES = 4
_COMMENTS = {"damage": later("damage"), "run": later("run"), "soak": later("soak")}


@dataclass(frozen=True, slots=True)
class ToRoll:
    dice: tuple[int, ...]
    comment: str
    aces: bool = True


@dataclass(frozen=True, slots=True)
class Prompt:
    head: str
    notes: Sequence[str] = ()
    rolls: Sequence[ToRoll] = ()


def prompts_of(scene: Scene, called: Callable[[Named], Named]) -> Iterator[Prompt]:
    """A question that waits comes first, and one whom it holds up is asked for nothing else."""
    campaign = scene.campaign
    for question in (it for it in campaign.questions.values() if it.encounter == scene.encounter.id):
        step = question.step
        what = headline(step.about.with_figures(lambda named: called(campaign.as_called_now(named))))
        yield asked_for(step, what)
    to_act = {it.id: called(campaign.characters[it.id].named).name for it in scene.yet_to_act}
    if to_act:
        yield Prompt(tr("To post next: {names}", names=", ".join(to_act.values())))
    for who, name in to_act.items():
        if scene.figure(who).side is Side.PARTY and not campaign.question_holding(who):
            yield _turn_of(scene, who, name, called)


def asked_for(step: WantedRoll, what: str) -> Prompt:
    notes = [_modified(step.ask, step.ask.modifiers.parts)] if step.ask.modifiers.parts else []
    return Prompt(tr("Awaited: {what}", what=what), notes, to_roll(step.ask, step.begun))


def _turn_of(scene: Scene, who: str, name: str, called: Callable[[Named], Named]) -> Prompt:
    figure, character = scene.figure(who), scene.campaign.characters[who]
    notes, rolls = list[str](), list[ToRoll]()
    if figure.hits and character.bennies and not scene.has_begun(who):
        notes.append(tr("Wounds waiting: {number}. A Benny buys a roll to soak a hit.", number=figure.pending))
        rolls += to_roll(scene.ask(who, "soak", "vigor"))
    if character.shaken and not scene.has_begun(who):
        notes.append(tr("Shaken: a Spirit roll comes before any action."))
        rolls += to_roll(scene.ask(who, "spirit", "spirit"))
    found = prospects(scene, who)[:_MOST_FOES]
    if not found:
        return Prompt(f"{name} ({figure.cell})", [*notes, tr("No foe is within reach.")], rolls)
    plan = found[0].plan
    shared = [part for part in plan.ask.modifiers.parts if all(part in it.plan.ask.modifiers.parts for it in found)]
    notes.append(f"{local(plan.blow.name)} — {_modified(plan.ask, shared)}")
    notes += (_prospect(it, called(scene.campaign.characters[it.plan.target].named), shared) for it in found)
    return Prompt(f"{name} ({figure.cell})", notes, [*rolls, *_attack_rolls(scene, plan)])


def _modified(ask: Ask, parts: Sequence[Part]) -> str:
    return ", ".join(filter(None, (roll_name(ask), modifier_list(Sum(tuple(parts))))))


def _prospect(prospect: Prospect, foe: Named, shared: Sequence[Part]) -> str:
    plan = prospect.plan
    ranges = band_ranges(plan.bands, raises=not plan.caught)
    bands = ", ".join(
        f"{tr(BANDS[Band.SHIELD if plan.caught and it is Band.BODY else it])} {span}" for it, span in ranges
    )
    own = modifier_list(Sum(tuple(part for part in plan.ask.modifiers.parts if part not in shared)))
    name = tr("{foe}, from {cell}", foe=foe.name, cell=str(prospect.walks_to)) if prospect.walks_to else foe.name
    return f"{name}: {bands}" + f"; {own}" * bool(own)


def _attack_rolls(scene: Scene, plan: Plan) -> list[ToRoll]:
    damage, _ = body_damage(scene, plan.blow, scene.figure(plan.target))
    return [*to_roll(plan.ask), *to_roll(damage), ToRoll((plan.blow.raise_die,), tr("raise"))]


def to_roll(ask: Ask, begun: Faces = ()) -> list[ToRoll]:
    """Only the dice that have not been thrown yet. A forum has no Wild Die, so that has a line of its own."""
    kind = ask.name.partition("-")[0]
    comment = tr(_COMMENTS[kind]) if kind in _COMMENTS else roll_name(ask)
    left = [None if faces else sides for sides, faces in zip_longest(ask.dice, begun)]
    wild = left.pop() if ask.wild_die else None
    rolls = ToRoll(tuple(filter(None, left)), comment, ask.aces), ToRoll((wild,) if wild else (), tr("wild"))
    return [roll for roll in rolls if roll.dice]
