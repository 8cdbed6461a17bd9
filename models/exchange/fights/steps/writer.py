"""A fight's record as the steps of its file."""

from collections.abc import Iterable

from models.exchange.fights.steps.reader import STEPS
from models.storage.codec import Data, dump
from rules.combat.attack.command import Attack
from rules.combat.damage.incapacitation import FaceFate
from rules.combat.magic.casting import Cast
from rules.combat.manoeuvres.aim import TakeAim
from rules.combat.manoeuvres.contests import StartContest
from rules.combat.manoeuvres.finishing_blow import FinishOff
from rules.combat.manoeuvres.frighten import Frighten
from rules.combat.manoeuvres.give_benny import GiveBenny
from rules.combat.manoeuvres.hands import Draw, Drop, PickUp
from rules.combat.manoeuvres.hook import Hook
from rules.combat.manoeuvres.improvise import Improvise
from rules.combat.manoeuvres.pull import Pull
from rules.combat.manoeuvres.stabilise import Stabilise
from rules.combat.manoeuvres.stances import TakeStance
from rules.combat.movement.move import Move, MoveTogether
from rules.combat.movement.run import Run
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.rounds.phases import EndPhase
from rules.combat.setup.encounters import MarkPosted, Paint, SetBorder, SetLight
from rules.combat.setup.placing import Arrange, PlaceFigure, RemoveFigure
from rules.combat.setup.spoils import Loot
from rules.combat.timed import AddEffect, ChangeEffect
from rules.combat.turns.bennies import Declare, Settle, Unshake, Withdraw
from rules.combat.turns.turn import BeginTurn, BeginTurns, EndTurn
from rules.derived.arms import FISTS
from rules.dice.roll import Offer, Roll
from rules.dice.sources import RollKey
from rules.engine.manner import COVER, Manner
from rules.engine.play import Answer
from rules.engine.rerolls import AGAIN
from rules.engine.steps import Step
from rules.history.record import Recorded
from rules.sheet.condition import AwardBenny, SetCondition
from rules.state.campaign import Campaign

# Commands whose fields are the step's keys.
_PLAIN: dict[type[Step], str] = {
    RollInitiative: "initiative",
    EndPhase: "next",
    FinishFight: "finish",
    BeginTurn: "begin",
    BeginTurns: "begin-all",
    Settle: "settle",
    EndTurn: "end-turn",
    Declare: "declare",
    Unshake: "unshake",
    AwardBenny: "award",
    SetCondition: "set",
    SetLight: "light",
    RemoveFigure: "remove",
    Frighten: "frighten",
    GiveBenny: "give-benny",
    TakeAim: "aim",
    FinishOff: "finish-off",
    Stabilise: "stabilise",
    Hook: "hook",
    Pull: "pull",
    Draw: "draw",
    Drop: "drop",
    PickUp: "pick-up",
    Attack: "attack",
}


def steps_of(record: Iterable[Recorded]) -> list[Data] | None:
    """None if an entry has no step. An answer's dice go to the step that asked for them."""
    steps: list[Data] = []
    asked_by: dict[RollKey, Data] = {}
    for recorded in record:
        entry = recorded.entry
        if not entry.command or isinstance(entry.command, MarkPosted):
            continue
        if isinstance(entry.command, Answer):
            step = asked_by.get(entry.answers or ("", ""))
            if step is not None and entry.answers and entry.command.decline and entry.answers[1] == "attack":
                step.setdefault("pass", []).append(entry.answers[0])
        elif (step := _step(entry.command, recorded.before, recorded.after)) is not None:
            steps.append(step)
        if step is None:
            return None
        if entry.overruled:
            step["overrule"] = True
        for roll in (event.roll for event in entry.events if event.roll):
            _note(step, roll)
        asked_by.update(dict.fromkeys(entry.asked, step))
    return steps


def _item_name(campaign: Campaign, item_id: int) -> str:
    if item_id == FISTS:
        return "fists"
    lying = (it.item for encounter in campaign.encounters.values() for it in encounter.ground)
    items = (*lying, *(item for character in campaign.characters.values() for item in character.items))
    return next((it.name or it.gear for item in items for it in (item, *item.stuck) if it.id == item_id), "")


