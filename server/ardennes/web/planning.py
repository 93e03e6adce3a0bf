"""Previews that need more than a selection."""

from starlette.routing import Route

ROUTES: list[Route] = []
