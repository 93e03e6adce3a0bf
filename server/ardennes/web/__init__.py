"""Starlette routes, the websocket endpoint and the Jinja2 pages."""
