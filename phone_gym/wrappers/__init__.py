"""Wrappers. They change no space, and can be stacked in any order."""
