"""Turns the screen that Xvfb keeps as an XWD file into PNG."""

import struct
import zlib

from .accessible import Box

XWD_HEADER = struct.Struct(">20I")
XWD_COLOUR_BYTES = 12


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def xwd_to_png(xwd: bytes, box: Box) -> bytes:
    """`box` must lie on the screen, whose pixels take 32 bits."""
    header = XWD_HEADER.unpack_from(xwd)
    header_bytes, big_endian, stride, n_colours = header[0], header[7], header[12], header[19]
    channels = (1, 2, 3) if big_endian else (2, 1, 0)

    rows = []
    for y in range(box.y, box.y + box.height):
        start = header_bytes + n_colours * XWD_COLOUR_BYTES + y * stride + box.x * 4
        row = bytearray(1 + 3 * box.width)  # Starts with its filter: none.
        for place, channel in enumerate(channels, 1):
            row[place::3] = xwd[start + channel:start + 4 * box.width:4]
        rows.append(row)

    return (
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", struct.pack(">IIBBBBB", box.width, box.height, 8, 2, 0, 0, 0))
        + _chunk(b"IDAT", zlib.compress(b"".join(rows)))
        + _chunk(b"IEND", b"")
    )
