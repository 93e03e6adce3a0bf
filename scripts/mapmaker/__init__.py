"""Derives the theatre map from open geographic data and the history in facts/."""
