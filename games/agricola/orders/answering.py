"""A standing answer to a question that a card repeats."""

from msgspec.structs import replace

from games.agricola.orders.forecast import farmer_of, my_farm
from games.agricola.orders.questions import CardQuestion, Kind, jobs_asked, questions_to_come
from games.agricola.rules.actions import Job
from games.agricola.rules.actions.baking import Bake
from games.agricola.rules.actions.collecting import Collect
from games.agricola.rules.actions.taking import taking_move
from games.agricola.rules.cards import CARDS, named
from games.agricola.rules.goods import beyond, spoken
from games.agricola.rules.view import Asked, View
from games.kit import Decision, IllegalMove, Move, listed
from games.kit.orders import Lapse, Play, StandingOrder, Stop

ALWAYS, NEVER = "always", "never"


class AnswerOrder(StandingOrder[View], frozen=True, tag="answer", omit_defaults=True):
    cards: tuple[str, ...]
    """Those that had a say in the question when it was given."""
    reply: str = ""
    """Always or never, the good to take, or the one card to use. Empty in a half-made draft."""
    squares: tuple[str, ...] = ()
    most: int | None = None
    keep: int = 0
    """These two are of grain to bake."""

    @property
    def key(self) -> str:
        return f"answer {self.cards[0].replace('_', ' ')}"

    @property
    def text(self) -> str:
        reply = f"only {self.reply}" if self.reply in self.cards else self.reply
        figures = (self.most, self.keep and f"keep {self.keep}")
        words = ("order answer", self.cards[0], reply, *self.squares, *figures)
        return " ".join(str(word) for word in words if word)

    def question(self, view: View) -> CardQuestion | None:
        asked = questions_to_come(my_farm(view), view.round)
        return next((each for each in asked if self.cards[0] in each.cards), None)

    def describe(self, view: View) -> str:
        question, opening = self.question(view), f"Answers {named(self.cards)} every time"
        if question is None or self.reply == NEVER:
            return f"{opening}: no."
        if self.reply in self.cards:
            return f"{opening}: use only {named([self.reply])}."
        return f"{opening}: {self._wish(question)}."

    def review(self, view: View) -> Stop | Lapse | None:
        if (question := self.question(view)) is None:
            return Lapse(f"The {CARDS[self.cards[0]].name} has nothing more to ask.")
        if question.cards != self.cards:
            return Stop(
                f"Your answer was for {named(self.cards)}, and one is now needed for {named(question.cards)}."
            )
        return None

    def answer(self, view: View, decision: Decision) -> Play[View] | Stop | None:
        farm, question = my_farm(view), self.question(view)
        if farm.asked is not Asked.ACT or question is None:
            return None
        me = farmer_of(view)
        if not question.is_asked(me, farm.tasks):
            return None
        jobs = jobs_asked(me, farm.tasks)
        if question.kind is Kind.HAUL:
            return self._haul(jobs[0])
        if self.reply == NEVER:
            return self._decline()
        if question.kind is Kind.BAKE:
            return self._bake(jobs[0])
        job = next((job for job in jobs if self.reply in job.part.goods), jobs[0])
        # The rules would cook or eat something to raise the food, which is the player's choice to make.
        if job.obstacle or beyond(job.part.cost or job.part.pay, me.farm.stock):
            return None
        if question.kind is Kind.SITE:
            return self._build(job)
        return self._play(taking_move(job.part.goods), job.wish)

    def _wish(self, question: CardQuestion) -> str:
        if question.kind is Kind.GIFT:
            return f"take the {self.reply}"
        if question.kind is Kind.BAKE:
            grain = f"up to {self.most} grain" if self.most else "as much grain as you can"
            return f"bake {grain}" + (f", but keep {self.keep}" if self.keep else "")
        where = f", on the first possible of {listed(self.squares)}" if self.squares[1:] else ""
        where = where or "".join(f", on {square}" for square in self.squares)
        lacking = ". Without the food in your supply, you are asked" if question.costs_food else ""
        return question.wish + where + lacking

    def _play(self, move: str, wish: str) -> Play[View]:
        return Play(move, f"Answered {named(self.cards)}: {wish}.", self)

    def _decline(self) -> Play[View]:
        return self._play("done", "no")

    def _haul(self, job: Job) -> Play[View]:
        """As many of the wanted cards as the pile allows, and of those the most food."""
        wanted = set(self.cards) if self.reply == ALWAYS else {self.reply}
        haul = max(
            (haul for haul in Collect().hauls(job) if set(haul.thanks) & set(self.cards) <= wanted),
            key=lambda haul: (len(haul.thanks), sum(haul.extra.values())),
        )
        return self._play(taking_move(haul.goods), Collect().told(job, haul))

    def _bake(self, job: Job) -> Play[View]:
        spare = min(Bake().most(job), job.me.farm.stock["grain"] - self.keep)
        grain = min(spare, self.most or spare)
        return (
            self._play(f"bake {grain}", f"bake {spoken({'grain': grain})}") if grain > 0 else self._decline()
        )

    def _build(self, job: Job) -> Play[View] | Stop:
        for square in self.squares:
            move = Move(f"{job.action.verb} {square}")
            try:
                job.action.play(Job(job.me.supposing({}), job.part, job.source), move)
            except IllegalMove:
                continue
            left = tuple(each for each in self.squares if each != square)
            report = f"Answered {named(self.cards)}: {job.wish}, on {square}."
            if left:
                return Play(str(move), report, replace(self, squares=left))
            return Play(str(move), f"{report} That was the last of its squares.")
        return Stop(f"The {job.card_name} cannot {job.wish} on {listed(self.squares, 'or')}.")
