from games.kit import Game
from tests.example.poke.rules import PigInAPoke

PIG_IN_A_POKE = Game(
    slug="poke",
    title="Pig in a Poke",
    blurb="Roll for coins, or trust your poke",
    players=range(2, 5),
    rules=PigInAPoke(),
)
