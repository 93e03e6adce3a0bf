"""Downloading a game's record, and opening one for replay."""

from starlette.routing import Route

ROUTES: list[Route] = []
