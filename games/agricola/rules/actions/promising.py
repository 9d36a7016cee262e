"""Goods that are promised for later rounds, and goods that are owed."""

from collections.abc import Iterator

from games.agricola.rules.actions.action import Action, Job, Obstacle
from games.agricola.rules.goods import Goods, beyond, check_held, pictured, read_goods, spoken, written
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Promise
from games.kit import Choice, IllegalMove, Move, Offer, SomeOf, counted, listed


def rounds_told(rounds: tuple[int, ...]) -> str:
    if len(rounds) > 2 and rounds[-1] - rounds[0] == len(rounds) - 1:
        return f"rounds {rounds[0]} to {rounds[-1]}"
    return f"{'rounds' if rounds[1:] else 'round'} {listed(map(str, rounds))}"


def repaying_move(goods: Goods) -> str:
    return f"repay {written(goods) or 'nothing'}"


class PromiseGoods(Action):
    """It leaves nothing to choose, so no player ever types it."""

    verb = "promise"

    def obstacle(self, job: Job) -> Obstacle | None:
        return None if job.part.rounds else Obstacle("Too late", "None of its rounds is still to come.")

    def only_move(self, job: Job) -> str:
        return "promise"

    def play(self, job: Job, move: Move) -> Deed:
        goods, rounds = job.part.goods, job.part.rounds
        job.me.farm.promises += [Promise(each, goods, job.source) for each in rounds]
        return job.report(
            f"set aside {pictured(goods)} for {'each of ' if rounds[1:] else ''}{rounds_told(rounds)}"
        )


class Repay(Action):
    verb = "repay"

    def wish(self, job: Job) -> str:
        return (
            f"settle the {job.card_name}’s loan: give back {spoken(job.part.goods)}, or lose a point for each"
        )

    def credit(self, job: Job) -> str:
        return ""

    def offers(self, job: Job) -> Iterator[Offer]:
        held = [Choice(f"1 {good}", good) for good in job.part.goods if job.me.farm.stock[good]]
        if held:
            yield Offer("repay", "Settle the loan", (SomeOf("Give back", tuple(held), 1, len(held)),))
        move = repaying_move({})
        yield Offer("repay", "Settle the loan by giving nothing back", syntax=move, samples=lambda: [move])

    def play(self, job: Job, move: Move) -> Deed:
        move.skip("the", "my", "loan", "with")
        if not move.peek():
            raise IllegalMove(
                f"Say what you give back, as in “{repaying_move(job.part.goods)}” or “repay nothing”."
            )
        goods = read_goods(move)
        if beyond(goods, job.part.goods):
            raise IllegalMove(f"You owe only {spoken(job.part.goods)}.")
        check_held(goods, job.me.farm.stock)
        move.restate(repaying_move(goods))
        job.me.farm.lose(goods)
        unpaid = sum(beyond(job.part.goods, goods).values())
        lost = f", losing {counted(unpaid, 'point')}" if unpaid else ""
        return job.report(
            f"gave {pictured(goods)} back to the {job.card_name}{lost}", goods, thanks_source=False
        )
