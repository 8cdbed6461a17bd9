"""The JSON of `forecast`."""

from models.storage.codec import Data
from rules.forecast.tally import Tally
from rules.state.campaign import Campaign
from rules.state.encounter import Side


def forecast_json(tally: Tally, cast: Campaign) -> Data:
    (encounter,) = cast.encounters.values()
    fighters = {
        who: {"side": figure.side, "falls": tally.falls(who), "loses_shield": tally.loses_shield(who)}
        for who, figure in encounter.figures.items()
    }
    return {
        "runs": tally.runs,
        "party_wins": tally.share(Side.PARTY),
        "foes_win": tally.share(Side.FOES),
        "undecided": tally.share(None),
        "margin": tally.margin,
        "rounds": tally.rounds,
        "fighters": fighters,
    }
