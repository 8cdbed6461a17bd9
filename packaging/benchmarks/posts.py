"""Draft a page of 30 posts in a new process, as after the app's start. Prints the seconds of each part."""

from pathlib import Path
from time import perf_counter

from models.exchange.fights.reader import fight_from
from models.exchange.fights.replay import played_out
from rules.dice.sources import AppDice
from rules.state.campaign import Campaign

POSTS = 30
_FIGURES = Path(__file__).parents[2] / "tests" / "cases" / "figures"
_POST = """Хельги {number} player{number}
14.03.2026 21:{number:02}
  =
{story}
— Передай привет Хель!
Хельги шагает на {cell} и рубит Скарпвиндом Налётчика {number}.
Результаты бросков:
1) 1D8E100: *11 # Драка
2) 1D6E100: 2 # дикий
3) 2D8E100: (5 + 4) = 9 # урон
"""


def main() -> None:
    fighters, page = dict[str, dict[str, str]](), ""
    # Each post has thirty words of the Russian guide for a thought, so that the dictionary is asked for new ones.
    guide = (Path(__file__).parents[2] / "resources" / "guide" / "ru.md").read_text("utf-8")
    words = [word for word in guide.split() if word.isalpha() and word.endswith(("и", "а", "о", "е", "й", "м", "ы"))]
    for number in range(1, POSTS + 1):
        column, row = "CGKOSW"[number % 6], 5 * ((number - 1) // 6) + 1
        hero = {"like": "helgi.toml", "name": f"Хельги {number}", "side": "party", "at": f"{column}{row + 3}"}
        foe = {"like": "raider.toml", "name": f"Налётчик {number}", "side": "foes", "at": f"{column}{row}"}
        fighters |= {f"h{number}": hero, f"r{number}": foe}
        story = f"«{' '.join(words[30 * number - 30 : 30 * number])}», — думает он, и снег скрипит под ногами."
        page += _POST.format(number=number, story=story, cell=f"{column}{row + 1}")
    table = {"fighters": fighters, "steps": [{"do": "initiative", "first": "party"}]}
    scene, _ = played_out(fight_from(table, _FIGURES / "page.toml", Campaign()))
    begun = perf_counter()
    from models.exchange.posts.drafts.reader import drafts

    drafts("Хельги 1 идёт", scene, AppDice())
    loaded = perf_counter()
    found = drafts(page, scene, AppDice())
    print(loaded - begun, perf_counter() - loaded)
    assert sum(bool(draft.outcomes) for draft in found) == POSTS


if __name__ == "__main__":
    main()
