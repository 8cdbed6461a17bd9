"""Freezes the present format at its release: `python -m tests.models.freeze`. It never writes over a frozen file."""

import sys
from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from gui.cli.main import main
from models.exchange.posts.drafts.reader import drafts
from models.storage.blobs import blob_hash
from models.storage.format import FORMAT_VERSION
from rules.board.cells import Cell
from rules.board.terrain import Border
from rules.catalogue.entries import Effect
from rules.combat.magic.divination import RecordAnswer
from rules.combat.manoeuvres.hands import Drop
from rules.combat.rounds.phases import EndPhase
from rules.combat.setup.conduct import SetConduct
from rules.combat.setup.encounters import NewEncounter, SetBorder, SetLight
from rules.combat.setup.placing import Arrange
from rules.combat.timed import AddEffect
from rules.combat.turns.bennies import Declare
from rules.derived.scene import Scene
from rules.dice.sources import AppDice
from rules.engine.play import Answer, perform
from rules.history.correction import Amendment, correct
from rules.history.posting import KeepWords, MarkPosted
from rules.history.today import Today
from rules.saga.checks.calling import CallCheck
from rules.saga.checks.tasks import BeginTask
from rules.saga.entering import entered
from rules.saga.entries import WriteInSaga
from rules.saga.sharing import Allotment, ShareSpoils, usual_shares
from rules.saga.subjects import SetSubject
from rules.sheet.condition import AwardXp, Injure, SetCondition
from rules.sheet.edits import AllowProblem, Describe, SetPlayer, SetStandingOrders
from rules.sheet.healing import Tend
from rules.sheet.marks import MarkItem
from rules.sheet.named import SetNamed
from rules.shop.trade import Repair
from rules.state.character import Injury, StandingOrder
from rules.state.checks import Stranger, Task, TaskKind
from rules.state.encounter import Conduct, OwnWords, Side, Tactic, Trigger
from rules.state.saga import SagaEntry
from tests.models.files import do, filled
from tests.models.stored_names import stored_names

FROZEN = Path(__file__).with_name("frozen")
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
POST = "Орм zmei\n14.03.2026 21:02\n  =\nУхожу в оборону."


def _between_the_blows(campaign):
    picture, words = blob_hash(PICTURE), OwnWords(("Раунд 1",), ("Раунд 1", "Снег идёт."))
    subject, (divination,) = next(iter(campaign.subjects.values())), campaign.divinations
    sword, shield = campaign.characters["helgi"].items[:2]
    leader, fallen, *_, foe = (it.id for it in campaign.encounters["shore"].figures.values() if it.side is Side.FOES)
    return (
        Describe("orm", "portrait", picture),
        SetPlayer("orm", ("zmei",)),
        SetStandingOrders("orm", (StandingOrder.SOAK,)),
        AllowProblem("orm", "points"),
        AwardXp(2),
        Injure("gunnar", Injury("scar")),
        SetCondition("gunnar", "wounds", 1),
        SetCondition("orm", "power", 2),
        SetCondition("ragna", "shaken", 1),
        Tend("orm", "gunnar", supplies=False),
        MarkItem("helgi", sword.id, ("silver",)),
        Repair("helgi", shield.id, 9),
        SetNamed("raider", unique=True),
        RecordAnswer(divination, "К весне"),
        WriteInSaga(SagaEntry(0, 0, "Камень", "Хакон велел высечь руны.", (picture,), secret=True)),
        SetSubject(replace(subject, other_names=("Старик",), picture=picture)),
        ShareSpoils(usual_shares(campaign), found=Decimal(101), things=(Allotment(gear="axe"),)),
        BeginTask(Task(0, TaskKind.CONFLICT, "Тинг", "ragna", "persuasion", 3, stranger=Stranger("Законник"))),
        CallCheck("persuasion", ("gunnar",), subject=subject.id),
        CallCheck("notice", ("orm",), secret=True, board="shore"),
        NewEncounter("Усадьба", 8, 6),
        SetLight("shore", "dim"),
        SetBorder("shore", Cell(9, 7), Cell(10, 7), Border.DOOR),
        Arrange("shore", foe, hidden=True, prone=True, leader=leader),
        SetCondition(fallen, "out", 1),
        SetConduct("shore", foe, Conduct(Tactic.GO_FOR, "orm")),
        AddEffect("shore", "ragna", "Благословение", (Effect(("parry",), 1),), 3),
        Declare("shore", "ragna", "фишку, если шок", Trigger.UNSHAKE),
        MarkPosted("shore", words),
        KeepWords("shore", words),
    )


def fully_filled(path):
    """`filled`, and then some of all else that is stored: a pasted post, a correction, an undone change."""
    file = filled(path)
    attack = file.record("shore").entries[-1].entry.command
    do(file, Answer(*file.campaign.questions), AppDice())
    while not Scene(file.campaign, "shore").in_phase("orm"):
        do(file, EndPhase("shore"), AppDice())
    (draft,) = drafts(POST, Scene(file.campaign, "shore"), AppDice())
    assert draft.outcomes, draft.reasons
    file.commit(draft.outcomes)
    for command in _between_the_blows(file.campaign):
        outcome = perform(file.campaign, command, AppDice(), overrule=True)
        file.commit(entered(file.campaign, [outcome]), [PICTURE])
    record = file.record("shore")
    dropped = next(it for it in record.entries if isinstance(it.entry.command, Drop))
    correction = correct(Today(record, file.campaign), Amendment(frozenset([dropped.number])))
    file.commit_correction(correction, correction.told(record))
    do(file, dropped.entry.command, overrule=True)
    do(file, replace(attack, who="gunnar"), overrule=True)
    do(file, AwardXp(1))
    file.undo()
    return file


if __name__ == "__main__":
    campaign, export, names = (FROZEN / f"v{FORMAT_VERSION}.{it}" for it in ("skjald", "json", "names.txt"))
    if campaign.exists():
        sys.exit(f"Format {FORMAT_VERSION} is frozen already.")
    with closing(fully_filled(campaign)):
        names.write_text("".join(f"{it}\n" for it in sorted(set(stored_names()))), "utf-8", newline="\n")
    sys.exit(main(["export", str(campaign), "-o", str(export), "--lang", "en"]))
