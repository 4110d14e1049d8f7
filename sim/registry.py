"""Tables of per-game parts, open to users by a call or by an entry point."""

from functools import cached_property
from pkgutil import resolve_name
from typing import Generic, TypeVar

from .errors import UserError, unknown

Part = TypeVar("Part")


class Registry(Generic[Part]):
    """Parts by name: those registered by a call, then those in an entry-point group."""

    def __init__(self, what: str, group: str, **parts: Part | str) -> None:
        """A part given as `"module:name"` is imported when it is first asked for."""
        self._what, self._group = what, group
        self._parts = parts

    def register(self, name: str, part: Part | str) -> None:
        self._parts[name] = part

    def names(self) -> list[str]:
        return sorted(self._parts | self._installed)

    def __contains__(self, name: str) -> bool:
        return name in self._parts or name in self._installed

    def __getitem__(self, name: str) -> Part:
        if name not in self:
            raise UserError(unknown(self._what, name, self.names()))
        part = self._parts[name] if name in self._parts else self._installed[name]
        found: Part = resolve_name(part) if isinstance(part, str) else part
        self._parts[name] = found
        return found

    @cached_property
    def _installed(self) -> dict[str, str]:
        from importlib.metadata import entry_points  # noqa: PLC0415  (slow, and seldom needed)

        return {entry.name: entry.value for entry in entry_points(group=self._group)}
