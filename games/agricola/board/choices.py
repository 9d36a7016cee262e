"""Errands that are a row of buttons."""

from collections.abc import Iterator
from dataclasses import replace

from games.agricola.board.desk import Desk, Trial
from games.agricola.board.errands import Errand, Note, Pick
from games.agricola.rules.actions import Job
from games.agricola.rules.actions.household import Renovate
from games.agricola.rules.actions.promising import repaying_move
from games.agricola.rules.actions.trading import trading_move
from games.agricola.rules.components import Part
from games.agricola.rules.goods import GOODS, RESOURCES, Goods, beyond, read_goods, spoken, total, written
from games.agricola.rules.scoring import tallies
from games.kit import Move, Press, counted


def listing(desk: Desk, jobs: list[Job]) -> Errand:
    """Each way to do one of the jobs is a button."""
    trial = desk.drafted if desk.verb == jobs[0].action.verb else Trial()
    ways = {move: (label, price) for job in jobs for move, label, price in _ways(job)}
    picks = {}
    for move, (label, price) in ways.items():
        gained = move.split() if move.startswith("take") else []
        press = desk.toggle(move, jobs[0].action.verb, whole=not move.startswith("renovate"))
        picks[move] = Pick(label, press, price, tuple(good for good in GOODS if good in gained))
    cards = ", ".join(dict.fromkeys(job.card_name for job in jobs if job.card_name))
    label = picks[trial.move].spoken if trial.move in picks else trial.move.capitalize() or "Pick one"
    return Errand(label, trial, cards, picks=tuple(picks.values()))


def trading(desk: Desk, jobs: list[Job]) -> Errand:
    """A trade is left out if another gives the same for less, or if it would strand an action."""
    jobs = [job for job in jobs if not desk.tasks or desk.trial(trading_move(job.part)).move]
    parts = [job.part for job in jobs]

    def is_undercut(part: Part) -> bool:
        rivals = (each.pay for each in parts if each.goods == part.goods and each.pay != part.pay)
        return any(not beyond(pay, part.pay) for pay in rivals)

    errand = listing(desk, jobs)
    picks = {
        trading_move(job.part): Pick(
            job.wish.capitalize(),
            desk.toggle(trading_move(job.part), "trade"),
            goods=job.part.goods,
            paid=job.part.pay,
        )
        for job in jobs
        if not is_undercut(job.part)
    }
    return replace(errand, picks=tuple(picks.values()), hint="This takes no person and no turn.")


def choosing_resources(desk: Desk, job: Job) -> Errand:
    wanted = job.part.count
    chosen = [good for good in desk.goods if good in RESOURCES and desk.verb == "take"][:wanted]
    picks = []
    for good in RESOURCES:
        after = [each for each in chosen if each != good] if good in chosen else [*chosen[: wanted - 1], good]
        press = Press(
            f"take {written(dict.fromkeys(after, 1))}".strip(), len(after) == wanted, picked=good in chosen
        )
        picks.append(Pick(good.capitalize(), press, icons=(good,)))
    if len(chosen) < wanted:
        return Errand(f"Pick {wanted - len(chosen)} more" if chosen else f"Pick {wanted}", picks=tuple(picks))
    goods: Goods = dict.fromkeys(chosen, 1)
    return Errand(
        f"Take {spoken(total([goods, job.part.goods]))}",
        desk.trial(f"take {written(goods)}"),
        picks=tuple(picks),
    )


def repaying(desk: Desk, job: Job) -> Errand:
    owed = job.part.goods
    able: Goods = {good: min(count, desk.me.farm.stock[good]) for good, count in owed.items()}
    trials = (desk.trial(move) for offer in job.action.offers(job) for move in offer.examples())
    points = {
        each.move: sum(line.points for line in tallies(each.after).values()) for each in trials if each.after
    }
    # Of ways that score the same, the one that repays most.
    move = desk.drafted.move if desk.verb == "repay" else ""
    move = move or max(points, key=lambda each: (points[each], len(each.split())))
    chosen = read_goods(Move(move))
    picks = [
        Pick(
            f"Give back {spoken({good: count})}",
            Press(repaying_move({**chosen, good: 0 if good in chosen else count}), picked=good in chosen),
            icons=(good,),
        )
        for good, count in total([able]).items()
    ]
    unpaid = sum(beyond(owed, chosen).values())
    lost = f"What you keep costs {counted(unpaid, 'point')}." if unpaid else "That repays it all."
    best = max(points.values())
    is_best = points[move] == best
    outcome = f"{lost} Your score would be {points[move]}" + ("." if is_best else f", and could be {best}.")
    return Errand(
        f"Give back {spoken(chosen)}",
        desk.trial(repaying_move(chosen)),
        job.card_name,
        "The loan is settled once, for good.",
        picks=tuple(picks),
        notes=(Note("good" if is_best else "warn", "", outcome),),
    )


def _ways(job: Job) -> Iterator[tuple[str, str, str]]:
    """Each move, with its label and the small print under that."""
    if isinstance(job.action, Renovate):
        for way in job.action.ways(job):
            yield way.move, f"Renovate to {way.material}", f"for {way.price.spoken}"
    else:
        yield from ((offer.first_example(), offer.label, "") for offer in job.action.offers(job))
