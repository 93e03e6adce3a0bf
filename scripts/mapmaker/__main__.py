"""The command line behind scripts/build-map."""

import argparse
from pathlib import Path

from mapmaker import facts, survey
from mapmaker.document import as_toml
from mapmaker.theatre import derive

SHIPPED = Path(__file__).parents[2] / "server/ardennes/content/data/maps/ardennes.toml"


def main() -> None:
    parser = argparse.ArgumentParser(prog="build-map", description="Rebuild the theatre map.")
    parser.add_argument("geo_dir", type=Path, help="the source data, as docs/map.md lists it")
    parser.add_argument("--output", type=Path, default=SHIPPED, help="default: the shipped map")
    arguments = parser.parse_args()
    try:
        theatre = derive(survey.read(arguments.geo_dir), facts.read())
        arguments.output.write_text(as_toml(theatre), encoding="utf-8", newline="\n")
    except (OSError, facts.BadFact) as problem:
        parser.exit(1, f"build-map: {problem}\n")
    print(
        f"{arguments.output}: {len(theatre.places)} places, {len(theatre.rivers)} river stretches,"
        f" {len(theatre.bridges)} bridges, {len(theatre.west_wall)} West Wall hexes"
    )


if __name__ == "__main__":
    main()
