from dataclasses import dataclass

import pytest

from rules.core.values import replace


@pytest.fixture(params=[True, False], ids=["slots", "no slots"])
def shield(request):
    @dataclass(frozen=True, slots=request.param)
    class Shield:
        name: str
        damage: int = 0

    return Shield("oak")


def test_replace_changes_a_copy(shield):
    assert replace(shield, damage=3) == type(shield)("oak", 3)
    assert shield.damage == 0


@pytest.mark.parametrize("changes", [{"damge": 3}, {"name": "ash", "damge": 3}])
def test_replace_refuses_a_field_that_does_not_exist(shield, changes):
    with pytest.raises(TypeError, match="damge"):
        replace(shield, **changes)
