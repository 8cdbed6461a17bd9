"""Bytes to text, and HTML to text."""

from pathlib import Path
from random import Random

import pytest

from models.errors import FileError
from models.exchange.loose_json import Loose
from models.exchange.text import read_text, toml_of
from rules.core.facts import phrase

ENGLISH = "# A raider of the northern shore, with an axe and a shield.\n" * 50
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
NAMES = [
    *((name, "cp1251") for name in ("Орм", "Ян", "Пётр", "Ульф Рыжий", "Ragna «Её»", "к8", "Opм Рыжий", "a\\nЯ")),
    *((name, "cp1252") for name in ("Björn", "Hrólfr", "Þórdís Þórðardóttir", "Åsa", "Æsa", "Örn", "Áli á Á", "Zoë")),
    *((name, encoding) for name in ("Bob", "Ян", "Åsa ᚠᚢᚦ") for encoding in UNICODE),
]


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "file").write_bytes(data)
        return read_text(tmp_path / "file")

    return read


@pytest.mark.parametrize("around", ["", ENGLISH], ids=["alone", "among English"])
@pytest.mark.parametrize("end", ["", "\n"])
@pytest.mark.parametrize(("name", "encoding"), NAMES)
def test_one_name_is_enough_to_tell_the_encoding(read, name, encoding, end, around):
    text = f'{around}name = "{name}"{end}{around}'
    assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", UNICODE[:3])
def test_an_empty_file_has_no_text(read, encoding):
    assert read("".encode(encoding)) == ""


@pytest.mark.parametrize("stray", [b"\xff", b"\x97", b"\xd0", b"\xa0 "])
@pytest.mark.parametrize("name", ["Гроа", "Ингвар Эйрикссон", "Björn"])
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8", "\r"), ("utf-8-sig", "\r\n")])
def test_utf_8_with_a_stray_byte_is_refused_with_its_line(read, stray, name, encoding, newline):
    with pytest.raises(FileError) as refused:
        read(f'name = "{name}"{newline}xp = 5{newline}'.encode(encoding) + stray + b"# a note")
    assert refused.value.why == phrase("broken-utf-8", line=3)


def test_utf_8_with_a_line_pasted_from_a_code_page_is_refused(read):
    with pytest.raises(FileError) as refused:
        read('name = "Орм"\n'.encode() + 'notes = "Хромает на левую ногу"'.encode("cp1251"))
    assert refused.value.why == phrase("broken-utf-8", line=2)


@pytest.mark.parametrize(
    "data",
    [
        b"\0" * 64,
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1",
        b'name = "Orm"\n\0',
        'name = "Орм"'.encode("utf-16")[:-1],
        *(Random(size).randbytes(size) for size in (2000, 2001, 100_000)),
    ],
    ids=len,
)
def test_binary_files_are_not_text(read, data):
    with pytest.raises(FileError) as refused:
        read(data)
    assert refused.value.why == phrase("not-text")


@pytest.mark.parametrize(
    "text",
    [
        "[fighters.orm]\nxp = 1\n[fighters.asa]\n[fighters.orm.skills]\n[fighters.bo]",
        "fighters.orm.xp = 1\nfighters.asa.xp = 1\nfighters.orm.side = 'foes'\nfighters.bo.xp = 1",
    ],
)
def test_fighters_keep_the_order_of_the_file(text):
    assert list(toml_of(text, Path("fight.toml"))["fighters"]) == ["orm", "asa", "bo"]


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("<p>Lame &amp; <b>proud</b></p><p>Old<br/>and grey</p>", "Lame & proud\nOld\nand grey"),
        ("Plain\n\nparagraphs", "Plain\n\nparagraphs"),
        ("Owns<ul><li>an axe<li>a boat</ul>", "Owns\nan axe\na boat"),
        ("<table><tr><td>Axe</td><td>d6</td></tr><tr><td>Bow</td></tr></table>", "Axe d6\nBow"),
        ('<a title="a > b">Orm</a><!-- <b>secret</b> -->', "Orm"),
        ("<style>p { color: red }</style>Orm<script>if (a < b) go()</script> Red", "Orm Red"),
        ("Vigor < 4, Strength > 6, &lt;b&gt;", "Vigor < 4, Strength > 6, <b>"),
        ("<p>Flees at</p>hp<half, R&D", "Flees at\nhp<half, R&D"),
        ("<![odd]> Orm", "<![odd]> Orm"),
        (5, ""),
    ],
)
def test_html_becomes_plain_text(marked, plain):
    assert Loose(marked).prose == plain