def _note(step: Data, roll: Roll) -> None:
    roller, name = roll.ask.key
    faces = [face for die in roll.faces for face in die]
    step.setdefault("dice" if faces else "totals", {}).setdefault(roller, {}).setdefault(name, []).extend(
        faces or [roll.bare]
    )
    if roll.ask.offer is Offer.BENNY:
        if step.get("who") == roller and name.endswith(AGAIN) and "reroll" in STEPS[step["do"]].model_fields:
            step.setdefault("reroll", []).append(name.removesuffix(AGAIN))
        else:
            step.setdefault("spend", {}).setdefault(roller, []).append(name)


def _step(command: Step, before: Campaign, after: Campaign) -> Data | None:
    keys = dump(command, exclude={"encounter", "manner"}, brief=True)
    keys |= {key: _item_name(before, keys[key]) for key in ("weapon", "item") if key in keys}
    step = {"do": _PLAIN[type(command)], **keys} if type(command) in _PLAIN else _action(command, keys, before)
    step = step or _ruling(command, keys, before, after)
    if step and (manner := getattr(command, "manner", None)):
        # The window sends one manner with every action, and each takes from it only what it can use.
        step |= {key: value for key, value in _manner(manner).items() if key in STEPS[step["do"]].model_fields}
    return step


def _action(command: Step, keys: Data, before: Campaign) -> Data | None:
    match command:
        case Move(path=path):
            return {"do": "move", **keys, "path": list(map(str, path))}
        case MoveTogether(group=group, offset=offset):
            return {"do": "move-together", "who": list(group), "east": offset.x, "south": offset.y}
        case Run():
            return {"do": "move", **keys, "run": True}
        case StartContest() | TakeStance():
            return {"do": keys.pop("kind", None) or keys.pop("stance"), **keys}
        case Cast(at=at):
            placed = {"way": keys.pop("working", 0) + 1, "target": keys.pop("targets", [])}
            return {"do": "cast", **keys, **placed, **({"at": str(at)} if at else {})}
        case Improvise():
            return {"do": "improvise", "size": keys.pop("gear").split("-")[0], **keys}
        case Withdraw(index=index):
            return {"do": "withdraw", "who": command.who, "number": index + 1, "used": command.used}
        case ChangeEffect(who=who, effect=effect, keep_up=keep_up):
            name = next((it.key or it.name.en for it in before.characters[who].timed if it.id == effect), "")
            return {"do": {True: "keep-up", False: "let-lapse", None: "end-effect"}[keep_up], "who": who, "name": name}
    return None


def _ruling(command: Step, keys: Data, before: Campaign, after: Campaign) -> Data | None:
    match command:
        case Arrange(cell=cell):
            keys.pop("cell", None)
            return {"do": "arrange", **keys, **({"at": str(cell)} if cell else {})}
        case PlaceFigure(encounter=encounter):
            *_, figure = after.encounters[encounter].figures.values()
            return {"do": "join", "who": figure.id, "at": str(figure.cell), "facing": figure.facing}
        case Paint(cells=cells, ground=ground):
            return {"do": "paint", "cells": list(map(str, cells)), "ground": ground}
        case SetBorder(start=start, end=end, border=border):
            return {"do": "border", "between": [str(start), str(end)], "border": border}
        case AddEffect(effects=effects):
            modifiers = {str(on): effect.value for effect in effects for on in effect.on}
            return {
                "do": "effect",
                "who": command.who,
                "name": command.name,
                "modifiers": modifiers,
                "rounds": command.rounds,
            }
        case Loot(items=items):
            return {"do": "loot", "who": command.who, "item": [_item_name(before, item) for item in items]}
        case FaceFate(fallen=fallen):
            return {"do": "fate", "who": list(fallen)}
    return None


def _manner(manner: Manner) -> Data:
    keys = dump(manner, exclude={"added", "switched_off", "cover"}, brief=True)
    if cover := next((name for name, cover in COVER.items() if cover == manner.cover), None):
        keys["cover"] = cover
    modifier = sum(part.value for part in manner.added)
    return keys | ({"modifier": modifier} if modifier else {})
