"""Pictures for the tools that most kits have."""

from ..art import Art
from ..colours import BAD, INK, css

ARROW = Art(f'<path d="M-6-11V8l5-4 3 7 4-2-3-6h6z" fill="{css(INK)}"/>', 12)
CROSS = Art(f'<path d="M-7-7 7 7M7-7-7 7" stroke="{css(BAD)}" stroke-width="3.5"/>', 12)
