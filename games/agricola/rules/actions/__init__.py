"""Each kind of action, under the name that the data gives it."""

from games.agricola.rules.actions.action import ACTIONS, Action, Job, Obstacle
from games.agricola.rules.actions.baking import Bake
from games.agricola.rules.actions.building import Rooms, Stables
from games.agricola.rules.actions.collecting import Collect
from games.agricola.rules.actions.fencing import Fence
from games.agricola.rules.actions.household import Growth, Renovate
from games.agricola.rules.actions.playing import Improvement, Occupation
from games.agricola.rules.actions.plowing import Plow
from games.agricola.rules.actions.promising import PromiseGoods, Repay
from games.agricola.rules.actions.sowing import Sow
from games.agricola.rules.actions.taking import ChooseResources, StartPlayer, Take
from games.agricola.rules.actions.trading import Trade

__all__ = ["ACTIONS", "Action", "Job", "Obstacle"]

ACTIONS.update(
    {
        "collect": Collect(),
        "take": Take(),
        "choose_resources": ChooseResources(),
        "start_player": StartPlayer(),
        "rooms": Rooms(),
        "stables": Stables(),
        "renovate": Renovate(),
        "growth": Growth(),
        "plow": Plow(),
        "sow": Sow(),
        "bake": Bake(),
        "fences": Fence(),
        "improvement": Improvement(),
        "occupation": Occupation(),
        "promise": PromiseGoods(),
        "repay": Repay(),
        "trade": Trade(),
    }
)
