"""Readers who wait for events. They wait on the event loop, holding no thread and no database connection."""
