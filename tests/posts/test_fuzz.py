"""Seeded mutations of the labelled posts. Set FUZZ_ROUNDS for more."""

import os
from random import Random

import pytest

from gui.wording.drafts import reading_text, reason_text
from models.exchange.posts.drafts.completions import completions
from models.exchange.posts.drafts.draft import Status
from models.exchange.posts.drafts.reader import drafts, typed_order
from models.exchange.posts.orders.phrases import verbs
from rules.dice.sources import AppDice
from rules.engine.at_the_table import AtTheTable
from tests.posts.corpus import HERE, posts_in
from tests.posts.test_wordings import post_by, scene_called, wordings

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "40"))
ODD = [
    "\0",
    "«",
    "»",
    '"',
    " — ",
    "\n",
    "(",
    ")",
    "?",
    ",",
    "ZZ999",
    "A0",
    "к8",
    "9" * 30,
    "İ",
    "ß",
    "²",
    "{x}",
    "<b>",
    "🎲",
]


@pytest.fixture(scope="module")
def texts():
    labelled = [(post.scene, post.text) for post in posts_in(HERE / "tuning")]
    return labelled + [(at, post_by(scene_called(at), who, words, rolls)) for at, who, rolls, words, _ in wordings()]


def mutated(chance, text, others):
    words = text.split(" ")
    stock = [*chance.choice(others)[1].split(), *ODD, *chance.sample(" ".join(verbs().values()).split(), 20)]
    for _ in range(chance.randint(1, 5)):
        at = chance.randrange(len(words))
        words[at : at + chance.randint(0, 1)] = chance.sample(stock, chance.randint(len(words) < 3, 3))
    return " ".join(words)


def check(draft, scene, chance, depth=2):
    assert bool(draft.outcomes) == (draft.status is Status.PLAYED)
    assert bool(draft.reasons) == bool(draft.readings) == (draft.status is Status.UNSURE)
    assert all(0 <= start < end <= len(draft.text) for start, end in draft.spans)
    assert all(map(reason_text, draft.reasons))
    assert all(reading_text(reading.label) for reading in draft.readings)
    assert {command.who for command in draft.commands} <= {draft.who}
    if draft.readings and depth:
        check(chance.choice(draft.readings).draft, scene, chance, depth - 1)


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gets_drafts_that_hold_together(texts, seed):
    chance = Random(seed)
    for _ in range(ROUNDS):
        place, text = chance.choice(texts)
        scene, text = scene_called(place), mutated(chance, text, texts)
        source = chance.choice([AppDice(), AtTheTable(scene.campaign)])
        found = drafts(text, scene, source)
        for draft in found:
            check(draft, scene, chance)
        # What was played is known when it comes again.
        seen = [outcome.entry.post for draft in found for outcome in draft.outcomes]
        for first, again in zip(found, drafts(text, scene, source, seen), strict=True):
            assert again.status is Status.SEEN or not (first.outcomes and first.post.key), text
        line, who = chance.choice(text.split("\n")), chance.choice([*scene.encounter.figures, ""])
        check(typed_order(line, scene, source, who), scene, chance)
        assert all(0 <= it.start < len(line) for it in completions(line, scene, who))
