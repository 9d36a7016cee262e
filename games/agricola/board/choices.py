"""Errands that are a row of buttons."""

from collections.abc import Iterator

from games.agricola.board.desk import Desk, Trial
from games.agricola.board.errands import Errand, Note, Pick
from games.agricola.rules.actions import Job
from games.agricola.rules.actions.household import Renovate
from games.agricola.rules.actions.promising import repaying_move
from games.agricola.rules.goods import GOODS, RESOURCES, Goods, beyond, spoken, total, written
from games.kit import Press
from games.kit.notation import counted


def listing(desk: Desk, jobs: list[Job]) -> Errand:
    """Each way to do one of the jobs is a button."""
    trial = desk.drafted if desk.verb == jobs[0].action.verb else Trial()
    labels = {move: label for job in jobs for move, label in _ways(job)}
    picks = []
    for move, label in labels.items():
        gained = move.rpartition(" for ")[2].split() if move.startswith(("take", "trade")) else []
        press = desk.toggle(move, jobs[0].action.verb, whole=not move.startswith("renovate"))
        picks.append(Pick(label, press, icons=tuple(good for good in GOODS if good in gained)))
    cards = ", ".join(dict.fromkeys(job.card_name for job in jobs if job.card_name))
    return Errand(
        labels.get(trial.move, trial.move.capitalize() or "Pick one"), trial, cards, picks=tuple(picks)
    )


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
    chosen = total([able])
    if desk.verb == "repay" and desk.drafted.move:
        chosen = desk.goods
    picks = [
        Pick(
            f"Give back {spoken({good: count})}",
            Press(repaying_move({**chosen, good: 0 if good in chosen else count}), picked=good in chosen),
            icons=(good,),
        )
        for good, count in total([able]).items()
    ]
    unpaid = sum(beyond(owed, chosen).values())
    outcome = (
        f"What you do not give back costs {counted(unpaid, 'point')}." if unpaid else "That repays it all."
    )
    return Errand(
        f"Give back {spoken(chosen)}",
        desk.trial(repaying_move(chosen)),
        job.card_name,
        "The loan is settled once, for good.",
        picks=tuple(picks),
        notes=(Note("warn" if unpaid else "good", "", outcome),),
    )


def _ways(job: Job) -> Iterator[tuple[str, str]]:
    """Each move, with its label."""
    if isinstance(job.action, Renovate):
        for way in job.action.ways(job):
            yield way.move, f"Renovate to {way.material} for {way.price.spoken}"
    else:
        yield from ((offer.first_example(), offer.label) for offer in job.action.offers(job))
