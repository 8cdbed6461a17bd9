"""The sample campaign: four heroes and their ship, some raiders, the saga so far, and a fight ready on a shore."""

from dataclasses import replace
from decimal import Decimal

from models.bestiary import bilingual_toml, ready_foes
from models.exchange.characters.reader import CharacterShape, newcomer_from
from models.storage.blobs import blob_hash
from models.storage.codec import load
from resources import ROOT
from rules.board.cells import Cell, Facing
from rules.board.terrain import Terrain
from rules.combat.setup.placing import PlaceFigure
from rules.dice.sources import AppDice
from rules.engine.play import perform
from rules.engine.steps import Step
from rules.saga.days import PassTime
from rules.saga.entering import entered
from rules.saga.entries import WriteInSaga
from rules.saga.journeys import Travel
from rules.saga.subjects import SetSubject
from rules.sheet.named import SetLot
from rules.sheet.roster import Admit
from rules.shop.chest import AdjustChest, SetShip
from rules.state.calendar import Calendar, Date
from rules.state.campaign import Campaign
from rules.state.encounter import Encounter
from rules.state.journey import Journey
from rules.state.saga import SagaEntry, Subject

_SHORE = "shore"
_PAST_SEED = 1  # every copy of the sample has had the same crossing


def sample_campaign(language: str, seed: int) -> tuple[Campaign, list[bytes]]:
    """The campaign, and the pictures that it refers to."""
    path = ROOT / "sample" / "campaign.toml"
    sample, picture = bilingual_toml(path, language), path.with_name("shore.svg").read_bytes()
    fight = sample["fight"]
    shore = Encounter(_SHORE, fight["name"], Terrain(tuple(fight["map"].split())), blob_hash(picture))
    campaign = Campaign(
        sample["name"], _PAST_SEED, encounters={_SHORE: shore}, calendar=Calendar(Date(*sample["began"]))
    )
    foes = ready_foes(language, campaign.catalogue)

    def newcomers(section: str) -> list[Step]:
        shapes = {who: CharacterShape.model_validate(keys) for who, keys in sample[section].items()}
        return [Admit(newcomer_from(shape, path, campaign.catalogue), who) for who, shape in shapes.items()]

    commands = newcomers("heroes")
    commands += [Admit(foes[who], who) for who in sample["foes"]]
    commands += [PlaceFigure(_SHORE, who, Cell.parse(cell), Facing(facing)) for who, cell, facing in fight["figures"]]
    commands += [*newcomers("fled"), *(SetLot(who, "fled") for who in sample["fled"])]
    commands += [SetSubject(load(Subject, {"id": 0, **keys})) for keys in sample["subjects"]]
    commands += [WriteInSaga(SagaEntry(0, 0, **keys)) for keys in sample["saga"]]
    commands += [SetShip(**sample["ship"]), AdjustChest(Decimal(sample["chest"]["amount"]), sample["chest"]["note"])]
    for command in commands:
        campaign = perform(campaign, command, AppDice()).campaign
    for command in (Travel(load(Journey, sample["journey"])), PassTime(sample["hours-of-rest"], rested=True)):
        campaign = entered(campaign, [perform(campaign, command, AppDice())])[-1].campaign
    return replace(campaign, seed=seed, throws={}), [picture]
