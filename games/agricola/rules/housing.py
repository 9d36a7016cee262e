"""Whether a herd fits into a farm's pens, and how. Rearranging is free, so only the numbers matter."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from games.agricola.rules.components import BOX
from games.agricola.rules.goods import ANIMALS, Goods, some
from games.agricola.rules.yard import Area, Yard, survey


class Herd(NamedTuple):
    sheep: int = 0
    boar: int = 0
    cattle: int = 0

    @classmethod
    def of(cls, goods: Goods) -> "Herd":
        return cls(goods.get("sheep", 0), goods.get("boar", 0), goods.get("cattle", 0))

    @property
    def goods(self) -> Goods:
        return some(dict(zip(ANIMALS, self, strict=True)))

    def less(self, other: "Herd") -> "Herd":
        return Herd(self.sheep - other.sheep, self.boar - other.boar, self.cattle - other.cattle)

    def covers(self, other: "Herd") -> bool:
        return self.sheep >= other.sheep and self.boar >= other.boar and self.cattle >= other.cattle


def any_kind(count: int) -> Herd:
    return Herd(count, count, count)


class Pen(NamedTuple):
    """One place for animals."""

    kind: Literal["pasture", "stable", "house", "card"]
    squares: Area
    room: Herd
    """How many it holds of each kind, if it holds that kind alone."""
    mixed: bool = False
    """Whether kinds may share it. Any places for sheep alone then count only beside one more sheep."""
    card: str = ""

    def enlarged(self, by: Herd) -> "Pen":
        return self._replace(room=Herd(*map(sum, zip(self.room, by, strict=True))))

    def loads(self, herd: Herd) -> Iterator[Herd]:
        """Each way to fill it from the herd."""
        yield Herd(sheep=min(herd.sheep, self.room.sheep))
        yield Herd(boar=min(herd.boar, self.room.boar))
        yield Herd(cattle=min(herd.cattle, self.room.cattle))
        if self.mixed:
            size = self.room.boar
            for boar in range(min(herd.boar, size) + 1):
                for cattle in range(min(herd.cattle, size - boar) + 1):
                    for_sheep = self.room.sheep - boar - cattle if boar + cattle < size else 0
                    yield Herd(min(herd.sheep, for_sheep), boar, cattle)


def capacity(pasture: Area, stables: Area) -> int:
    doublings = sum(square in stables for square in pasture)
    return BOX.housing.per_pasture_space * len(pasture) * int(BOX.housing.factor_per_stable**doublings)


@lru_cache(maxsize=1024)
def pens_in(yard: Yard) -> tuple[Pen, ...]:
    """The largest pasture first and the house last, which is the order in which animals move in."""

    pastures = [Pen("pasture", each, any_kind(capacity(each, yard.stables))) for each in yard.pastures]
    return (
        *sorted(pastures, key=lambda pen: pen.room, reverse=True),
        *(
            Pen("stable", (each,), any_kind(BOX.housing.unfenced_stable))
            for each in survey(yard).unfenced_stables
        ),
        Pen("house", yard.rooms[:1], any_kind(BOX.housing.house)),
    )


@lru_cache(maxsize=4096)
def arrangement(pens: tuple[Pen, ...], herd: Herd) -> tuple[Herd, ...] | None:
    """The animals in each pen. None if no arrangement houses them all."""
    if not any(herd):
        return (herd,) * len(pens)
    if not pens:
        return None
    for load in sorted(set(pens[0].loads(herd)), key=lambda load: (sum(load), load), reverse=True):
        if (rest := arrangement(pens[1:], herd.less(load))) is not None:
            return (load, *rest)
    return None


def fits(pens: tuple[Pen, ...], herd: Herd) -> bool:
    return arrangement(pens, herd) is not None


@lru_cache(maxsize=1024)
def largest_herds(pens: tuple[Pen, ...], herd: Herd) -> tuple[Herd, ...]:
    """Each part of the herd that fits and has no room for one more of it, the most animals first."""
    if fits(pens, herd):
        return (herd,)
    least = [herd]
    for pen in pens:
        least = _least({left.less(load) for left in least for load in pen.loads(left)})
    return tuple(
        sorted((herd.less(left) for left in least), key=lambda kept: (sum(kept), kept[::-1]), reverse=True)
    )


def _least(herds: set[Herd]) -> list[Herd]:
    """Those that cover no other."""
    found: list[Herd] = []
    for herd in sorted(herds, key=sum):
        if not any(map(herd.covers, found)):
            found.append(herd)
    return found
