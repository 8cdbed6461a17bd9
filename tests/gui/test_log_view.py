from copy import deepcopy
from random import Random

from gui.language import set_language
from gui.screens.board.log_view import LogView
from rules.core.facts import Named
from rules.engine.entry import Entry
from rules.events.damage import UnshakenByBenny
from rules.events.turns import InitiativeCalled


def _laid_out(view):
    block, blocks = view.document().firstBlock().next(), []
    while block.isValid():
        blocks.append((block.text(), block.blockFormat().textIndent()))
        block = block.next()
    return blocks


def test_after_any_play_undo_or_correction_it_ends_as_one_laid_out_afresh(qtbot):
    set_language("en")
    chance, log, kept = Random(1), [], LogView()
    qtbot.addWidget(kept)

    def entry():
        who = Named("a", chance.choice(["Helgi", "Ragna", "Ketil"]))
        events = chance.choices([UnshakenByBenny(who=who), InitiativeCalled()], k=chance.randint(1, 3))
        return Entry(events=tuple(events), encounter="shore")

    for _ in range(120):
        at = chance.choice([len(log)] * 3 + [max(0, len(log) - 2), chance.randint(0, len(log))])
        plays_on = at == len(log)
        log[at : at + 2] = [entry() for _ in range(chance.randint(0, 2))]
        log = log if plays_on else deepcopy(log)  # the file reads it anew
        fresh = LogView()
        qtbot.addWidget(fresh)
        for view in (kept, fresh):
            view.show_entries(log[-8:])
        wanted, shown = _laid_out(fresh), _laid_out(kept)
        assert shown[len(shown) - len(wanted) :] == wanted
        assert plays_on or shown == wanted  # while play goes on, older entries stay above
