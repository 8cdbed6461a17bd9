"""Finding out whether Qt can open a window, before it aborts for want of a display or a library.

Standard library only: the set-up script uses it too. For the same reason its advice is in both languages at once.
"""

import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

_QT_PARTS = ("lib/libQt6Gui.so.6", "lib/libQt6Widgets.so.6")
_X11_PLUGIN = "plugins/platforms/libqxcb.so"
_WAYLAND_PLUGIN = "plugins/platforms/libqwayland.so"
# Debian's name is the library's and its version run together, but for these.
_IRREGULAR = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
    "libGLdispatch.so.0": "libglvnd0",
    "libbrotlidec.so.1": "libbrotli1",
    "libbrotlicommon.so.1": "libbrotli1",
    "libbz2.so.1.0": "libbz2-1.0",
}


def debian_package(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return _IRREGULAR.get(library) or name.replace("_", "-") + "-" * name[-1].isdigit() + version


def missing_libraries(qt: Path, environment: dict[str, str] | None = None, plugin: str = _X11_PLUGIN) -> list[str]:
    """The shared libraries that the Qt in this folder needs for a window, and the system lacks."""
    import subprocess  # only when something is wrong

    parts = [str(qt / part) for part in (*_QT_PARTS, plugin) if (qt / part).exists()]
    try:
        listing = subprocess.run(["ldd", *parts], capture_output=True, text=True, env=environment, check=False).stdout
    except OSError:
        return []
    return sorted(set(re.findall(r"(\S+) => not found", listing)))


def _qt_folder() -> Path:
    spec = find_spec("PySide6")
    return Path(spec.origin).parent / "Qt" if spec and spec.origin else Path()


def _install_advice(libraries: list[str]) -> str:
    packages = " ".join(sorted(set(map(debian_package, libraries))))
    return (
        f"skjaldborg: Qt needs system libraries that are missing / Qt не хватает библиотек: {', '.join(libraries)}\n"
        f"On Debian or Ubuntu, run / В Debian и Ubuntu выполните:\n    sudo apt-get install {packages}"
    )


def missing_libraries_advice(import_error: str) -> str | None:
    """What to do about a failed import of Qt, if a missing library is its cause."""
    named = re.match(r"(\S+\.so[.\d]*): cannot open shared object", import_error)
    return _install_advice(missing_libraries(_qt_folder()) or [named[1]]) if named else None


def display_advice() -> str | None:
    """Why no window can open here and what to do, or None if one can."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if sys.platform != "linux" or (platform and not platform.startswith(("xcb", "wayland"))):
        return None
    qt = _qt_folder()
    if platform != "xcb" and _wayland_is_there() and _loads(qt / _WAYLAND_PLUGIN):
        return None
    display = os.environ.get("DISPLAY")
    if display and not _loads(qt / _X11_PLUGIN) and (missing := missing_libraries(qt)):
        return _install_advice(missing)
    if display and _x_answers():
        return None
    return (
        f"skjaldborg: there is no display to open a window on (DISPLAY={display or ''}).\n"
        "Start it from a desktop, over `ssh -X`, or under `xvfb-run`. `check`, `replay` and `sheet` need no display.\n"
        "Нет экрана для окна. Запустите программу с рабочего стола, через `ssh -X` или `xvfb-run`."
    )


def _wayland_is_there() -> bool:
    socket = os.environ.get("WAYLAND_DISPLAY")
    return bool(socket and Path(os.environ.get("XDG_RUNTIME_DIR", "/"), socket).exists())


def _loads(library: Path) -> bool:
    try:
        ctypes.CDLL(str(library), os.RTLD_LAZY)
    except OSError:
        return False
    return True


def _x_answers() -> bool:
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # let Qt find out
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    if failed:
        xcb.xcb_disconnect(connection)
    # A good connection stays open: an X server resets when its last client leaves, and would then turn Qt away.
    return not failed
