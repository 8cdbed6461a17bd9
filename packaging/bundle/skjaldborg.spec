# The bundle's recipe, for Linux, Windows and macOS. `python3 packaging/dev.py bundle` runs it.
import re
import sys
import tomllib
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

sys.path.insert(0, SPECPATH)
from notices import write_notices

ROOT = Path(SPECPATH).parents[1]
ICON = ROOT / "build" / "icons" / f"skjaldborg.{'icns' if sys.platform == 'darwin' else 'ico'}"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
UNWANTED = re.compile(
    r"""direct_url\.json$                                  # it names the build's folder
    | /translations/qt(?!base_(ru|en)\.)                   # Qt's words in other languages
    | /imageformats/(lib)?q(pdf|tga|tiff|wbmp)\. | opengl32sw\.dll$
    | /plugins/(generic|egldeviceintegrations)/ | /platforms/libq(eglfs|linuxfb|minimalegl|vkkhrdisplay|vnc)\.
    | Qt6?(EglFS\w*|Network|Pdf)\b | virtualkeyboard       # for other devices, or unused
    | (^|/)(ucrtbase|api-ms-win-[\w-]+)\.dll$  # Windows 10 has its own
    """,
    re.VERBOSE | re.IGNORECASE,
)

# Screens and stored steps are loaded by name, which PyInstaller cannot follow.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("gui", "models", "rules")
    for path in (ROOT / package).rglob("*.py")
]
data = [
    (path, path.parent.relative_to(ROOT))
    for path in (*(ROOT / "resources").rglob("*"), *(ROOT / "models" / "upgrades" / "migrations").glob("*.py"))
    if path.is_file() and path.suffix not in (".pyc", ".ts")
]
data += collect_data_files("pymorphy3_dicts_ru")
analysis = Analysis(
    [ROOT / "gui" / "__main__.py"],
    pathex=[ROOT],
    datas=[*data, *copy_metadata("skjaldborg")],
    hiddenimports=modules,
    excludes=["tkinter", "mypy", "pytest", "hypothesis", "setuptools", "rich", "pygments", "PySide6.QtNetwork"],
)
analysis.datas, analysis.binaries = (
    [it for it in found if not UNWANTED.search(Path(it[0]).as_posix())] for found in (analysis.datas, analysis.binaries)
)
shipped = (*analysis.scripts, *analysis.pure, *analysis.binaries, *analysis.datas)
sources = [Path(source) for _, source, kind in shipped if kind != "SYMLINK" and source not in (None, "-")]
notices = write_notices(sources, ROOT / "build" / "licences")
analysis.datas += [(str(Path("resources", "licences", it.name)), str(it), "DATA") for it in notices]
archive = PYZ(analysis.pure)


def program(name, *, console):
    icon = None if sys.platform == "linux" else str(ICON)
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("skjaldborg", console=sys.platform == "linux")]
if sys.platform == "win32":  # there a program with a window has no console
    programs.append(program("skjaldborg-cli", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="skjaldborg", upx=False)

if sys.platform == "darwin":
    KIND = "app.skjaldborg.campaign"
    BUNDLE(
        folder,
        name="Skjaldborg.app",
        icon=str(ICON),
        bundle_identifier="app.skjaldborg",
        version=VERSION,
        info_plist={
            "LSMinimumSystemVersion": "14.0",  # as Qt's wheel is tagged
            "CFBundleLocalizations": ["ru", "en"],
            "CFBundleDocumentTypes": [{"CFBundleTypeRole": "Editor", "LSHandlerRank": "Owner", "LSItemContentTypes": [KIND]}],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": KIND,
                    "UTTypeDescription": "Skjaldborg campaign",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["skjald"]},
                }
            ],
        },
    )
