"""The games' colours, on a terminal whose background may be dark or light."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache

from ruleskit.text.words import COLOURS

_DARKEST, _LIGHTEST = 0.42, 0.55
_GREYISH = 0.2  # of saturation


@cache
def style_of(colour: str) -> str:
    """Black, white and greys are left in the terminal's own colour."""
    if colour not in COLOURS:
        return ""
    hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(COLOURS[colour].paint[1:])))
    if saturation < _GREYISH:
        return ""
    parts = hls_to_rgb(hue, min(max(lightness, _DARKEST), _LIGHTEST), min(saturation, 0.8))
    return "#" + bytes(round(255 * part) for part in parts).hex()
