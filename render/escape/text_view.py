"""A moment for a terminal, in the symbols of the theme's level files."""

from ...sim.escape.codes import SIDES, VOID
from ...sim.escape.level import Cell
from .moment import Moment

PLAYER, FOG, DANGER = "@", "?", "!"


def as_text(moment: Moment) -> str:
    dressing, columns = moment.dressing, range(moment.width)
    rows = ["".join(_symbol(moment, (x, y)) for x in columns) for y in range(moment.height)]
    facts = [f"Lives {moment.lives}/{moment.scene['full_lives']}"]
    facts += [f"{title} {now}/{most}" for title, (now, most) in moment.gauges.items()]
    bag = ", ".join(dressing.items[item].label for item in moment.bag)
    lines = [*rows, "  ".join(facts), f"Bag {len(moment.bag)}/{moment.capacity}: {bag or 'empty'}"]
    lines += [
        f"[{'x' if done else ' '}] {mission['description']}"
        for mission, done in zip(dressing.missions, moment.done, strict=True)
    ]
    if moment.underfoot:
        lines.append(f"Here: {dressing.items[moment.underfoot].label}")
    lines += [f"On offer: {own.interaction.label} ({SIDES[own.side]})" for own in moment.offers]
    return "".join(f"{line}\n" for line in lines)


def _symbol(moment: Moment, cell: Cell) -> str:
    dressing, tile = moment.dressing, moment.tile(cell)
    if cell == moment.place:
        return PLAYER
    if not moment.at("seen", cell):
        return FOG
    if item := moment.at("items", cell):
        kind = dressing.theme.items.get(dressing.item_names[item].partition(":")[0])
        look = dressing.items[item]
        return look.symbol or (kind and kind.symbol) or look.label[:1].lower()
    if moment.at("danger", cell):
        return DANGER
    return " " if moment.at("tiles", cell) == VOID else tile.symbol or tile.label[:1]
