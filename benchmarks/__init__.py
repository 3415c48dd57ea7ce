"""Speed and memory, measured on simulated data. Run with `python -m benchmarks`."""
