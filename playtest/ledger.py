"""Counts by tile, by second or by robot. Their size does not depend on the number of games."""

from typing import Self

import numpy as np

from ..sim.arrays import Ints


class Ledger:
    """Named series of counts, each as long as its highest index needs, for some rows."""

    def __init__(self, rows: int = 1) -> None:
        self._rows = rows
        self._series: dict[str, Ints] = {}  # each is (rows, length)

    def add(self, name: str, row: Ints, index: Ints | int = 0, amount: Ints | int = 1) -> None:
        if len(row):
            series = self._grown(name, int(np.max(index)) + 1)
            amounts = np.asarray(amount, np.int64)
            np.add.at(series.reshape(-1), row * series.shape[1] + index, amounts)

    def row(self, number: int) -> "Ledger":
        own = Ledger()
        for name, series in self._series.items():
            if series[number].any():
                own._series[name] = np.trim_zeros(series[number], "b")[None].copy()
        return own

    def __iadd__(self, other: Self) -> Self:
        for name, series in other._series.items():
            self._grown(name, series.shape[1])[:, : series.shape[1]] += series
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ledger) and self._as_lists() == other._as_lists()

    __hash__ = None  # type: ignore[assignment]

    def series(self, name: str, length: int | None = None) -> Ints:
        """The first row's, filled up with zeros to `length`."""
        series: Ints = self._series.get(name, np.zeros((1, 0), np.int64))[0]
        return series if length is None else np.pad(series, (0, max(length - len(series), 0)))

    def total(self, name: str) -> int:
        return int(self.series(name).sum())

    def _grown(self, name: str, length: int) -> Ints:
        series = self._series.get(name, np.zeros((self._rows, 0), np.int64))
        if series.shape[1] < length:
            series = self._series[name] = np.pad(series, ((0, 0), (0, length - series.shape[1])))
        return series

    def _as_lists(self) -> dict[str, object]:
        return {name: series.tolist() for name, series in self._series.items()}
