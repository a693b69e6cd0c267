"""The rules of Hap & White, a game by ISamEI. No Django, clock, I/O or global randomness."""
