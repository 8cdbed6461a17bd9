"""Telling which step a table of the file is."""

from typing import Any

from models.errors import FileError
from models.exchange.fights.steps import actions, magic, rounds, rulings
from models.exchange.fights.steps.base import FileStep, Names
from models.exchange.fights.steps.resume import ResumeStep
from models.exchange.shapes import checking, plain_keys, plain_word
from rules.combat.manoeuvres.contests import Contest
from rules.combat.manoeuvres.stances import Stance

STEPS: dict[str, type[FileStep]] = {
    "initiative": rounds.Initiative,
    "resume": ResumeStep,
    "next": rounds.Next,
    "finish": rounds.Finish,
    "begin": rounds.Begin,
    "begin-all": rounds.BeginAllStep,
    "settle": rounds.SettleStep,
    "end-turn": rounds.EndTurnStep,
    "declare": rounds.DeclareStep,
    "withdraw": rounds.WithdrawStep,
    "unshake": rounds.UnshakeStep,
    "give-benny": rounds.GiveBennyStep,
    "fate": rounds.FateStep,
    "move": actions.MoveStep,
    "move-together": actions.MoveTogetherStep,
    "attack": actions.AttackStep,
    "hook": actions.HookStep,
    "pull": actions.PullStep,
    "improvise": actions.ImproviseStep,
    "test-of-will": actions.WillStep,
    **dict.fromkeys(("draw", "drop", "pick-up"), actions.ItemStep),
    **dict.fromkeys(("aim", "finish-off", "stabilise"), actions.DeedStep),
    **dict.fromkeys(map(str, Contest), actions.ContestStep),
    **dict.fromkeys(map(str, Stance), actions.StanceStep),
    "cast": magic.CastStep,
    "divine": magic.DivineStep,
    "frighten": magic.FrightenStep,
    "effect": magic.EffectStep,
    **dict.fromkeys(("keep-up", "let-lapse", "end-effect"), magic.ChangeEffectStep),
    "award": rulings.AwardStep,
    "set": rulings.SetStep,
    "arrange": rulings.ArrangeStep,
    "join": rulings.JoinStep,
    "remove": rulings.RemoveStep,
    "paint": rulings.PaintStep,
    "border": rulings.BorderStep,
    "loot": rulings.LootStep,
    "light": rulings.LightStep,
}


def read_step(keys: dict[str, Any], number: int, names: Names) -> FileStep:
    with checking(names.path, "steps", str(number)):
        keys = plain_keys(keys)
        if "do" not in keys:
            raise FileError(names.path, "key-missing", key=f"steps.{number}.do")
        do = str(plain_word(keys["do"]))
        if do not in STEPS:
            raise FileError(
                names.path, "bad-choice", key=f"steps.{number}.do", value=repr(do), choices=", ".join(STEPS)
            )
        return STEPS[do].model_validate({**keys, "do": do}, context=names)
