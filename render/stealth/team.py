"""The players, the baby and the guns, and the gauges that float by them."""

from pygame import FRect, Vector2

from ...sim.stealth import Item
from ..colours import ACCENT, BLACK, EDGE, GOOD, Colour, dim
from ..page import Page
from . import palette, shapes
from .moment import Moment, Player
from .stage import Stage

_DOWNED_OPACITY = 0.5
_FLASH_SECONDS = 0.13
_CRY_RIPPLE_RADIUS = 90


def draw_ground(stage: Stage, moment: Moment) -> None:
    """What lies on the floor: the downed, and items, each in a ring that breathes."""
    for player in moment.players:
        if not player.hearts:
            art = shapes.player(player.seat, is_down=True)
            stage.figure(art, player.place, size=_size(moment), opacity=_DOWNED_OPACITY)
    for item, place in moment.ground_items.items():
        ring = shapes.ring(palette.ITEMS[item], 22, width=2)
        stage.figure(ring, place, opacity=0.3 + 0.4 * moment.pulse(0.7))
        if item != Item.BABY:
            is_on_body = any(not p.hearts and p.place == place for p in moment.players)
            aside = Vector2(17, 5) * stage.zoom * is_on_body  # so that the face still shows
            stage.figure(shapes.item_at_rest(item), place + aside - Vector2(0, 3 * stage.zoom))


def draw(stage: Stage, moment: Moment) -> None:
    """The standing players, and the baby on top so that nothing hides it."""
    standing = sorted((p for p in moment.players if p.hearts), key=lambda p: p.place.y)
    for player in standing:
        if player.item not in (Item.NOTHING, Item.BABY):
            muzzle = player.ahead((moment.player_radius + 10) * stage.zoom)
            stage.figure(shapes.gun(player.item), muzzle, heading=player.heading)
    for player in standing:
        is_lit = player.invincible_for > 0 and int(player.invincible_for / _FLASH_SECONDS) % 2 == 1
        art = shapes.player(player.seat, player.heading, is_lit=is_lit)
        stage.figure(art, player.place, size=_size(moment))
    _baby(stage, moment)


def draw_gauges(stage: Stage, moment: Moment) -> None:
    for player in moment.players:
        if player.revive_share:
            _progress(stage, player.place, moment.player_radius + 12, player.revive_share, GOOD)
        if player.partner > player.seat:
            middle = player.place.lerp(moment.players[player.partner].place, 0.5)
            _progress(stage, middle, moment.player_radius + 26, player.swap_share, ACCENT)
    if moment.holder:
        _calm_bar(stage, moment, moment.holder.place, moment.player_radius + 19)
    else:
        _calm_bar(stage, moment, moment.ground_items[Item.BABY], moment.baby_radius + 22)


def _size(moment: Moment) -> float:
    return moment.player_radius / shapes.PLAYER_RADIUS


def _in_arms(holder: Player, distance: float) -> Vector2:
    """Low on the body, clear of the eyes, and on the side that it faces."""
    side = -1 if holder.ahead(1).x < holder.place.x - 0.1 else 1
    return holder.place + Vector2(0.62 * side, 0.68) * distance


def _baby(stage: Stage, moment: Moment) -> None:
    holder, size = moment.holder, moment.baby_radius / shapes.BABY_RADIUS
    if holder:
        place = _in_arms(holder, moment.player_radius * stage.zoom)
    else:
        place = moment.ground_items[Item.BABY]
    if moment.is_crying:
        for offset in (0, 0.5):
            spread = (moment.time * 1.3 + offset) % 1
            radius = (12 + _CRY_RIPPLE_RADIUS * spread) * stage.zoom
            stage.circle(place, radius, dim(palette.CRY, 1 - 0.8 * spread), 1.5)
        outline = shapes.ring(palette.CRY, 10 + round(3 * moment.pulse(3)))
        stage.figure(outline, place, size=size)
    stage.figure(shapes.baby(is_crying=moment.is_crying), place, size=size)


def _progress(stage: Stage, place: Vector2, radius: float, share: float, colour: Colour) -> None:
    stage.figure(shapes.ring(EDGE, radius), place)
    stage.figure(shapes.ring(colour, radius, share), place)


def _calm_bar(stage: Stage, moment: Moment, place: Vector2, height: float) -> None:
    page = Page(stage.canvas, stage.scale * stage.zoom, round(place * stage.scale))
    bar = FRect(-21, -height - 3, 42, 6)
    page.panel(bar.inflate(4, 4), palette.CRY if moment.is_crying else BLACK, radius=4)
    page.meter(bar, moment.calm, palette.calm_colour(moment.calm))
