"""A fight's record as the steps of its file."""

from collections.abc import Iterable, Iterator

from models.codec import Data, dump
from models.exchange.fight_steps.actions import OF_THE_MANNER
from rules.campaign import Campaign
from rules.character.arms import FISTS
from rules.character.character import Item
from rules.character.condition import AwardBenny, SetCondition
from rules.character.fate import FaceFate
from rules.dice.roll import Offer, Roll
from rules.dice.sources import RollKey
from rules.fight.attack import Attack
from rules.fight.bennies import Declare, Settle, Unshake, Withdraw
from rules.fight.casting import Cast
from rules.fight.contests import Contend
from rules.fight.deeds import FinishOff, Frighten, GiveBenny, Stabilise, TakeAim
from rules.fight.hands import Draw, Drop, PickUp
from rules.fight.manner import COVER, Manner
from rules.fight.move import Move, MoveTogether, Run
from rules.fight.prepare import Arrange, Paint, RemoveFigure, SetLight
from rules.fight.rounds import EndPhase, FinishFight, RollInitiative
from rules.fight.shields import Hook, Pull
from rules.fight.stances import Adopt
from rules.fight.turn import BeginTurn, BeginTurns, EndTurn
from rules.play import Answer, Entry
from rules.rerolls import AGAIN
from rules.steps import Step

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


def steps_of(entries: Iterable[Entry], *campaigns: Campaign) -> list[Data] | None:
    """None if one of them has no step. An answer's dice go to the step that asked for them."""
    names = {FISTS: "fists", **{item.id: item.name or item.gear for campaign in campaigns for item in _items(campaign)}}
    steps: list[Data] = []
    asked_by: dict[RollKey, Data] = {}
    for entry in entries:
        if not entry.command:
            continue
        if isinstance(entry.command, Answer):
            step = asked_by.get(entry.answers or ("", ""))
            if step is not None and entry.answers and entry.command.decline and entry.answers[1] == "attack":
                step.setdefault("pass", []).append(entry.answers[0])
        elif (step := _step(entry.command, names)) is not None:
            steps.append(step)
        if step is None:
            return None
        if entry.overruled:
            step["overrule"] = True
        for roll in (event.roll for event in entry.events if event.roll):
            _note(step, roll)
        asked_by.update(dict.fromkeys(entry.asked, step))
    return steps


def _items(campaign: Campaign) -> Iterator[Item]:
    lying = (it.item for encounter in campaign.encounters.values() for it in encounter.ground)
    for item in (*lying, *(item for character in campaign.characters.values() for item in character.items)):
        yield from (item, *item.stuck)


def _note(step: Data, roll: Roll) -> None:
    roller, name = roll.ask.key
    faces = [face for die in roll.faces for face in die]
    step.setdefault("dice" if faces else "totals", {}).setdefault(roller, {}).setdefault(name, []).extend(
        faces or [roll.bare]
    )
    if roll.ask.offer is Offer.BENNY:
        if step.get("who") == roller and name.endswith(AGAIN) and step["do"] != "fate":
            step.setdefault("reroll", []).append(name.removesuffix(AGAIN))
        else:
            step.setdefault("spend", {}).setdefault(roller, []).append(name)


def _step(command: Step, names: dict[int, str]) -> Data | None:
    keys = dump(command, exclude={"encounter", "manner"}, brief=True)
    keys |= {key: names.get(keys[key], "") for key in ("weapon", "item") if key in keys}
    keys |= _manner(getattr(command, "manner", Manner()))
    match command:
        case Move(path=path):
            return {"do": "move", **keys, "path": list(map(str, path))}
        case MoveTogether(group=group, offset=offset):
            return {"do": "move-together", "who": list(group), "east": offset.x, "south": offset.y}
        case Run():
            return {"do": "move", **keys, "run": True}
        case Contend() | Adopt():
            return {"do": keys.pop("kind", None) or keys.pop("stance"), **keys}
        case Cast(targets=targets, at=at):
            placed = {"way": keys.pop("working", 0) + 1, "target": keys.pop("targets", targets)} | (
                {"at": str(at)} if at else {}
            )
            return {"do": "cast", **{key: value for key, value in keys.items() if key not in OF_THE_MANNER}, **placed}
        case Arrange(cell=cell):
            keys.pop("cell", None)
            return {"do": "arrange", **keys, **({"at": str(cell)} if cell else {})}
        case Paint(cells=cells, ground=ground):
            return {"do": "paint", "cells": list(map(str, cells)), "ground": ground}
        case Withdraw(index=index):
            return {"do": "withdraw", "who": command.who, "number": index + 1, "used": command.used}
        case FaceFate(fallen=fallen):
            return {"do": "fate", "who": list(fallen)}
    return {"do": _PLAIN[type(command)], **keys} if type(command) in _PLAIN else None


def _manner(manner: Manner) -> Data:
    keys = dump(manner, exclude={"added", "switched_off", "cover"}, brief=True)
    if cover := next((name for name, cover in COVER.items() if cover == manner.cover), None):
        keys["cover"] = cover
    modifier = sum(part.value for part in manner.added)
    return keys | ({"modifier": modifier} if modifier else {})
