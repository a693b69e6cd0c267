"""Hap & White in a chat channel: what people type, what it does, and what they are told."""
