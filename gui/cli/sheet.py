"""`skjaldborg sheet`."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from gui.pictures import picture_from
from gui.printing.pages import pdf_of
from gui.printing.sheet import sheets
from models.errors import FileError
from models.exchange.any_file import read_alone
from models.exchange.text import check_not_source, is_database, write_file
from models.storage.blobs import blob_hash
from rules.derived.problems import problems_of
from rules.derived.profiles import profile_of
from rules.state.character import Role


def print_file(source: Path, output: Path, paper: str) -> bool:
    """Print a character file, or every hero of a campaign. Returns whether any has problems."""
    check_not_source(output, source)
    if is_database(source):
        from models.campaign_file import CampaignFile  # only now, since the database is slow to load

        with closing(CampaignFile(source)) as file:
            campaign, characters = file.campaign, [hero.id for hero in file.campaign.cast(Role.HERO)]
            pictures = {key: file.picture(key) for key in (campaign.characters[who].portrait for who in characters)}
    else:
        campaign, arrival = read_alone(source)
        campaign, characters = replace(campaign, name=campaign.name or "Blóð í snjónum"), list(campaign.characters)
        pictures = {blob_hash(arrival.portrait): arrival.portrait}
    if not characters:
        raise FileError(source, "no-heroes")
    _ = QGuiApplication.instance() or QGuiApplication(["skjaldborg", "-platform", "offscreen"])
    write_file(output, pdf_of(sheets(campaign, characters, lambda key: picture_from(pictures[key])), paper))
    return any(problems_of(profile_of(campaign, who)) for who in characters)
