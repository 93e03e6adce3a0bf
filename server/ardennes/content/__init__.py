"""Charts, maps and scenarios as data, with their loader."""
