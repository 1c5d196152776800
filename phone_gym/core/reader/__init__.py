"""The one reader: an accessibility tree in, a `Screen` out."""

from phone_gym.core.reader.page import has_overlaps, read_screen

__all__ = ["has_overlaps", "read_screen"]
