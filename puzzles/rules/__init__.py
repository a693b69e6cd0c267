"""Isinglass, a puzzle by karein, as immutable values and pure functions: no Django, clock, I/O or global chance."""
