"""A file as people really save it gives the same game as a clean one."""

import csv
import io
import re
from pathlib import Path

import pytest

from ardennes.content.library import load_scenario

EXAMPLE = Path(__file__).parents[2] / "docs/examples"
ALL_FILES = ("scenario.toml", "units.csv", "map.toml", "charts.toml")
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def resaved(text, change=lambda rows: rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(change(list(csv.reader(text.splitlines()))))
    return out.getvalue()


def cells(change, *, but=()):
    def edit(rows):
        kept = [name in but for name in rows[0]]
        return [[c if k else change(c) for c, k in zip(row, kept, strict=True)] for row in rows]

    return lambda text: resaved(text, edit)


SHEETS = {
    "semicolons": lambda text: resaved(text, delimiter=";"),
    "tabs": lambda text: resaved(text, delimiter="\t"),
    "sep line": lambda text: "sep=;\n" + resaved(text, delimiter=";"),
    "all quoted": lambda text: resaved(text, quoting=csv.QUOTE_ALL),
    "title": lambda text: "Order of battle; draft 2,,,\n\n" + text,
    "empty rows": lambda text: text.replace("\n", "\n,,,\n\n"),
    "headings": lambda text: text.replace("\n", "\nMore units,,\n# checked,yes\n", 1),
    "totals": lambda text: text + "Total,,,,,,,7,1,16,15\n,US total,,,,,,5\n",
    "empty columns": lambda t: resaved(
        t, lambda rows: [["", *r[:3], "", *r[3:], ""] for r in rows]
    ),
    "column order": lambda text: resaved(text, lambda rows: [row[::-1] for row in rows]),
    "extra column": lambda text: resaved(text, lambda rows: [[*row, "Corps"] for row in rows]),
    "short rows": lambda text: re.sub(r",+\n", "\n", text),
    "upper case": cells(str.upper, but=("name", "label")),
    "spaces": cells(lambda cell: " " + cell.replace(" ", "\xa0 ") + "\xa0"),
    "terminal colours": cells(lambda cell: f"\x1b[1;31m{cell}\x1b[0m" if cell else cell),
    "decimals": cells(lambda c: f"{int(c)}.0" if c.isdigit() else c, but=("label",)),
    "exponents": cells(lambda c: f"{c}E+00" if len(c) == 1 else c, but=("label",)),
    "american": lambda text: text.replace("armour", "armor").replace("defence", "defense"),
    "spaced headers": lambda text: text.replace("attack_pr", "Attack PR"),
}


@pytest.mark.parametrize("save", SHEETS.values(), ids=SHEETS)
def test_a_sheet_gives_the_same_scenario_however_it_was_saved(files, clean, save):
    files.write("units.csv", save(files.text("units.csv")))
    assert (files.load().scenario, files.warnings) == (clean.scenario, [])


def test_so_does_the_documented_example(tmp_path):
    expected = load_scenario(EXAMPLE / "scenario.toml").scenario
    assert (expected.id, len(expected.deployments)) == ("wiltz", 8)
    toml, sheet = ((EXAMPLE / f"scenario.{kind}").read_text("utf-8") for kind in ("toml", "csv"))
    (tmp_path / "scenario.toml").write_text(toml, "utf-8-sig", newline="\r\n")
    for name, save in SHEETS.items():
        (tmp_path / "scenario.csv").write_bytes(save(sheet).encode("cp1252"))
        assert load_scenario(tmp_path / "scenario.toml").scenario == expected, name


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encodings_and_line_ends_make_no_difference(files, clean, encoding, line_end):
    for name in ALL_FILES:
        files.write(name, files.text(name).replace("\n", line_end), encoding)
    setup = files.load()
    assert (setup.scenario, setup.map, setup.charts) == (clean.scenario, clean.map, clean.charts)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("summary", ["é", "ÉÈÀÇ éèàçù äöüß " * 99 + ".", "•…™" * 99, "½ × ° §"])
def test_text_that_looks_like_no_language_is_still_read_as_written(files, encoding, summary):
    text = files.text("scenario.toml").replace("A bridge, and a café beside it.", summary)
    for padding in ("", "\n"):  # only an even number of bytes can be taken for UTF-16
        files.write("scenario.toml", text + padding, encoding)
        assert files.load().scenario.summary == summary


def test_a_places_name_will_do_for_a_hex(files, clean):
    places = [("Trois-Ponts", "0403"), ("St. Vith", "0103"), ("Hill 400", "0603"), ("Spa", "0809")]
    listed = "".join(f'{{ name = "{name}", hex = "{hex_}" }}, ' for name, hex_ in places)
    files.edit("map.toml", "places = [", f"places = [{listed}")
    files.edit("map.toml", '["0303", "0302"', '["Bütgen", "0302"')
    typed = {"0303": "BUTGEN", "0403": "Trois-Ponts", "0103": "st vith", "0603": "Hill 400"}
    for name in ("scenario.toml", "units.csv"):
        text = files.text(name).replace("0809", "Spa")
        files.write(name, re.sub("|".join(typed), lambda found: typed[found[0]], text))
    setup = files.load()
    assert (setup.scenario, setup.map.roads) == (clean.scenario, clean.map.roads)

    files.edit("map.toml", "places = [", 'places = [{ name = "Spa", hex = "0808" }, ')
    cause = "'Spa' could be 0808 or 0809; write the hex"
    assert files.problems() == [f"scenario.toml, line 11: window: {cause}"]


TOML = {
    "upper-case keys": (r"\w+(?= =)|^\[[\w.]+\]", lambda match: match[0].upper()),
    "upper-case choices": (r'"(us|german|clear|snow|primary|town|forced)"', lambda m: m[0].upper()),
    "lower-case results": (r'"(A1|EX)"', lambda match: match[0].lower()),
    "hexes as numbers": (r'"0(\d{3})"', r"\1"),
    "hexes without quotes": (r'"(0\d{3})"', r"\1"),
    "hexsides turned round": (r'"0(\d{3})-0(\d{3})"', r'"\2 - \1"'),
    "numbers in quotes": (r"= (-?\d+)(?=[,\n ])", r'= "\1"'),
    "stray spaces": (r'"([^"\n]+)"', '" \\1\xa0"'),
    "non-breaking spaces": (" ", "\xa0"),
    "capital True": ("true", "True"),
    "american": ("colour", "color"),
    "toml dates": (r'"([\d-]+) am"', r"\1"),
    "file names from Windows": (r'"(\w+)\.(csv|toml)"', lambda m: f"'.\\{m[1].title()}.{m[2]}'"),
}


@pytest.mark.parametrize(("pattern", "typed"), TOML.values(), ids=TOML)
def test_toml_gives_the_same_game_however_it_was_typed(files, clean, pattern, typed):
    changes = 0
    for name in ("scenario.toml", "map.toml", "charts.toml"):
        text, count = re.subn(pattern, typed, files.text(name), flags=re.MULTILINE)
        files.write(name, text)
        changes += count
    setup = files.load()
    assert changes
    assert (setup.scenario, setup.map, setup.charts) == (clean.scenario, clean.map, clean.charts)


@pytest.mark.parametrize(
    "turn",
    [
        "31 Dec PM",
        "Dec 31 1944 pm",
        '"Sunday, December 31st, 1944, afternoon"',
        "31/12/1944 pm",
        "12/31/44 P.M.",
        "31.12.1944 pm",
        "31-Dec-44 PM",
        "1944/12/31pm",
        "pm 31 déc.",
    ],
)
def test_a_turn_may_be_spelt_in_many_ways(files, clean, turn):
    files.edit("units.csv", "1944-12-31 pm", turn)
    assert files.load().scenario == clean.scenario


@pytest.mark.parametrize("turn", ["1 Jan", "1/1/45", "1945-01-01 00:00:00", "1/1/1945 12:00 AM"])
def test_a_day_alone_means_its_morning(files, turn):
    files.edit("units.csv", "1944-12-31 pm", turn)
    assert files.load().deployments["relief"].arrives == 3


def test_a_date_that_could_be_two_days_is_refused(files):
    files.edit("units.csv", "1944-12-31 pm", "01/02/1945")
    cause = "'01/02/1945' could be 1 Feb or 2 Jan; name the month"
    assert files.problems() == [f"units.csv, row 4: unit 'relief': arrives: {cause}"]


@pytest.mark.parametrize(
    "label", ["12-Feb", "Feb-12", "02. Dez", "2/12/2026", "02/12/26", "2026-02-12", "46065"]
)
def test_a_label_that_a_spreadsheet_turned_into_a_date_is_refused(files, label):
    files.edit("units.csv", ",2/12,", f",{label},")
    (problem,) = files.problems()
    assert problem.startswith(f"units.csv, row 2: unit 'foot': label: {label!r}")
    assert "format the column as text" in problem


@pytest.mark.parametrize("label", ["1/506", "A/1/12", "1/2/116", "TF-12", "2 Mar", "1128"])
def test_a_label_that_only_resembles_a_date_is_kept(files, label):
    files.edit("units.csv", ",2/12,", f",{label},")
    assert files.load().deployments["foot"].counter.label == label
