"""Each kind of action, under the name that the data gives it."""

from games.agricola.rules.actions.action import Action
from games.agricola.rules.actions.building import Rooms, Stables
from games.agricola.rules.actions.farming import Bake, Plow, Sow
from games.agricola.rules.actions.fencing import Fence
from games.agricola.rules.actions.household import Growth, Renovate
from games.agricola.rules.actions.playing import Improvement, Occupation
from games.agricola.rules.actions.taking import ChooseResources, Collect, StartPlayer, Take
from games.agricola.rules.components import Do

ACTIONS: dict[Do, Action] = {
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
}
