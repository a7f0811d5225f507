"""The board widget: scripts that draw a ring or a park and report taps, and the art that a page carries for them."""
