"""Rule cases: small positions, some orders, and what must follow. See docs/cases.md."""
