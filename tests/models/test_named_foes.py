"""A named foe is the same from one meeting to the next, and what befell him can be undone and corrected."""

from contextlib import closing
from decimal import Decimal

import pytest

from models.campaign_file import CampaignFile
from models.sample import sample_campaign
from rules.board.cells import Cell
from rules.combat.manoeuvres.hands import Drop
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.setup.conduct import SetConduct
from rules.combat.setup.encounters import DeleteEncounter, NewEncounter
from rules.combat.setup.placing import Arrange, PlaceFigure, RemoveFigure
from rules.combat.setup.spoils import spoils
from rules.core.refusal import Refusal
from rules.derived.scene import Scene
from rules.dice.sources import AppDice
from rules.history.correction import Amendment, correct
from rules.history.today import Today
from rules.saga.sharing import Allotment, ShareSpoils
from rules.saga.subjects import SetSubject
from rules.sheet.condition import Injure, SetCondition
from rules.sheet.named import SetLot, SetNamed, party_of
from rules.sheet.roster import DeleteCharacter
from rules.state.character import Fate, Injury, Lasts, Lot, Role
from rules.state.encounter import Conduct, Side, Tactic
from rules.state.saga import Subject, SubjectKind
from rules.state.ship import Shares
from tests.models.files import do

KETIL = "chieftain"
SHARES = Shares((("ragna", Decimal(1)),), Decimal(1))


@pytest.fixture
def file(tmp_path):
    with closing(CampaignFile.create(tmp_path / "saga.skjald", *sample_campaign("en", 7))) as made:
        do(made, RollInitiative("shore", Side.PARTY), AppDice())
        yield made


def play(file, *commands):
    for command in commands:
        do(file, command, AppDice())


def meet_again(file, who=KETIL):
    play(file, NewEncounter("Hall", 6, 6))
    hall = list(file.campaign.encounters)[-1]
    play(file, PlaceFigure(hall, who, Cell(1, 1)))
    return hall


def amend(file, kind):
    """Take the shore's first command of that kind out of the record."""
    record = file.record("shore")
    number = next(it.number for it in record.entries if isinstance(it.entry.command, kind))
    correction = correct(Today(record, file.campaign), Amendment(removed=frozenset([number])))
    file.commit_correction(correction, correction.told(record))


def test_a_maimed_and_looted_chieftain_comes_back_so(file):
    axe = file.campaign.characters[KETIL].items[0]
    play(
        file,
        SetCondition(KETIL, "wounds", 2),
        SetCondition(KETIL, "bennies", 0),
        Injure(KETIL, Injury("arm", Lasts.FOR_GOOD)),
        FinishFight("shore"),
        SetLot(KETIL, "captive"),
        ShareSpoils(SHARES, "shore", things=(Allotment(axe.id, to="ragna"),)),
        SetLot(KETIL, "spared"),
        DeleteEncounter("shore"),
    )
    hall = meet_again(file)
    ketil = file.campaign.characters[KETIL]
    assert (list(file.campaign.encounters[hall].figures), ketil.lot) == ([KETIL], Lot.SPARED)
    assert (ketil.wounds, len(ketil.injuries), [it.gear for it in ketil.items]) == (2, 1, ["medium-shield", "leather"])
    play(file, RollInitiative(hall, Side.FOES))
    ketil = file.campaign.characters[KETIL]
    assert (ketil.wounds, ketil.bennies, ketil.lot) == (2, 2, None)


def test_a_kind_is_copied_until_one_of_them_is_given_a_name(file):
    raider = file.campaign.cast(Role.COPY)[0].id
    play(file, SetCondition(raider, "fatigue", 1), FinishFight("shore"), SetNamed(raider, name="Skeggi"))
    play(file, DeleteEncounter("shore"), SetNamed(KETIL, unique=False))
    hall = meet_again(file, raider)
    play(file, *(PlaceFigure(hall, who, Cell(at, 3)) for at, who in enumerate(("raider", KETIL, KETIL))))
    placed = [file.campaign.characters[who] for who in file.campaign.encounters[hall].figures]
    assert [(it.name, it.fatigue) for it in placed] == [("Skeggi", 1), ("Raider 1", 0), ("Ketil", 0), ("Ketil 2", 0)]


@pytest.mark.parametrize("last", [FinishFight("shore"), RemoveFigure("shore", KETIL)])
def test_one_who_runs_has_fled(file, last):
    play(file, SetConduct("shore", KETIL, Conduct(Tactic.FLEE)), Arrange("shore", KETIL, hidden=True), last)
    assert file.campaign.characters[KETIL].lot is Lot.FLED


def test_one_who_fought_beside_the_party_is_placed_with_it(file):
    play(file, Arrange("shore", KETIL, side=Side.PARTY), FinishFight("shore"))
    hall = meet_again(file)
    assert (file.campaign.encounters[hall].figures[KETIL].side, party_of(file.campaign)[-1].id) == (Side.PARTY, KETIL)


def test_the_dead_are_placed_only_if_the_gm_insists(file):
    play(file, SetLot(KETIL, "dead"), FinishFight("shore"))
    with pytest.raises(Refusal, match="is-dead") as refused:
        meet_again(file)
    assert refused.value.can_be_overruled
    play(file, SetLot(KETIL, "fled"))
    assert (file.campaign.characters[KETIL].fate, spoils(Scene(file.campaign, "shore"))) == (Fate.STABLE, [])


def test_a_correction_of_an_old_fight_reaches_him_in_a_later_one(file):
    play(file, SetCondition(KETIL, "wounds", 1), FinishFight("shore"))
    hall = meet_again(file)
    play(file, RollInitiative(hall, Side.FOES), SetCondition(KETIL, "wounds", 3))
    before = file.campaign
    amend(file, SetCondition)
    assert (file.campaign.characters[KETIL].wounds, list(file.campaign.encounters[hall].figures)) == (2, [KETIL])
    file.undo()
    assert file.campaign == before


@pytest.mark.parametrize("allotted", [{"to": "ragna"}, {"price": Decimal(50)}, {}], ids=["given", "sold", "stowed"])
def test_a_correction_leaves_a_sharing_as_it_was(file, allotted):
    axe = file.campaign.characters["gunnar"].items[0]
    do(file, Drop("shore", "gunnar", axe.id), overrule=True)
    play(file, FinishFight("shore"))
    play(file, ShareSpoils(SHARES, "shore", Decimal(100), things=(Allotment(axe.id, **allotted),)))
    before = file.campaign
    amend(file, Drop)
    assert (file.campaign.ship, file.campaign.characters) == (before.ship, before.characters)


def test_a_person_of_the_saga_outlasts_his_sheet(file):
    play(file, FinishFight("shore"), SetSubject(Subject(0, SubjectKind.PERSON, "K", character=KETIL)))
    play(file, DeleteCharacter(KETIL))
    assert list(file.campaign.subjects.values())[-1].character == ""
