"""Entries of the saga, or a person or place, as a forum post."""

from collections.abc import Sequence

from gui.posts.post import Post
from gui.posts.story import Story
from gui.wording.saga_text import heading_of, subject_heading, told_lines
from rules.state.campaign import Campaign
from rules.state.saga import SagaEntry, Subject


def saga_post(campaign: Campaign, entries: Sequence[SagaEntry]) -> Post:
    """The secret ones are left out."""
    public = [it for it in entries if not it.secret]
    bodies = [(*it.text.splitlines(), *told_lines(campaign, it)) for it in public]
    headings = [heading_of(campaign, it) for it in public]
    if len(public) == 1:
        return Post(headings[0], Story(bodies[0]))
    lines = tuple(line for heading, body in zip(headings, bodies, strict=True) for line in ("", heading, *body))
    return Post(campaign.name, Story(lines, headings=frozenset(headings)))


def subject_post(subject: Subject) -> Post:
    return Post(subject_heading(subject), Story(tuple(subject.text.splitlines())))
