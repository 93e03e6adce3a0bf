"""The rules, as a page."""

from starlette.routing import Route

ROUTES: list[Route] = []
