"""Ardennes: a Battle of the Bulge hex wargame, played in the browser."""
