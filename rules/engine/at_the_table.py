"""The source of rolls when people play: the app throws for some, and the rest are asked."""

from rules.dice.roll import Ask, Offer, Roll
from rules.dice.sources import Throw
from rules.state.campaign import Campaign
from rules.state.character import Role

_GM_ROLLS = ("initiative", "victim", "luck", "bad-luck", "helm", "injury", "injury-detail")


class Nobody:
    """Answers nothing: for finding out whether a command would be refused."""

    def accepts(self, ask: Ask) -> None:
        return None

    def roll(self, ask: Ask, throw: Throw) -> None:
        return None


class AtTheTable:
    """Follows the campaign's `app_rolls` and `offer_rerolls`. Only a person spends a Benny."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def accepts(self, ask: Ask) -> bool | None:
        if ask.second_try:
            offered = self._campaign.options.offer_rerolls
            wanted = offered == "always" or (offered == "failed" and not ask.after_success)
            return None if wanted else False
        return True if ask.offer is not Offer.BENNY and self._throws_for(ask) else None

    def roll(self, ask: Ask, throw: Throw) -> Roll | None:
        return throw() if self._throws_for(ask) else None

    def _throws_for(self, ask: Ask) -> bool:
        mode = self._campaign.options.app_rolls
        if mode != "foes":
            return mode == "all"
        roller = self._campaign.characters.get(ask.roller)
        return ask.name in _GM_ROLLS or roller is None or roller.role is not Role.HERO
