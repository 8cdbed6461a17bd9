"""Scores the reader of posts against their labels: `python -m tests.posts.judge [FILE_OR_FOLDER...] [-v]`.

right    the label's status and, if it is played, the label's outcome
doubted  unsure of a post that is clear, or is only talk
missed   took an order, or a doubt, for talk
wrong    played something that the label does not
"""

import argparse
from collections import Counter
from pathlib import Path

from models.errors import FileError
from rules.board.cells import Cell, Facing
from tests.posts.corpus import HERE, play, posts_in

VERDICTS = ("right", "doubted", "missed", "wrong")


def read(post):
    step = {"do": "posts", "text": post.text}
    reading = play(post, [{**step, "dice": post.dice}])
    # Another reading than the label's may have no use for the label's dice, and a step is refused for that.
    return play(post, [step]) if reading.refusals and post.dice else reading


def verdict(post, reading):
    """One of `VERDICTS`, and what is amiss."""
    said = f"labelled {post.status}, read as {', '.join(reading.statuses) or 'nothing'}"
    if reading.refusals:
        return "wrong", [f"refused: {', '.join(reading.refusals)}"]
    if "played" in reading.statuses:
        if post.status != "played":
            return "wrong", [said]
        if faults := differences(post, play(post, post.steps), reading):
            return "wrong", faults
    elif faults := _unlike(play(post, []), reading):
        return "wrong", [said, *faults]
    status = next((it for it in ("unsure", "played") if it in reading.statuses), "talk")
    if status == post.status:
        return "right", []
    return "doubted" if status == "unsure" else "missed", [said]


def differences(post, label, reading):
    """Any path is as good as the label's if it draws the same free attacks, which show in the rolls."""
    who = post.steps[-1]["who"]
    allowed = {(who, key) for key in post.open}
    if "at" in post.open and label.fighters[who]["at"] != reading.fighters[who]["at"]:
        allowed |= {(it, "parry") for it in label.fighters}  # one of the two cells may be in a shield wall
    for foe in [step["target"] for step in post.steps if step.get("target", who) != who][-1:]:
        if _faces(label, who, foe) and not _faces(reading, who, foe):
            allowed.discard((who, "facing"))
    return _unlike(label, reading, allowed)


def _faces(ending, who, other):
    here, there = (Cell.parse(ending.fighters[it]["at"]) for it in (who, other))
    return abs(Facing(ending.fighters[who]["facing"]).bearing(here.direction_to(there))) <= 1


def _unlike(label, reading, allowed=()):
    pairs = [("rolls", label.rolls, reading.rolls), ("deeds", label.deeds, reading.deeds)]
    for who, state in label.fighters.items():
        pairs += [
            (f"{who}.{key}", state[key], reading.fighters[who][key]) for key in state if (who, key) not in allowed
        ]
    return [f"{name}: labelled {wanted}, read as {got}" for name, wanted, got in pairs if wanted != got]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("places", nargs="*", type=Path, default=[HERE], metavar="FILE_OR_FOLDER")
    parser.add_argument("-v", "--verbose", action="store_true", help="show each post that is not read rightly")
    arguments, counts = parser.parse_args(), Counter()
    try:
        for post in posts_in(*arguments.places):
            word, faults = verdict(post, read(post))
            counts[word] += 1
            if arguments.verbose and word != "right":
                print(f"== {post.id}: {word}", post.text.rstrip(), sep="\n")
                print(*(f"  ! {line}" for line in (*faults, post.why) if line), sep="\n", end="\n\n")
    except (FileError, OSError) as error:
        parser.exit(2, f"{error!r}\n")
    if not counts:
        parser.exit(2, "No posts there.\n")
    shares = (f"{counts[word]} {word} ({counts[word] / counts.total():.0%})" for word in VERDICTS)
    print(f"{counts.total()} posts: {', '.join(shares)}")


if __name__ == "__main__":
    main()
