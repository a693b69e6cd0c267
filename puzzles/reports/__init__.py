"""Positions and turns as JSON. A session keeps the report of its last move, so these sit below the services."""
