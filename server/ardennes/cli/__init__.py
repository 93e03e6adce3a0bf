"""The `ardennes` command."""
