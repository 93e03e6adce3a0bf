"""The general's tactics: one search that settles where every unit stands, and whom it assaults."""
