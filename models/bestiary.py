"""The ready foes, written as character files with their texts in both languages."""

from pathlib import Path
from typing import Any

import rtoml

from models.exchange.characters.reader import CharacterShape, newcomer_from
from resources import ROOT
from rules.catalogue.catalogue import Catalogue
from rules.sheet.roster import Newcomer


def _in_language(data: Any, language: str) -> Any:
    if isinstance(data, dict):
        return (
            data[language]
            if data.keys() == {"en", "ru"}
            else {key: _in_language(it, language) for key, it in data.items()}
        )
    return [_in_language(it, language) for it in data] if isinstance(data, list) else data


def bilingual_toml(path: Path, language: str) -> dict[str, Any]:
    return dict(_in_language(rtoml.loads(path.read_text("utf-8")), language))


def ready_foes(language: str, catalogue: Catalogue) -> dict[str, Newcomer]:
    path = ROOT / "catalogue" / "foes.toml"
    shapes = {
        key: CharacterShape.model_validate({"role": "foe", "wild_card": False, **keys})
        for key, keys in bilingual_toml(path, language).items()
    }
    return {key: newcomer_from(shape, path, catalogue) for key, shape in shapes.items()}
