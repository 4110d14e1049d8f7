"""The obstacles that a theme's data offers, and what gets a player past each."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...sim.escape import Theme
from ...sim.escape.theme import EMPTY, Interaction


@dataclass(frozen=True)
class Gate:
    tile: str
    items: tuple[str, ...]  # to be found before it
    tiles: tuple[str, ...] = ()  # and to stand before it, such as water for a bucket


def gates_of(theme: Theme) -> list[Gate]:
    roles = theme.about.start, theme.about.exit, theme.about.friend
    return [gate for gate in _gates(theme) if gate.tile not in roles and gate.items]


def rescue_of(theme: Theme) -> Gate | None:
    """The theme's friend, with what frees them."""
    for own in filter(_is_plain, theme.interactions.values()):
        if theme.about.friend in own.tiles:
            return supplies(theme, theme.about.friend, (*own.needs, *own.uses))
    return None


def wall_of(theme: Theme) -> str:
    """A tile that nothing passes or changes."""
    acted_on = {tile for own in theme.interactions.values() for tile in own.tiles}
    walls = (
        name
        for name, tile in theme.tiles.items()
        if tile.category == "terrain" and name != EMPTY
        if not (tile.walkable or name in acted_on or name in theme.hazards)
    )
    return next(walls, EMPTY)


def supplies(theme: Theme, tile: str, needs: tuple[str, ...]) -> Gate:
    """An item in a later state is found in its first, beside a tile that changes it."""
    items, tiles = list[str](), list[str]()
    for name in needs:
        is_made = theme.item_codes(name)[0] != theme.item_codes(name.partition(":")[0])[0]
        maker = next((own for own in theme.interactions.values() if name in own.gives), None)
        if is_made and maker:
            items += [*maker.needs, *maker.uses]
            tiles += maker.tiles[:1]
        else:
            items.append(name)
    return Gate(tile, tuple(items), tuple(tiles))


def _gates(theme: Theme) -> Iterator[Gate]:
    for name, tile in theme.tiles.items():
        yield supplies(theme, name, tile.needs)
    for name, hazard in theme.hazards.items():
        if hazard.damage:
            yield supplies(theme, name, hazard.unless[:1])
            yield supplies(theme, name, (hazard.defeat.item,) if hazard.defeat else ())
    for own in filter(_is_plain, theme.interactions.values()):
        for name in own.tiles:
            if _is_open(theme, own.becomes) and not _is_open(theme, name):
                yield supplies(theme, name, (*own.needs, *own.uses))


def _is_plain(interaction: Interaction) -> bool:
    return bool(interaction.becomes) and not interaction.at_least


def _is_open(theme: Theme, name: str) -> bool:
    tile = theme.tiles[name]
    return tile.walkable and not tile.needs and name not in theme.hazards
