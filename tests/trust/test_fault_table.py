import re
from pathlib import Path

from ardennes.hosting import limits

TESTS = Path(__file__).parents[1]
PAGE = (TESTS.parent / "docs" / "trust.md").read_text()


def test_every_kind_of_fault_in_the_docs_names_a_test_that_exists():
    rows = re.findall(r"^\| ([^|]+) \| `(\S+\.py)` \| `(test_\w+)` \|$", PAGE, re.MULTILINE)
    assert len({kind for kind, _, _ in rows}) >= 24
    assert not [row for row in rows if f"def {row[2]}(" not in (TESTS / row[1]).read_text()]


def test_the_docs_state_the_limits_that_the_server_has():
    stated = re.findall(r"^\| `(\w+)` \| ([\d,]+) \w", PAGE, re.MULTILINE)
    assert {name: int(figure.replace(",", "")) for name, figure in stated} == limits.DEFAULTS
