"""The GM's own writing in the saga."""

from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play, less
from rules.engine.steps import Step, Steps, stored_step
from rules.events.saga import SagaEntryDeleted, SagaWritten
from rules.state.campaign import Campaign
from rules.state.saga import SagaEntry


def in_order(campaign: Campaign, *, for_players: bool = False) -> list[SagaEntry]:
    """The earliest first."""
    entries = (it for it in campaign.saga.values() if not (for_players and it.secret))
    return sorted(entries, key=lambda it: (it.hour, it.id))


def with_entry(campaign: Campaign, entry: SagaEntry) -> Campaign:
    """One whose id is 0 is new. Entries have numbers of their own, so that one never changes an item's or a roll's."""
    entry = replace(entry, id=entry.id or max(campaign.saga, default=0) + 1)
    return replace(campaign, saga={**campaign.saga, entry.id: entry})


@stored_step("write-in-saga")
class WriteInSaga(Step):
    entry: SagaEntry

    def run(self, play: Play) -> Steps:
        entry = replace(self.entry, title=" ".join(self.entry.title.split()), text=self.entry.text.strip())
        if entry.id and entry.id not in play.campaign.saga:
            raise Refusal(No.IMPOSSIBLE, "gone")
        if not (entry.title or entry.text or entry.pictures or entry.told):
            raise Refusal(No.IMPOSSIBLE, "empty-entry")
        play.campaign = with_entry(play.campaign, entry)
        play.tell(SagaWritten())
        return ()


@stored_step("write-earlier")
class WriteEarlier(Step):
    """Entries for what was played before the campaign had a saga."""

    entries: tuple[SagaEntry, ...]

    def run(self, play: Play) -> Steps:
        return [WriteInSaga(it) for it in self.entries]


@stored_step("delete-saga-entry")
class DeleteSagaEntry(Step):
    entry: int

    def run(self, play: Play) -> Steps:
        if self.entry not in play.campaign.saga:
            raise Refusal(No.IMPOSSIBLE, "gone")
        play.campaign = replace(play.campaign, saga=less(play.campaign.saga, self.entry))
        play.tell(SagaEntryDeleted())
        return ()
