"""Everything that is kept in Redis, and the Redis that keeps it."""
