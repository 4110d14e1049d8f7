"""How the stealth game looks. Read `painter.py` first: it lists the layers in order."""

from .painter import StealthPainter

__all__ = ["StealthPainter"]
