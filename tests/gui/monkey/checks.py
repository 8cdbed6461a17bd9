"""What must hold whatever the monkey has done."""

from contextlib import closing
from dataclasses import fields, is_dataclass
from itertools import islice

from models.campaign_file import CampaignFile


def differences(one, other, where=""):
    if one == other:
        return
    if is_dataclass(one) and type(one) is type(other):
        one, other = ({it.name: getattr(value, it.name) for it in fields(value)} for value in (one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            yield from differences(one.get(key), other.get(key), f"{where}.{key}")
    else:
        yield f"{where}: {one!r:.300} and {other!r:.300}"


def same(one, other, fault):
    if one != other:
        raise AssertionError("\n".join([fault, *islice(differences(one, other), 5)]))


def stored_as_shown(path, shown):
    with closing(CampaignFile(path)) as file:
        same(file.campaign, shown, "The stored campaign differs from the window's")
        file.contents()  # checks every sum


def record_ends_at_present(record, campaign, *, just_played):
    """Another screen may have changed its heroes since its last entry, unless that was `just_played`."""
    end, fault = record.entries[-1].after, "The record does not end where the fight stands"
    same(end.encounters[record.encounter], campaign.encounters[record.encounter], fault)
    if just_played:
        same(end.characters, {who: campaign.characters.get(who) for who in end.characters}, fault)
        same(end.questions, {key: campaign.questions.get(key) for key in end.questions}, fault)


def undone(path):
    """The campaign in this file with everything undone. All is then redone."""
    with closing(CampaignFile(path)) as file:
        present, steps = file.campaign, 0
        while file.titles()[0]:
            file.undo()
            steps += 1
        start = file.campaign
        for _ in range(steps):
            file.redo()
        same(file.campaign, present, "Redoing everything does not give back the last campaign")
    stored_as_shown(path, present)
    return start
