"""A hazard, a casting or a rest as a post."""

from collections.abc import Iterable

from gui.posts.post import Post
from gui.posts.story import Story, dice_lines
from gui.wording.log import lines_of
from gui.wording.saga.dates import date_text
from rules.saga.latest import about_the_party
from rules.state.campaign import Campaign
from rules.state.event import Event


def happening_post(campaign: Campaign, events: Iterable[Event]) -> Post:
    told = about_the_party(campaign, events)
    story = Story(tuple(line.head for line in lines_of(told)), tuple(dice_lines(told)))
    return Post(date_text(campaign, campaign.hour), story)
