"""Benchmarks of the running service. `python -m benchmarks` runs them."""
