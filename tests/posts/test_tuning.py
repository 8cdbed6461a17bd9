"""The reader against the labelled posts that it was tuned on."""

from collections import Counter

from tests.posts.corpus import HERE, posts_in
from tests.posts.judge import read, verdict


def test_no_post_is_played_wrongly_or_missed_and_few_are_doubted():
    verdicts = {post.id: verdict(post, read(post)) for post in posts_in(HERE / "tuning")}
    assert {key: faults for key, (word, faults) in verdicts.items() if word in ("wrong", "missed")} == {}
    assert Counter(word for word, _ in verdicts.values())["right"] >= 0.97 * len(verdicts)
