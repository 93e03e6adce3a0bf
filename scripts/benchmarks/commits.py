"""Another commit, taken from the repository's history, to be measured beside this one.

It runs on the libraries that are installed now, so only our own code differs.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks import recording
from benchmarks.machine import CACHE, Figures, say

FIRST_RELEASE = "029386e"
ROOT = Path(__file__).parents[2]


class Commit(NamedTuple):
    name: str
    folder: Path

    @property
    def variables(self) -> dict[str, str]:
        """What makes Python run its code, and its benchmarks keep their files apart."""
        code = os.pathsep.join(str(self.folder / part) for part in ("server", "scripts", "tests"))
        return {"PYTHONPATH": code, "XDG_CACHE_HOME": str(self.folder / "cache")}

    def python(self, *arguments: str, given: str = "") -> str:
        command, environment = [sys.executable, "-P", *arguments], os.environ | self.variables
        return subprocess.check_output(command, env=environment, input=given, text=True)

    def measure(self, part: str) -> Figures:
        """By its own benchmarks, on the games of edition 1."""
        flag, flags = f"--{part.replace('_', '-')}", self.python("-m", "benchmarks", "-h").split()
        if flag not in flags:
            say(f"{self.name} has no such part.")
            return {}
        if "--edition" in flags:
            answer = self.python("-m", "benchmarks", "--json", flag, "--edition=1")
        else:
            self._hand_over_recordings()
            answer = self.python("-m", "benchmarks", "--json", flag)
        return dict(json.loads(answer)[part])

    def _hand_over_recordings(self) -> None:
        """The first release looks for them in its cache, and would otherwise play them again."""
        folder = self.folder / "cache" / "ardennes" / "bench"
        folder.mkdir(parents=True, exist_ok=True)
        for scenario in recording.SCENARIOS:
            (folder / f"{scenario}.json").write_text(json.dumps(_first_edition_orders(scenario)))


@cache
def export(name: str) -> Commit:
    found = _git("rev-parse", "--short", "--verify", "--quiet", f"{name}^{{commit}}")
    if found.returncode:
        raise SystemExit(f"Error: This clone has no commit {name}. If it is shallow, deepen it.")
    name = found.stdout.decode().strip()
    folder = CACHE / "commits" / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        unfinished = Path(tempfile.mkdtemp(dir=folder.parent))
        subprocess.run(
            ["tar", "-x", "-C", unfinished], input=_git("archive", name).stdout, check=True
        )
        unfinished.rename(folder)
    return Commit(name, folder)


def plant(
    redis_url: str, scenario: str, places: Sequence[int], cookies: dict[str, str]
) -> list[str]:
    """A game for each place in a recording, saved by the first release: any commit opens those."""
    orders, planter = _first_edition_orders(scenario), Path(__file__).with_name("first_planter.py")
    given = json.dumps([redis_url, scenario, orders, places, cookies])
    return export(FIRST_RELEASE).python(str(planter), given=given).split()


def _first_edition_orders(scenario: str) -> object:
    return json.loads(recording.read(scenario, 1))["orders"]


def _git(*arguments: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["git", "-C", ROOT, *arguments], stdout=subprocess.PIPE)
