"""Measurements that are too slow, or need too much data, for the test run: `python -m benchmarks --help`."""
