"""Tilesets and templates in Tiled's XML, as it would write them in JSON."""

from contextlib import suppress
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_TEXTS = {"name", "type", "class", "source", "version", "tiledversion", "value"}


def from_xml(content: bytes) -> dict[str, Any]:
    """Empty for what is neither. Terrain sets, which only help to paint, are left out."""
    try:
        root = ElementTree.fromstring(content)
        return _table(root) | {"type": root.tag} if root.tag in ("tileset", "template") else {}
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError):
        return {}


def _table(element: Element) -> dict[str, Any]:
    table: dict[str, Any] = {
        key: text if key in _TEXTS else _number(text) for key, text in element.items()
    }
    if "visible" in table:
        table["visible"] = bool(table["visible"])
    for child in element:
        match child.tag:
            case "tile":
                table.setdefault("tiles", []).append(_table(child))
            case "tileset" | "object" | "tileoffset":
                table[child.tag] = _table(child)
            case "properties":
                table["properties"] = [*map(_property, child)]
            case "animation":
                table["animation"] = [*map(_table, child)]
            case "image":
                table |= _image(child)
            case "point" | "ellipse" | "capsule":
                table[child.tag] = True
            case "polygon" | "polyline":
                pairs = (pair.split(",") for pair in child.attrib["points"].split())
                table[child.tag] = [{"x": _number(x), "y": _number(y)} for x, y in pairs]
            case "text":
                table["text"] = {"text": child.text or ""}
    return table


def _image(element: Element) -> dict[str, Any]:
    sides = [side for side in ("width", "height") if side in element.attrib]
    table = {f"image{side}": _number(element.attrib[side]) for side in sides}
    if colour := element.get("trans"):
        table["transparentcolor"] = f"#{colour.removeprefix('#')}"
    return table | {"image": element.get("source", "")}


def _property(element: Element) -> dict[str, Any]:
    kind, text = element.get("type", "string"), element.get("value", element.text or "")
    value: Any = _number(text) if kind in ("int", "float", "object") else text
    if kind in ("bool", "class"):
        value = text == "true" if kind == "bool" else {}
    return {"name": element.get("name", ""), "type": kind, "value": value}


def _number(text: str) -> Any:
    """Or the text itself, if it is none."""
    for kind in (int, float):
        with suppress(ValueError):
            return kind(text)
    return text
