"""The reader against the labelled posts."""

from collections import Counter

import pytest

from tests.posts.corpus import HERE, posts_in
from tests.posts.judge import read, verdict


@pytest.mark.parametrize(("folder", "least"), [("tuning", 0.97), ("held-back", 0.85)])
def test_no_post_is_played_wrongly_or_missed_and_few_are_doubted(folder, least):
    verdicts = {post.id: verdict(post, read(post)) for post in posts_in(HERE / folder)}
    assert {key: faults for key, (word, faults) in verdicts.items() if word in ("wrong", "missed")} == {}
    assert Counter(word for word, _ in verdicts.values())["right"] >= least * len(verdicts)
