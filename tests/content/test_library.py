"""A folder of players' files, and the commands that list and check them."""

import json

from typer.testing import CliRunner

from ardennes.cli.main import app
from ardennes.content.library import DATA, load_scenarios, standard_charts


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_every_built_in_file_is_sound():
    paths = [DATA / "charts.toml", *DATA.glob("maps/*.toml"), *DATA.glob("scenarios/*.toml")]
    result = run("check", *paths)
    assert result.exit_code == 0, result.output
    assert not result.stderr
    assert result.output.count(": sound: ") == len(paths) > 2


def test_a_folders_scenarios_are_offered_in_order_and_share_their_maps(files, caplog):
    twin = files.text("scenario.toml").replace("valley", "twin").replace("The Valley", "A twin")
    files.write("twin.TOML", twin)
    setups = load_scenarios(files.folder)
    assert str(files.folder) not in caplog.text  # its map and charts are no scenarios
    seventh = [id_ for id_, setup in setups.items() if setup.scenario.order == 7]
    assert seventh == ["twin", "bastogne", "valley"]  # a tie goes by title
    orders = [setup.scenario.order for setup in setups.values()]
    assert orders == sorted(orders)
    assert len({id(setup.map) for setup in setups.values()}) == 2


def test_bad_files_are_logged_and_left_out(files, caplog):
    files.write("broken.toml", "id = ")
    files.write("clash.toml", files.text("scenario.toml").replace('"valley"', '"bastogne"'))
    files.write("standard/charts.toml", "[stacking]\nlimit = 0")
    (files.folder / "folder.toml").mkdir()
    setups = load_scenarios(files.folder)
    assert (setups["bastogne"].scenario.title, "valley" in setups) == ("Bastogne", True)
    assert setups["bastogne"].charts is standard_charts()
    assert "broken.toml, line 1: not valid TOML" in caplog.text
    assert "clash.toml, line 3: id: 'bastogne' is already used" in caplog.text
    assert "charts.toml, line 2: stacking.limit" in caplog.text
    assert "folder.toml: there is no such file" in caplog.text


def test_a_missing_folder_leaves_the_built_in_scenarios(tmp_path, caplog):
    assert "bastogne" in load_scenarios(tmp_path / "gone")
    assert "gone: the folder cannot be read" in caplog.text


def test_a_standard_folder_replaces_the_charts_and_map_of_built_in_scenarios(files):
    theatre = (DATA / "maps/ardennes.toml").read_text(encoding="utf-8")
    files.write("standard/map.toml", theatre.replace('title = "The Ardennes"', 'title = "Mine"'))
    files.write("standard/charts.toml", "[bridges]\ndemolition = 2")
    setups = load_scenarios(files.folder)
    assert (setups["bastogne"].map.title, setups["valley"].map.title) == ("Mine", "A valley")
    assert setups["bastogne"].charts.bridges.demolition == 2
    assert setups["valley"].charts.bridges.demolition == 2


def test_check_sums_up_each_kind_of_sound_file(files):
    result = run("check", *sorted(files.folder.iterdir()))
    assert result.exit_code == 0
    assert [line.split(": sound: ")[1] for line in result.output.splitlines()] == [
        "charts for assault, days, movement, stacking, supply, weather",
        "map 'A valley', 9 by 9 hexes",
        "scenario 'valley', 8 turns, 4 units, 72 hexes",
        "order of battle, 4 units; check its scenario for formations, hexes and supply",
    ]


def test_check_goes_on_to_the_last_file_and_then_fails(files):
    files.edit("units.csv", "1944-12-31 pm", "[/soon]")
    result = run("check", *(files.folder / name for name in ("units.csv", "gone.toml", "map.toml")))
    sheet, missing, sound, total = result.output.splitlines()
    assert "row 4: unit 'relief': arrives: '[/soon]' is not a date" in sheet
    assert missing.endswith("gone.toml: there is no such file")
    assert (": sound: " in sound, total, result.exit_code) == (True, "2 problems", 1)


def test_check_takes_a_whole_folder(files):
    files.write("shopping.toml", "eggs = 6")
    result = run("check", files.folder)
    assert result.exit_code == 1
    assert "shopping.toml: is not a scenario, a map or a set of charts" in result.output


def test_scenarios_lists_sizes_as_json(files):
    rows = json.loads(run("scenarios", "--json", "--content", files.folder).stdout)
    assert {"id": "valley", "title": "The Valley", "turns": 8, "units": 4, "hexes": 72} in rows


def test_a_title_is_listed_as_plain_text(files):
    files.edit("scenario.toml", "The Valley", r"[/b]:cat:\u001b[2J\u001b]0;x\u0007")
    listing = run("scenarios", "--content", files.folder).stdout
    assert "[/b]:cat: ]0;x " in listing
    assert "\x1b" not in listing


def test_check_reads_the_date_on_which_a_lone_sheets_unit_withdraws(files):
    header, first, *_ = (files.folder / "units.csv").read_text().splitlines()
    files.write("units.csv", f"{header},withdraws\n{first},whenever")
    assert "withdraws: 'whenever' is not a date" in run("check", files.folder / "units.csv").output
