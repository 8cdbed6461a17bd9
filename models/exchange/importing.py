"""Adding characters and fights to a campaign. Everything is played in memory first, so an import is all or nothing."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from models.campaign_file import CampaignFile, new_campaign
from models.database import drafted
from models.errors import FileError
from models.exchange.campaign_json import create_from_json, read_export
from models.exchange.character_files import read_characters
from models.exchange.fight_toml import fight_from
from models.exchange.replay import play_step
from models.exchange.text import is_json, read_toml, shown_name
from rules.campaign import Campaign
from rules.catalogue.edits import SetOption
from rules.character.problems import problems_of
from rules.character.roster import Admit, Newcomer
from rules.dice.sources import AppDice
from rules.facts import Phrase, phrase
from rules.options import Options
from rules.play import Outcome, perform
from rules.steps import Step


@dataclass
class Import:
    campaign: Campaign
    outcomes: list[Outcome] = field(default_factory=list)
    pictures: list[bytes] = field(default_factory=list)
    flagged: bool = False  # a hero has problems, or a step was refused

    def add(self, paths: Iterable[Path]) -> "Import":
        for path in paths:
            if table := _fight_table(path):
                self._add_fight(table, path)
            else:
                for newcomer, portrait in read_characters(path, self.campaign.catalogue):
                    self.admit(newcomer, portrait)
        return self

    def _do(self, command: Step) -> None:
        self._keep([perform(self.campaign, command, AppDice())])

    def _keep(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            self.outcomes.append(outcome)
            self.campaign = outcome.campaign

    def admit(self, newcomer: Newcomer, portrait: bytes = b"") -> None:
        self._do(Admit(newcomer))
        self.pictures.append(portrait)
        self.flagged |= bool(problems_of(self.campaign.profile(list(self.campaign.characters)[-1])))

    def _add_fight(self, table: dict[str, Any], path: Path) -> None:
        """It is played under its own options. Only a campaign with nobody in it yet keeps them."""
        own = self.campaign.options if self.campaign.characters else None
        fight = fight_from(table, path, self.campaign)
        for command in fight.set_up:
            self._do(command)
        self._set_options(fight.campaign.options)
        for step in fight.steps:
            played = play_step(self.campaign, fight.encounter, step)
            self._keep(played.outcomes)
            self.flagged |= bool(played.refusal)
        self._set_options(own or self.campaign.options)

    def _set_options(self, options: Options) -> None:
        for option, value in options.unlike(self.campaign.options).items():
            self._do(SetOption(option, value))


def _fight_table(path: Path) -> dict[str, Any] | None:
    try:
        table = read_toml(path)
    except FileError:
        return None  # it may be a stat block; if not, that reader names the fault
    return table if "fighters" in map(str.lower, table) else None


def import_files(path: Path, sources: list[Path]) -> bool:
    """Into the campaign at `path`, which is made if there is none. Returns whether anything was flagged."""
    if whole := [source for source in sources if is_json(source)]:
        if len(sources) > 1 or path.exists():
            read_export(whole[0])  # other JSON has its own message
            raise FileError(whole[0], "whole-campaign")
        create_from_json(whole[0], path).close()
        return False
    if path.exists():
        with closing(CampaignFile(path)) as file:
            brought = Import(file.campaign).add(sources)
            file.commit(brought.outcomes, brought.pictures, import_title(sources))
        return brought.flagged
    empty = new_campaign(shown_name(path.with_suffix("")))
    brought = Import(empty).add(sources)
    with drafted(path) as draft:
        draft.unlink()
        with closing(CampaignFile.create(draft, empty)) as file:
            file.commit(brought.outcomes, brought.pictures, import_title(sources))
    return brought.flagged


def import_title(sources: list[Path]) -> Phrase:
    return phrase("imported", name=", ".join(map(shown_name, sources)))
