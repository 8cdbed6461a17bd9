"""A fight's record as the steps of its file."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from models.exchange.fights.steps.actions import action_written
from models.exchange.fights.steps.base import OTHER_STEPS
from models.exchange.fights.steps.reader import step_kind
from models.storage.codec import Data
from rules.combat.orders.order import CarriesOut, Order
from rules.derived.scene import Scene
from rules.dice.roll import Offer, Roll
from rules.dice.sources import RollKey
from rules.engine.actions import Action, action_of, find_action
from rules.engine.commands import FigureCommand
from rules.engine.entry import Entry
from rules.engine.play import Answer
from rules.engine.rerolls import AGAIN
from rules.engine.steps import Step
from rules.events.rulings import Overruled
from rules.history.posting import AboutThePost
from rules.history.record import Recorded
from rules.sheet.edits import SetPlayer
from rules.state.campaign import Campaign


def steps_of(record: Iterable[Recorded]) -> list[Data] | None:
    """None if an entry has no step. An answer's dice go to the step that asked for them."""
    steps: list[Data] = []
    asked_by: dict[RollKey, Data] = {}
    for recorded in record:
        entry = recorded.entry
        if not entry.command or isinstance(entry.command, AboutThePost | SetPlayer):
            continue
        told = _steps_in(entry, recorded.before, recorded.after, asked_by)
        if told is None:
            return None
        steps += told
    return steps


def _steps_in(entry: Entry, before: Campaign, after: Campaign, asked_by: dict[RollKey, Data]) -> list[Data] | None:
    """Its new steps. An order is written as the plain commands that it came to, some of them after an answer."""
    command, answered = entry.command, entry.answers or ("", "")
    step: Data | None = {}
    if isinstance(command, Answer):
        step = asked_by.get(answered)
        if step and command.decline and answered[1] == "attack":
            step.setdefault("pass", []).append(answered[0])
    elif command and not isinstance(command, Order):
        step = _step(command, before, after)
    if step is None:
        return None
    if entry.overruled:
        step["overrule"] = True
    steps = [step]
    for event in entry.events:
        if isinstance(event, CarriesOut):
            action = action_of(event.command)
            as_before = not any("item" in it or "weapon" in it for it in steps[1:])  # his things have not moved yet
            if as_before and _has_a_likelier_twin(action, event.command, before):
                return None
            steps.append(action_written(action, event.command, before, after))
        elif isinstance(event, Overruled):
            steps[-1]["overrule"] = True
        elif event.roll:
            _note(steps[-1], event.roll)
    for key in entry.asked:  # one who fell to an order's first blow rolls for his life in that step
        asked_by[key] = next((it for it in reversed(steps) if key[0] in (it.get("who"), it.get("target"))), steps[-1])
    return steps[1:] if isinstance(command, Answer | Order) else steps


def _note(step: Data, roll: Roll) -> None:
    roller, name = roll.ask.key
    faces = [face for die in roll.faces for face in die]
    step.setdefault("dice" if faces else "totals", {}).setdefault(roller, {}).setdefault(name, []).extend(
        faces or [roll.bare]
    )
    if roll.ask.offer is Offer.BENNY:
        if step.get("who") == roller and name.endswith(AGAIN) and "reroll" in step_kind(step["do"]).model_fields:
            step.setdefault("reroll", []).append(name.removesuffix(AGAIN))
        else:
            step.setdefault("spend", {}).setdefault(roller, []).append(name)


def _step(command: Step, before: Campaign, after: Campaign) -> Data | None:
    if isinstance(command, FigureCommand) and (action := find_action(command)):
        return None if _has_a_likelier_twin(action, command, before) else action_written(action, command, before, after)
    kind = next((kind for kind in OTHER_STEPS.values() if kind.writes is type(command)), None)
    return kind.written(command, before, after) if kind else None


def _has_a_likelier_twin(action: Action[Any], command: FigureCommand, before: Campaign) -> bool:
    """A file knows an item only by name, and so takes the javelin in his hand for the one in his pack."""
    if not action.item or (item_id := getattr(command, action.item.field)) is None:
        return False
    owner = command.aimed_at[0] if action.item.of_target else command.who
    things = action.item.candidates(Scene(before, command.encounter), owner)
    meant = next((it for it in things if it.id == item_id), None)
    alike = (it for it in things if meant and (it.gear, it.name) == (meant.gear, meant.name))
    return bool(meant) and replace(next(alike), id=item_id) != meant
