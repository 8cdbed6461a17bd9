"""A figure's conduct and a hero's standing orders, as a fight file has them."""

from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, PlainValidator, ValidationInfo

from models.exchange.fights.steps.base import FigureStep, Names, file_step, names_in
from models.exchange.shapes import Many, Word, plain_word
from models.storage.codec import Data
from rules.combat.setup.conduct import SetConduct
from rules.derived.scene import Scene
from rules.engine.steps import Step
from rules.sheet.edits import SetStandingOrders
from rules.state.campaign import Campaign
from rules.state.character import StandingOrder
from rules.state.encounter import Conduct, Tactic


def _conduct(written: object) -> Conduct:
    word, _, target = str(written).partition(":")
    tactic = next((it for it in Tactic if it == plain_word(word)), None)
    if not tactic or bool(target.strip()) != (tactic is Tactic.GO_FOR):
        raise ValueError("bad-conduct")
    return Conduct(tactic, target.strip())


WrittenConduct = Annotated[Conduct, PlainValidator(_conduct)]
"""`hold`, or with a figure `go-for:helgi`."""


def written_conduct(conduct: Conduct | None) -> str:
    return ":".join(filter(None, (conduct.tactic, conduct.target))) if conduct else ""


def conduct_among(names: Names, conduct: Conduct | None) -> Conduct | None:
    """With the campaign's id for the file's."""
    return replace(conduct, target=names.figure(conduct.target)) if conduct and conduct.target else conduct


def _in_the_fight(conduct: Conduct, info: ValidationInfo) -> Conduct | None:
    return conduct_among(names_in(info), conduct)


@file_step("conduct", writes=SetConduct)
class ConductStep(FigureStep):
    conduct: Annotated[WrittenConduct, AfterValidator(_in_the_fight)] | None = None

    def commands(self, scene: Scene) -> list[Step]:
        return [SetConduct(scene.encounter.id, self.who, self.conduct)]

    @classmethod
    def written(cls, command: SetConduct, before: Campaign, after: Campaign) -> Data:
        conduct = written_conduct(command.conduct)
        return {"do": cls.verb, "who": command.who, **({"conduct": conduct} if conduct else {})}


@file_step("standing-orders", writes=SetStandingOrders)
class StandingOrdersStep(FigureStep):
    orders: Many[Word[StandingOrder]] = []

    def commands(self, scene: Scene) -> list[Step]:
        return [SetStandingOrders(self.who, tuple(self.orders))]
