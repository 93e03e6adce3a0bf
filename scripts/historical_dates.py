"""Campaigns set beside the real battle. Its dates are model-compiled, and good to a day or so."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from statistics import median_low

from ardennes.bots.chronicle import Chronicle

FIRST_HELD = {
    17: ("Losheimergraben", "Honsfeld", "Schönberg"),
    18: ("Clervaux", "Stavelot", "La Gleize"),
    19: ("Wiltz", "Houffalize"),
    20: ("Noville",),
    21: ("St. Vith", "La Roche"),
    24: ("Rochefort", "Celles", "Manhay"),
    None: ("Monschau", "Elsenborn", "Malmedy", "Bastogne", "Marche", "Dinant", "Liège", "Arlon"),
}
"""The places that the Germans first held on each day of December, and those that they never did."""
OTHER_PLACES = {
    16: ("Manderfeld",),
    17: ("Bleialf", "Büllingen", "Marnach", "Ouren", "Ligneuville"),
    18: ("Hosingen", "Recht", "Troisvierges", "Consthum"),
    19: ("Stoumont", "Longvilly"),
    20: ("Rocherath-Krinkelt", "Diekirch", "Echternach", "Samrée"),
    21: ("Ettelbruck", "Sibret", "Martelange"),
    22: ("Gouvy",),
    23: ("Vielsalm", "Baraque de Fraiture", "St. Hubert"),
    None: (
        *("Bütgenbach", "Spa", "Eupen", "Verviers", "Werbomont", "Huy"),
        *("Ciney", "Givet", "Libramont", "Neufchâteau", "Mersch"),
    ),
}
"""The same for the rest of the front. These dates are less sure."""
CLOSE_ENOUGH = 2
"""Days."""


def table(places: Mapping[int | None, Sequence[str]], games: Sequence[Chronicle]) -> Iterator[str]:
    yield "| Germans first hold | In history | Median game | Earliest | Latest | Never | Fits |"
    yield "| --- | --- | --- | --- | --- | --- | --- |"
    for day, names in places.items():
        real = date(1944, 12, day) if day else date.max
        for place in names:
            yield _row(place, real, [game.first_held.get(place, date.max) for game in games])


def _fits(real: date, days: list[date]) -> bool:
    if real == date.max:
        return 5 * days.count(date.max) >= 4 * len(days)
    return abs((median_low(days) - real).days) <= CLOSE_ENOUGH


def _row(place: str, real: date, days: list[date]) -> str:
    fell = [day for day in days if day != date.max]
    span = (_named(min(fell)), _named(max(fell))) if fell else ("", "")
    never = f"{len(days) - len(fell)} of {len(days)}"
    fits = "yes" if _fits(real, days) else "**no**"
    cells = place, _named(real), _named(median_low(days)), *span, never, fits
    return f"| {' | '.join(cells)} |"


def _named(day: date) -> str:
    return "never" if day == date.max else f"{day.day} {day:%b}"
