import pytest

from tests.gui.driver import GameMaster


@pytest.fixture
def newcomer(qtbot, tmp_path):
    """The app on its first start."""
    gm = GameMaster(qtbot, tmp_path)
    yield gm
    gm.quit()


@pytest.fixture
def gm(newcomer):
    """The app with the sample campaign open."""
    newcomer.click("sample")
    return newcomer
