"""Perception probes: pages with one word in text and another in a picture. See docs/probes.md."""
