"""An hour of the campaign as a date."""

from gui.language import tr
from rules.state.campaign import Campaign


def date_text(campaign: Campaign, hour: int) -> str:
    return tr("Day {number}", number=hour // 24 + 1)
