"""A draft that never was a file is checked all the same, and its problems say where they lie."""

import msgspec
import pytest
from msgspec.structs import replace

from ardennes.content.checking.scenarios import check_scenario
from ardennes.content.drafts.draft import FormationDraft, LaterOrdersDraft, ScenarioDraft
from ardennes.content.library import DATA, load_scenario
from ardennes.rules.model.formations import Echelon, Formation, LaterOrders
from ardennes.rules.terms import Side

BATTALION = {
    "kind": "infantry",
    "size": "battalion",
    "steps": 3,
    "attack": 6,
    "defence": 6,
    "attack_pr": 5,
    "defence_pr": 5,
    "class": "leg",
    "allowance": 6,
    "name": "A",
    "label": "A",
}
DRAFT = msgspec.convert(
    {
        "id": "duel",
        "title": "A duel",
        "window": ["0101", "0809"],
        "first_turn": "31 Dec",
        "last_turn": "1 Jan",
        "formations": [{"name": "Blue", "side": "us"}, {"name": "Red", "side": "german"}],
        "units": [
            BATTALION | {"id": "blue", "side": "us", "formation": "Blue", "hex": "0303"},
            BATTALION | {"id": "red", "side": "german", "formation": "Red", "hex": "0603"},
        ],
        "levels": [{"winner": "draw", "name": "Draw"}],
        "us": {"sources": ["0103"]},
        "german": {"sources": ["0803"]},
    },
    ScenarioDraft,
)
BLUE, RED = DRAFT.units


@pytest.fixture
def check(clean):
    return lambda **changes: check_scenario(replace(DRAFT, **changes), clean.map, clean.charts)


def test_a_sound_draft_gives_a_setup(check):
    setup, problems = check()
    assert (problems.errors, problems.warnings) == ([], [])
    assert (len(setup.scenario.turns), setup.deployments["red"].hex) == (6, "0603")


def test_a_problem_gives_its_keys_its_unit_its_hex_and_what_it_clashes_with(check):
    setup, problems = check(units=(BLUE, replace(RED, hex="0303")), entrenchments=("0505",))
    assert setup is None
    assert [(p.keys, p.unit, p.hex, p.other) for p in problems.errors] == [
        (("entrenchments", 0), None, "0505", None),
        (("units", 1, "hex"), 1, "0303", ("units", 0)),
    ]


def test_a_warning_does_not_withhold_the_setup(check):
    setup, problems = check(units=(BLUE, replace(RED, attack=None)))
    assert setup.counters["red"].attack == 0
    assert [(p.keys, p.hex) for p in problems.warnings] == [(("units", 1, "attack"), "0603")]


@pytest.mark.parametrize(
    ("changes", "keys"),
    [
        ({"window": ("", "0809")}, ("window",)),
        ({"units": ()}, ("units",)),
        ({"units": (BLUE, replace(RED, hex="here"))}, ("units", 1, "hex")),
        ({"blown_bridges": ("?",)}, ("blown_bridges", 0)),
    ],
)
def test_an_unfinished_draft_has_problems_and_raises_nothing(check, changes, keys):
    assert [problem.keys for problem in check(**changes).problems.errors] == [keys]


def us(name, echelon="division", parent="", short=None):
    return FormationDraft(name, Side.US, short, echelon=Echelon(echelon), parent=parent)


def test_formations_form_a_tree_by_their_full_names(check):
    drafts = (us("Blue", parent="viii"), us("VIII Corps", "corps", short="VIII"))
    setup, _ = check(formations=(*drafts, DRAFT.formations[1]))
    assert setup.scenario.formations == (
        Formation("Blue", Side.US, Echelon.DIVISION, "VIII Corps"),
        Formation("VIII Corps", Side.US, Echelon.CORPS),
        Formation("Red", Side.GERMAN),
    )


@pytest.mark.parametrize(
    ("drafts", "keys"),
    [
        ([us("Corps", "corps", "Blue")], (2, "parent")),
        ([us("A", parent="B"), us("B", parent="C"), us("C", parent="B")], (3, "parent")),
        ([us("Blue", "corps", short="Other")], (2,)),
    ],
    ids=["a lower parent", "a loop", "two echelons"],
)
def test_a_fault_in_the_tree_is_reported_once(check, drafts, keys):
    _, problems = check(formations=(*DRAFT.formations, *drafts))
    assert [problem.keys for problem in problems.errors] == [("formations", *keys)]


def test_every_unit_of_the_campaign_is_under_an_army_or_the_british_corps():
    setup = load_scenario(DATA / "scenarios/campaign.toml")
    parents = {formation.name: formation.parent for formation in setup.scenario.formations}

    def top(name):
        return top(parents[name]) if parents[name] else name

    assert {top(counter.formation) for counter in setup.counters.values()} == {
        *("First Army", "Third Army", "British XXX Corps"),
        *("Sixth Panzer Army", "Fifth Panzer Army", "Seventh Army"),
    }


@pytest.mark.parametrize(
    ("orders", "keys"),
    [
        ({"advance": ("9999",)}, ("advance", 0)),
        ({"advance": ("0202",), "hold": ("0303",)}, ("hold",)),
    ],
    ids=["off the map", "both kinds"],
)
def test_a_fault_in_a_formations_orders_is_reported(check, orders, keys):
    _, problems = check(formations=(*DRAFT.formations, FormationDraft("Green", Side.US, **orders)))
    assert [problem.keys for problem in problems.errors] == [("formations", 2, *keys)]


def test_later_orders_are_given_their_turn_and_their_formations_full_name(check):
    formations = (replace(DRAFT.formations[0], short="B"), DRAFT.formations[1])
    orders = LaterOrdersDraft(Side.US, "b", "1 Jan PM", hold=("0303",))
    setup, _ = check(formations=formations, later_orders=(orders,))
    assert setup.scenario.later_orders == (LaterOrders(Side.US, "Blue", 4, hold=("0303",)),)


@pytest.mark.parametrize(
    ("fault", "keys"),
    [
        ({"formation": "Red"}, ("formation",)),
        ({"since": "3 Jan"}, ("from",)),
        ({"hold": ("9999",)}, ("hold", 0)),
        ({"advance": ("0202",)}, ("hold",)),
    ],
    ids=["the enemy's", "after the end", "off the map", "both kinds"],
)
def test_a_fault_in_later_orders_is_reported(check, fault, keys):
    orders = replace(LaterOrdersDraft(Side.US, "Blue", "1 Jan", hold=("0303",)), **fault)
    _, problems = check(later_orders=(orders,))
    assert [problem.keys for problem in problems.errors] == [("later_orders", 0, *keys)]


def test_a_checkpoint_must_be_on_the_map(check):
    _, problems = check(german=replace(DRAFT.german, checkpoints=("9999",)))
    assert [problem.keys for problem in problems.errors] == [("german", "checkpoints", 0)]
