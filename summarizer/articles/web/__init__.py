"""From a link to its bytes, media type and charset, within the address rule."""
