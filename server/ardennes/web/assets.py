"""Where the pages' files are: inside the package once installed, or beside it in a checkout."""

from pathlib import Path

import ardennes


def asset(name: str) -> Path:
    package = Path(ardennes.__file__).parent
    return package / name if (package / name).exists() else package.parents[1] / name
