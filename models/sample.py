"""The sample campaign: four heroes, some raiders, the saga so far, and a fight ready on a shore."""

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
from rules.saga.entries import WriteInSaga
from rules.saga.subjects import SetSubject
from rules.sheet.roster import Admit
from rules.state.campaign import Campaign
from rules.state.encounter import Encounter
from rules.state.saga import SagaEntry, Subject

_SHORE = "shore"


def sample_campaign(language: str, seed: int) -> tuple[Campaign, list[bytes]]:
    """The campaign, and the pictures that it refers to."""
    path = ROOT / "sample" / "campaign.toml"
    sample, picture = bilingual_toml(path, language), path.with_name("shore.svg").read_bytes()
    fight = sample["fight"]
    shore = Encounter(_SHORE, fight["name"], Terrain(tuple(fight["map"].split())), blob_hash(picture))
    campaign = Campaign(sample["name"], seed, encounters={_SHORE: shore})
    foes = ready_foes(language, campaign.catalogue)
    heroes = {
        who: newcomer_from(CharacterShape.model_validate(keys), path, campaign.catalogue)
        for who, keys in sample["heroes"].items()
    }
    commands: list[Step] = [Admit(hero, who) for who, hero in heroes.items()]
    commands += [Admit(foes[who], who) for who in sample["foes"]]
    commands += [PlaceFigure(_SHORE, who, Cell.parse(cell), Facing(facing)) for who, cell, facing in fight["figures"]]
    commands += [SetSubject(load(Subject, {"id": 0, **keys})) for keys in sample["subjects"]]
    commands += [WriteInSaga(SagaEntry(0, 0, **keys)) for keys in sample["saga"]]
    for command in commands:
        campaign = perform(campaign, command, AppDice()).campaign
    return campaign, [picture]
