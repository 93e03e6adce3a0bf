"""The benchmarks behind docs/performance.md. They read /proc, and so need Linux."""
