"""Real exports, and those that somebody has tampered with."""

import json
import zlib
from base64 import b64encode

import msgspec

from tests.fuzz.mutations import spoilt_json

MOVES = 3


def excerpt(file, proof, first):
    """A game that was played on from the position before move `first`, and its `as_played`, unpacked."""
    moves, scenes = file.moves[first : first + MOVES], proof.scenes[first : first + MOVES + 1]
    kept = {"scenes": scenes, "moves": [(each.seat, each.move) for each in moves], "result": file.result}
    return json.loads(msgspec.json.encode([msgspec.structs.replace(file, seed=None, moves=moves), kept]))


def as_file(document, kept):
    packed = b64encode(zlib.compress(json.dumps(kept).encode())).decode()
    return json.dumps({**document, "as_played": packed}).encode()


def forged(document, kept, dice):
    """What stands in both parts is changed in both, as a careful forger would."""
    scene = dice.pick(kept["scenes"])
    match dice.roll(8):
        case 0:
            document = spoilt_json(document, dice)
        case 1:
            document["result"] = kept["result"] = spoilt_json(kept["result"], dice)
        case 2:
            entry = dice.roll(MOVES)
            text = spoilt_json([kept["moves"][entry][1]], dice)
            document["moves"][entry]["move"] = kept["moves"][entry][1] = text and text[0]
        case 3:
            kinds = [
                "round",
                "handover",
                "reason",
                "abandoned",
                "caretaker",
                "undone",
                "returned",
                "proposed",
            ]
            event = {
                "kind": dice.pick(kinds),
                "text": "[@0] paid [wood|1].",
                "facts": {"round": 2, "seat": 0},
            }
            scene["events"] = spoilt_json([event, *scene["events"][:1]], dice)
        case _:
            part = dice.pick(["world", "world", "agenda"])
            scene["position"][part] = spoilt_json(scene["position"][part], dice)
    return as_file(document, kept), kept["scenes"].index(scene)
