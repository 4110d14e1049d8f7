"""The viewer: playing in a window, watching replays, GIFs and the environments' frames.

All here is shared by every game. What is one game's own lies behind its `Painter`.
"""

from . import sdl as sdl  # first, since it imports pygame quietly
from .camera import Camera, Monitor, SeatCamera
from .editor import edit
from .inline import show
from .keyboard import DEFAULT_KEYS, Keys
from .launcher import play, watch
from .painter import Caption, Cue, Hint, Mark, Painter, Tip, View, painters
from .video import write_gif, write_video

__all__ = [
    "DEFAULT_KEYS",
    "Camera",
    "Caption",
    "Cue",
    "Hint",
    "Keys",
    "Mark",
    "Monitor",
    "Painter",
    "SeatCamera",
    "Tip",
    "View",
    "edit",
    "painters",
    "play",
    "show",
    "watch",
    "write_gif",
    "write_video",
]
