"""Chance, from a secret seed and a counter."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import TypeAlias, TypeVar

from msgspec import Struct

Seed: TypeAlias = str
Item = TypeVar("Item")


def secret_seed() -> Seed:
    return secrets.token_hex(16)


class Dice(Struct):
    """Each roll is a hash, so it is the same on every Python and says nothing about the next one."""

    seed: Seed
    rolls: int = 0

    def roll(self, sides: int) -> int:
        """A whole number from 0 to `sides - 1`."""
        digest = sha256(f"{self.seed}:{self.rolls}".encode()).digest()
        self.rolls += 1
        return int.from_bytes(digest, "big") % sides

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.roll(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.roll(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
