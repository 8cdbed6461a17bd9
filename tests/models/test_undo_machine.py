"""Any order of playing, undoing, redoing and reopening leaves every table as it once was."""

import tempfile
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from models.campaign_file import CampaignFile
from rules.core.refusal import Refusal
from rules.rulebook.edits import SetOption
from rules.runes.inscriptions import Carve
from rules.sheet.roster import DeleteCharacter
from rules.shop.loans import Lend
from rules.shop.trade import Buy
from tests.models.files import do, tables
from tests.random_play import crowded_fight, random_command


class UndoMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.file = CampaignFile.create(Path(self.folder.name, "saga.skjald"), crowded_fight(Random(0)))
        self.states, self.at = [self.state()], 0

    def teardown(self):
        self.file.close()
        self.folder.cleanup()

    def state(self):
        # Blobs are only ever added, since redo needs them.
        return self.file.campaign, tables(self.file.path, but=("journal", "blob"))

    def play(self, command):
        with suppress(Refusal):
            if do(self.file, command).campaign != self.states[self.at][0]:
                self.at += 1
                self.states[self.at :] = [self.state()]

    @rule(seed=st.integers(0, 10**6))
    def fight(self, seed):
        chance = Random(seed)
        for _ in range(6):
            self.play(random_command(self.file.campaign, chance))

    @rule(
        command=st.sampled_from(
            [
                Buy("helgi", "axe", gift=True),
                Lend("helgi", "gunnar", Decimal(1)),
                DeleteCharacter("gunnar"),
                DeleteCharacter("ketil"),
                SetOption("shield_arc", "front"),
                Carve("руны", "Орм"),
            ]
        )
    )
    def elsewhere(self, command):
        self.play(command)

    @rule(times=st.integers(1, 3))
    def undo(self, times):
        for _ in range(times):
            self.file.undo()
        self.at = max(0, self.at - times)

    @rule(times=st.integers(1, 3))
    def redo(self, times):
        for _ in range(times):
            self.file.redo()
        self.at = min(len(self.states) - 1, self.at + times)

    @rule()
    def reopen(self):
        self.file.close()
        self.file = CampaignFile(self.file.path)

    @invariant()
    def every_table_is_as_it_was(self):
        assert self.state() == self.states[self.at]


TestUndo = UndoMachine.TestCase
TestUndo.settings = settings(
    max_examples=8, stateful_step_count=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
