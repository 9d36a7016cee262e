"""Agricola's orders, joined to the kit."""

from collections.abc import Sequence
from typing import TypeAlias

from games.agricola.orders.answer_editor import AnswerDraft
from games.agricola.orders.answering import AnswerOrder
from games.agricola.orders.choices import Choice, Ranked
from games.agricola.orders.feed_editor import FeedDraft
from games.agricola.orders.feed_reading import read_feed, read_plan
from games.agricola.orders.feeding import FeedOrder
from games.agricola.orders.follow_ups import FollowUp, read_follow_up
from games.agricola.orders.forecast import at_feeding, at_placement, my_farm, next_harvest, next_person
from games.agricola.orders.place_editor import PlaceDraft
from games.agricola.orders.place_reading import read_ranking, words_in
from games.agricola.orders.placing import PlaceOrder, has_a_person, read_place
from games.agricola.orders.questions import questions_to_come
from games.agricola.orders.replies import examples, read_answer, read_draft
from games.agricola.rules.agricola import RULES
from games.agricola.rules.cards import named
from games.agricola.rules.spaces import GOODS_ONLY
from games.agricola.rules.view import Asked, View
from games.agricola.rules.world import Phase, board_spaces
from games.kit import IllegalMove, Move
from games.kit.orders import Editor, Orders, StandingOrder, Starter, after_order

Draft: TypeAlias = PlaceDraft | FeedDraft | AnswerDraft

_VERBS = ("place", "feed", "answer", "then")
_SYNONYMS = {
    **dict.fromkeys(("go", "use", "send", "take", "rank", "next person", "my next person"), "place"),
    **dict.fromkeys(("feeding", "feeding plan", "harvest", "eat", "cook"), "feed"),
    **dict.fromkeys(("card", "reply"), "answer"),
}
_IN_AN_EXAMPLE = 3


class AgricolaOrders(Orders[View]):
    order_types = (PlaceOrder, FollowUp, FeedOrder, AnswerOrder)
    synonyms = _SYNONYMS

    def read(self, move: Move, view: View) -> Sequence[StandingOrder[View]]:
        if view.phase is Phase.OVER:
            raise IllegalMove("The game is over.")
        move.respell(RULES.spellings)
        match move.verb:
            case "feed":
                return [read_feed(move, view)]
            case "answer":
                return [read_answer(move, view)]
            case "then":
                return [read_follow_up(words_in(move), view)]
        return [read_place(_ranking_in(move, view), view)]

    def starters(self, view: View) -> Sequence[Starter]:
        if view.seat is None or view.phase is Phase.OVER:
            return []
        farm, found = my_farm(view), []
        if has_a_person(view) and (example := _example(view)):
            is_later = next_person(view).round > view.round
            label = (
                f"Rank spaces for round {view.round + 1}" if is_later else "Rank spaces for my next person"
            )
            found.append(Starter(label, "order place", Ranked(example).text))
        if (harvest := next_harvest(view)) and farm.asked is not Asked.FEED:
            label = f"Plan the feeding after round {harvest}"
            found.append(Starter(label, "order feed", "order feed grain, vegetable, sheep keep 2"))
        for question in questions_to_come(farm, view.round):
            draft = AnswerOrder(question.cards).text
            found += [
                Starter(f"Answer {named(question.cards)}", draft, each.text)
                for each in examples(question, view)[:1]
            ]
        return found

    def editor(self, draft: str, view: View) -> Editor | None:
        return drafted.editor() if (drafted := draft_of(draft, view)) else None


def draft_of(text: str, view: View) -> Draft | None:
    """None for anything but an order in the making."""
    if view.seat is None or view.phase is Phase.OVER:
        return None
    try:
        move = after_order(text, _SYNONYMS)
        move.respell(RULES.spellings)
        return _draft(move, view)
    except IllegalMove:
        return None


def _draft(move: Move, view: View) -> Draft | None:
    if move.verb == "feed":
        plan = read_plan(move, view)
        return FeedDraft(at_feeding(view, plan.harvest), plan)
    if move.verb == "answer":
        return AnswerDraft(view, *read_draft(move, view))
    if move.verb == "then" or not has_a_person(view):
        return None
    me = at_placement(view)
    return PlaceDraft(me, next_person(view), read_ranking(_ranking_in(move, view), me.world))


def _ranking_in(move: Move, view: View) -> list[str]:
    """The word "place" may be left out."""
    if move.verb in _VERBS:
        return words_in(move)
    words = [RULES.spellings.get(move.verb, move.verb), *words_in(move)]
    try:
        if has_a_person(view) and read_ranking(words, at_placement(view).world).choices:
            return words
    except IllegalMove:
        pass
    raise IllegalMove(f"After “order”, write “place”, “feed”, “answer” or “cancel”, not “{move.verb[:30]}”.")


def _example(view: View) -> list[Choice]:
    """Plain spaces where there are any, with a condition if a pile may yet be taken and begin again."""
    is_later = next_person(view).round > view.round
    spaces = [*(space.id for space in board_spaces(len(view.farms), view.variant)), *view.opened]
    free = [space for space in spaces if is_later or space not in view.workers]
    free.sort(key=lambda space: (space not in GOODS_ONLY, space not in view.piles))
    choices = [Choice(space) for space in free[:_IN_AN_EXAMPLE]]
    if choices and (piled := sum(view.piles.get(free[0], {}).values())):
        choices[0] = Choice(free[0], piled + is_later)
    return choices
