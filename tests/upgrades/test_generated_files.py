"""The browser's types and the schema of what is stored cannot fall behind the server unnoticed."""

import json
import os
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from msgspec import Struct

from ardennes import formats
from ardennes.formats.versions import Stamp

ROOT = Path(__file__).parents[2]
PROTOCOL, SCHEMA = "static/js/state/protocol.js", "server/ardennes/formats/stored.schema.json"


def generate(root, *flags):
    return subprocess.run(
        [sys.executable, "-m", "generator", "--root", root, *flags],
        env=os.environ | {"PYTHONPATH": str(ROOT / "scripts")},
        capture_output=True,
        text=True,
        check=False,
    )


def test_the_check_rejects_a_stale_file_and_accepts_it_once_regenerated(tmp_path):
    for name in (PROTOCOL, SCHEMA):
        (tmp_path / name).parent.mkdir(parents=True)
        stale = (ROOT / name).read_text(encoding="utf-8").replace("disrupted", "shaken")
        (tmp_path / name).write_text(stale, encoding="utf-8")

    checked = generate(tmp_path, "--check")
    assert checked.returncode == 1
    assert PROTOCOL in checked.stdout
    assert SCHEMA in checked.stdout
    assert "shaken" in (tmp_path / PROTOCOL).read_text(encoding="utf-8")

    assert generate(tmp_path).returncode == 0
    assert generate(tmp_path, "--check").returncode == 0
    assert "[disrupted]" in (tmp_path / PROTOCOL).read_text(encoding="utf-8")


def test_the_schema_has_every_stored_shape():
    modules = [
        import_module(found.name)
        for found in pkgutil.iter_modules(formats.__path__, f"{formats.__name__}.")
    ]
    shapes = {
        name
        for module in modules
        for name, kind in vars(module).items()
        if isinstance(kind, type) and issubclass(kind, Struct)
        if kind.__module__ == module.__name__ and not name.startswith("_")
    }
    described = json.loads((ROOT / SCHEMA).read_text(encoding="utf-8"))["$defs"]
    assert shapes - described.keys() == {Stamp.__name__}  # which is a glance at any of the others
