"""A game as a chain of log entries: giving an order, taking one back, and replaying the log."""
