"""Who sees what."""

from random import Random

import pytest

from ardennes.rules.model import hexes
from support.positions import Match, german, us


def sees(origin, target, **keys):
    return "foe" in Match(us("eyes", origin), german("foe", target), **keys).view("us").units


@pytest.mark.parametrize(
    ("keys", "furthest"),
    [
        ({}, 3),
        ({"vantage": ["0301"]}, 5),
        ({"vantage": ["0301"], "weather": ["normal partial"]}, 5),
        ({"vantage": ["0301"], "weather": ["normal overcast"]}, 2),
        ({"vantage": ["0301"], "time": "night"}, 1),
    ],
)
def test_range_depends_on_height_sky_and_night(keys, furthest):
    assert sees("0301", f"03{1 + furthest:02}", **keys)
    assert not sees("0301", f"03{2 + furthest:02}", **keys)


@pytest.mark.parametrize("kind", ["woods", "forest", "town", "city"])
def test_close_terrain_blocks_and_conceals(kind):
    assert not sees("0301", "0303", terrain={kind: ["0302"]})
    assert sees("0301", "0303", terrain={kind: ["0302"]}, vantage=["0301"])
    assert not sees("0301", "0303", terrain={kind: ["0303"]}, vantage=["0301"])
    assert sees("0302", "0303", terrain={kind: ["0303"]})


@pytest.mark.parametrize("kind", ["rough", "village"])
def test_open_terrain_does_neither(kind):
    assert sees("0301", "0303", terrain={kind: ["0302", "0303"]})


@pytest.mark.parametrize("vantage", [["0302"], ["0301", "0302"]])
def test_a_vantage_point_blocks_from_below_and_from_another(vantage):
    assert not sees("0301", "0303", vantage=vantage)


@pytest.mark.parametrize("origin", ["0510", "0610", "0711", "0815"])
def test_a_line_along_a_hexside_is_blocked_only_if_both_hexes_block(origin):
    """Fault: sight along hexsides."""
    near = set(hexes.neighbours(origin))
    flanks = {
        target: sorted(near.intersection(hexes.neighbours(target)))
        for target in hexes.within(origin, 2)
        if hexes.distance(origin, target) == 2
    }
    along_hexsides = {target: pair for target, pair in flanks.items() if len(pair) == 2}
    assert len(along_hexsides) == 6
    for target, pair in along_hexsides.items():
        for one, other in ((origin, target), (target, origin)):
            assert sees(one, other, terrain={"woods": pair[:1]})
            assert sees(one, other, terrain={"woods": pair[1:]})
            assert not sees(one, other, terrain={"woods": pair})


def mirrored(hex_):
    column, row = hexes.column_and_row(hex_)
    return hexes.hex_at(40 - column, row)


def shifted(hex_):
    """One hex to the south-east."""
    column, row = hexes.column_and_row(hex_)
    return hexes.hex_at(column + 1, row + (column % 2 == 0))


@pytest.mark.parametrize("origin", ["2020", "2120"])
def test_every_line_is_the_same_reversed_shifted_and_mirrored(origin):
    """Fault: sight along hexsides."""

    def line(one, other, image=str):
        return [{image(hex_) for hex_ in passed} for passed in hexes.between(one, other)]

    for target in hexes.within(origin, 5):
        assert line(origin, target) == line(target, origin)[::-1]
        for image in (mirrored, shifted):
            assert line(origin, target, image) == line(image(origin), image(target))


@pytest.mark.parametrize("origin", ["2020", "2120", "0102", "0505", "0606", "9494", "9595", "9899"])
def test_a_whole_field_of_view_is_that_of_its_lines_one_by_one(origin):
    grid = [hexes.hex_at(column, row) for column in range(1, 100) for row in range(1, 100)]
    near = [hex_ for hex_ in grid if hexes.distance(origin, hex_) <= 5]
    assert sorted(hexes.within(origin, 5)) == near
    for seed in range(20):
        screens = set(Random(seed).sample(near, len(near) // 3))
        in_line = [h for h in near if not any(map(screens.issuperset, hexes.between(origin, h)))]
        assert sorted(hexes.unscreened(origin, 5, screens)) == in_line
        assert hexes.unpack(hexes.pack(screens)) == sorted(screens)
