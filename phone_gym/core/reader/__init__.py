"""The one reader: an accessibility tree in, a `Screen` out."""

from phone_gym.core.reader.layers import BANNER
from phone_gym.core.reader.page import has_overlaps, read_screen

__all__ = ["BANNER", "has_overlaps", "read_screen"]
