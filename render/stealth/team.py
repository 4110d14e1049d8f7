"""The players, the baby and the guns, and the gauges that float by them."""

from pygame import FRect, Vector2

from ...sim.stealth import Item
from ..colours import ACCENT, BLACK, EDGE, GOOD, Colour, dim
from ..page import Page
from . import costumes, palette, shapes
from .moment import Moment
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
            muzzle = player.ahead((moment.player_radius + 10 - player.act.recoil) * stage.zoom)
            muzzle += Vector2(player.act.lean) * stage.zoom
            stage.figure(shapes.gun(player.item), muzzle, heading=player.heading)
    for player in standing:
        is_lit = player.invincible_for > 0 and int(player.invincible_for / _FLASH_SECONDS) % 2 == 1
        if moment.is_plain:
            art = shapes.player(player.seat, player.heading, is_lit=is_lit)
        else:
            art = costumes.player(player, moment, is_lit=is_lit and moment.flashes)
            for foot, aside in costumes.feet(player.seat, player.heading, player.act.stride):
                spot = player.place + aside * _size(moment) * stage.zoom
                stage.figure(foot, spot, size=_size(moment))
        place = player.place + Vector2(player.act.lean) * stage.zoom
        stage.figure(art, place, size=_size(moment))
    _baby(stage, moment)


def draw_gauges(stage: Stage, moment: Moment) -> None:
    for player in moment.players:
        if player.revive_share:
            _progress(stage, player.place, moment.player_radius + 12, player.revive_share, GOOD)
        if player.partner > player.seat:
            middle = player.place.lerp(moment.players[player.partner].place, 0.5)
            _progress(stage, middle, moment.player_radius + 26, player.swap_share, ACCENT)
    height = moment.player_radius + 19 if moment.holder else moment.baby_radius + 22
    _calm_bar(stage, moment, moment.baby, height)


def baby_place(stage: Stage, moment: Moment) -> Vector2:
    """In arms it is low on the body, clear of the eyes, and on the side that its holder faces."""
    holder = moment.holder
    if not holder:
        return moment.baby
    side = -1 if holder.ahead(1).x < holder.place.x - 0.1 else 1
    in_arms = Vector2(0.62 * side, 0.68) * (moment.player_radius * stage.zoom)
    return holder.place + in_arms + Vector2(holder.act.lean) * stage.zoom


def _size(moment: Moment) -> float:
    return moment.player_radius / shapes.PLAYER_RADIUS


def _baby(stage: Stage, moment: Moment) -> None:
    place, size = baby_place(stage, moment), moment.baby_radius / shapes.BABY_RADIUS
    if moment.is_crying:
        for offset in (0, 0.5) if moment.is_plain else ():  # elsewhere they are waves of light
            spread = (moment.time * 1.3 + offset) % 1
            radius = (12 + _CRY_RIPPLE_RADIUS * spread) * stage.zoom
            stage.circle(place, radius, dim(palette.CRY, 1 - 0.8 * spread), 1.5)
        outline = shapes.ring(palette.CRY, 10 + round(3 * moment.pulse(3)))
        stage.figure(outline, place, size=size)
    if moment.is_plain:
        art = shapes.baby(is_crying=moment.is_crying)
    else:
        art = costumes.baby(moment.calm, is_crying=moment.is_crying)
    stage.figure(art, place, size=size)


def _progress(stage: Stage, place: Vector2, radius: float, share: float, colour: Colour) -> None:
    stage.figure(shapes.ring(EDGE, radius), place)
    stage.figure(shapes.ring(colour, radius, share), place)


def _calm_bar(stage: Stage, moment: Moment, place: Vector2, height: float) -> None:
    page = Page(stage.canvas, stage.scale * stage.zoom, round(stage.to_pixels(place)))
    bar = FRect(-21, -height - 3, 42, 6)
    page.panel(bar.inflate(4, 4), palette.CRY if moment.is_crying else BLACK, radius=4)
    page.meter(bar, moment.calm, palette.calm_colour(moment.calm))
