"""Pack a Windows bundle into an installer. NSIS does that on any system."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory


def make_installer(bundle: Path, version: str, icon: Path, into: Path) -> Path:
    output = into / f"skjaldborg-{version}-setup.exe"
    with TemporaryDirectory() as folder:
        listing = Path(folder, "files.nsh")
        listing.write_text(_file_macros(bundle), "utf-8")
        given = {"VERSION": version, "ICON": icon, "OUTPUT": output, "FILES": listing}
        defines = [f"-D{name}={value}" for name, value in given.items()]
        script = Path(__file__).with_suffix(".nsi")
        subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script], check=True)
    return output


def _file_macros(bundle: Path) -> str:
    """What to install and what to remove, from one list, so that the uninstaller takes nothing else."""

    def installed(path: Path) -> str:
        return "\\".join(["$INSTDIR", *path.relative_to(bundle).parts])

    paths = sorted(bundle.rglob("*"))
    files, folders = [it for it in paths if it.is_file()], [it for it in paths if it.is_dir()]
    lines = [
        f"!define KILOBYTES {sum(it.stat().st_size for it in files) // 1024}",
        "!macro AddFiles",
        *(f'CreateDirectory "{installed(it)}"' for it in folders),
        *(f'File "/oname={installed(it)}" "{it}"' for it in files),
        "!macroend",
        "!macro RemoveFiles",
        *(f'Delete "{installed(it)}"' for it in files),
        *(f'RMDir "{installed(it)}"' for it in reversed(folders)),
        "!macroend",
    ]
    return "\n".join(lines) + "\n"
