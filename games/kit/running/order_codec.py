"""Standing orders as JSON, and back."""

from collections.abc import Iterable
from typing import Generic

import msgspec
from msgspec import Raw, Struct

from games.kit.orders.contract import Orders, StandingOrder
from games.kit.rules import View


class _Tagged(Struct):
    kind: str


class OrderCodec(Generic[View]):
    def __init__(self, kinds: Orders[View]) -> None:
        self._decoders = {
            kind.__struct_config__.tag: msgspec.json.Decoder(kind) for kind in kinds.order_types
        }

    def dump(self, orders: Iterable[StandingOrder[View]]) -> str:
        """Empty for none."""
        listed = list(orders)
        return msgspec.json.encode(listed).decode() if listed else ""

    def load(self, stored: str) -> list[StandingOrder[View]]:
        each = msgspec.json.decode(stored or "[]", type=list[Raw])
        return [self._decoders[msgspec.json.decode(raw, type=_Tagged).kind].decode(raw) for raw in each]
