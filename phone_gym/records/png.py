"""Encodes a screenshot as a PNG."""

import struct
import zlib

import numpy as np

from phone_gym.core.device import Pixels

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _RGB = 8, 2


def encode_png(pixels: Pixels) -> bytes:
    """Pillow always searches for each row's best filter.

    On a screen's flat colours that doubles the time, and makes the file no smaller.
    """
    height, width, _ = pixels.shape
    rows = np.pad(pixels.reshape(height, width * 3), ((0, 0), (1, 0)))  # 0 is "no filter"
    header = struct.pack(">IIBBxxx", width, height, _BITS, _RGB)
    data = zlib.compress(rows.tobytes(), level=2)
    return _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", data) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
