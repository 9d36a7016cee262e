"""Every kind of step, so that one can be stored and read again."""

from typing import TypeAlias

from games.agricola.rules.steps.animals import House, Shelter
from games.agricola.rules.steps.drafting import ChooseHands, Discard, Pick
from games.agricola.rules.steps.feeding import Breed, Feed
from games.agricola.rules.steps.placing import Place
from games.agricola.rules.steps.rounds import (
    AwaitBakers,
    EndHarvest,
    FeedingPhase,
    FieldPhase,
    NextPlacement,
    ReturnHome,
    StartRound,
    TurnCard,
)
from games.agricola.rules.steps.tasks import Act, Begin

_Question: TypeAlias = Pick | Discard | Place | Act | House | Feed | Breed
_OfARound: TypeAlias = StartRound | TurnCard | NextPlacement | ReturnHome
_OfAHarvest: TypeAlias = FieldPhase | AwaitBakers | FeedingPhase | EndHarvest
AnyStep: TypeAlias = _Question | _OfARound | _OfAHarvest | ChooseHands | Begin | Shelter
