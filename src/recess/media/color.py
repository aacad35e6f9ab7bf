"""Arithmetic on "#rrggbb" colours."""

from functools import lru_cache


def channels(color: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(color[1:7])
    return red, green, blue


@lru_cache(maxsize=256)
def mix(color: str, other: str, share: float) -> str:
    """`color` with that share of `other` stirred in."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def luminance(color: str) -> float:
    """How bright it looks, from 0 to 1, as WCAG defines it."""
    shares = (channel / 255 for channel in channels(color))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(color: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    dark, light = sorted((luminance(color), luminance(other)))
    return (light + 0.05) / (dark + 0.05)
