"""Adding characters, fights and maps to a campaign. It is played in memory first, so an import is all or nothing."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from models.campaign_file import CampaignFile, new_campaign
from models.disk import drafted
from models.errors import FileError
from models.exchange.any_file import CampaignExport, FightTable, Found, read_any
from models.exchange.characters.arrival import Arrival
from models.exchange.fights.reader import fight_from
from models.exchange.fights.replay import play_step
from models.exchange.maps.uvtt import BattleMap
from models.exchange.text import shown_name
from rules.catalogue.catalogue import Catalogue
from rules.combat.setup.encounters import AdmitEncounter
from rules.core.options import Options
from rules.derived.problems import problems_of
from rules.derived.profiles import profile_of
from rules.dice.sources import AppDice
from rules.engine.entry import Outcome
from rules.engine.play import perform
from rules.engine.steps import Step
from rules.events.rulings import Imported
from rules.rulebook.edits import SetOption
from rules.sheet.revision.comparison import is_about, link_of
from rules.sheet.revision.taking import AdmitSent, Revise
from rules.sheet.roster import Admit
from rules.state.campaign import Campaign


@dataclass
class Import:
    campaign: Campaign
    outcomes: list[Outcome] = field(default_factory=list)
    pictures: list[bytes] = field(default_factory=list)
    flagged: bool = False  # a hero has problems, or a step was refused
    taken: list[tuple[Found, Catalogue]] = field(default_factory=list)  # each with the catalogue that it met
    revised: list[tuple[Campaign, Revise]] = field(default_factory=list)  # likewise

    def take(self, found: Found) -> "Import":
        self.taken.append((found, self.campaign.catalogue))
        match found:
            case Arrival():
                self._do(AdmitSent(found.newcomer, found.postmark) if found.postmark else Admit(found.newcomer))
                self.pictures.append(found.portrait)
                self.flagged |= bool(problems_of(profile_of(self.campaign, list(self.campaign.characters)[-1])))
            case BattleMap():
                self._do(AdmitEncounter(found.encounter))
                self.pictures.append(found.picture)
            case FightTable():
                self._add_fight(found.table, found.path)
            case CampaignExport():
                raise FileError(found.path, "whole-campaign")
        return self

    def revise(self, command: Revise, portrait: bytes) -> "Import":
        self.revised.append((self.campaign, command))
        self._do(command)
        self.pictures.append(portrait)
        self.flagged |= bool(problems_of(profile_of(self.campaign, command.who)))
        return self

    def add(self, paths: Iterable[Path]) -> "Import":
        for path in paths:
            for found in read_any(path, self.campaign.catalogue):
                if isinstance(found, Arrival) and (who := self._sent_about(found)):
                    self.revise(Revise(who, found.newcomer, found.postmark), found.portrait)
                else:
                    self.take(found)
        return self

    def _sent_about(self, arrival: Arrival) -> str | None:
        campaign, postmark = self.campaign, arrival.postmark
        return next(
            (who for who in campaign.characters if postmark and is_about(link_of(campaign, who), postmark)), None
        )

    def _do(self, command: Step) -> None:
        self._keep([perform(self.campaign, command, AppDice())])

    def _keep(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            self.outcomes.append(outcome)
            self.campaign = outcome.campaign

    def _add_fight(self, table: dict[str, Any], path: Path) -> None:
        """It is played under its own options. Only a campaign with nobody in it yet keeps them."""
        own = self.campaign.options if self.campaign.characters else None
        fight = fight_from(table, path, self.campaign)
        self.taken += [(it, self.campaign.catalogue) for it in fight.stat_blocks]
        for command in fight.set_up:
            self._do(command)
        self._set_options(fight.campaign.options)
        first = len(self.outcomes)
        for step in fight.steps:
            played = play_step(self.campaign, fight.encounter, step, [it.entry.post for it in self.outcomes[first:]])
            self._keep(played.outcomes)
            self.flagged |= bool(played.refusal)
        self._set_options(own or self.campaign.options)

    def _set_options(self, options: Options) -> None:
        for option, value in options.unlike(self.campaign.options).items():
            self._do(SetOption(option, value))


def import_files(path: Path, sources: list[Path], doubt: Callable[[list[str]], object] = list) -> Import:
    """Into the campaign at `path`, which is made if there is none."""
    if path.exists():
        with closing(CampaignFile(path)) as file:
            brought = Import(file.campaign).add(sources)
            file.commit(brought.outcomes, brought.pictures, import_title(sources))
        return brought
    empty = new_campaign(shown_name(path.with_suffix("")))
    brought, first = Import(empty), read_any(sources[0], empty.catalogue)
    if isinstance(first[0], CampaignExport) and len(sources) == len(first) == 1:
        from models.exchange.campaign_json import create_from_json  # only now, since it loads SQLModel

        create_from_json(first[0], path, doubt).close()
        return brought
    for found in first:
        brought.take(found)
    brought.add(sources[1:])
    with drafted(path) as draft:
        draft.unlink()
        with closing(CampaignFile.create(draft, empty)) as file:
            file.commit(brought.outcomes, brought.pictures, import_title(sources))
    return brought


def import_title(sources: Iterable[Path]) -> Imported:
    return Imported(name=", ".join(map(shown_name, sources)))
