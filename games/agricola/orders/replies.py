"""Reading a standing answer, and the replies that each question takes."""

from msgspec.structs import replace

from games.agricola.orders.answering import ALWAYS, NEVER, AnswerOrder
from games.agricola.orders.forecast import my_farm
from games.agricola.orders.questions import CardQuestion, Kind, questions_to_come
from games.agricola.rules.agricola import RULES
from games.agricola.rules.cards import CARDS, named
from games.agricola.rules.goods import NUMBERS, read_good
from games.agricola.rules.naming import read_card
from games.agricola.rules.view import View
from games.agricola.rules.yard import GRID, survey
from games.kit import IllegalMove, Move, listed

_REPLIES = {**dict.fromkeys((ALWAYS, "yes"), ALWAYS), **dict.fromkeys((NEVER, "no", "decline"), NEVER)}


def read_draft(move: Move, view: View) -> tuple[CardQuestion, AnswerOrder]:
    """The reply may be missing."""
    questions = questions_to_come(my_farm(view), view.round)
    if not questions:
        raise IllegalMove("None of your cards in play has a question that it repeats.")
    move.respell({**RULES.spellings, **{word: number for word, number in NUMBERS.items() if number != "0"}})
    reply = _read_reply(move)
    card = read_card(move, [CARDS[card] for each in questions for card in each.cards], "one of your cards")
    question = next((each for each in questions if card.id in each.cards), None)
    if question is None:
        able = named((card for each in questions for card in each.cards), "or")
        raise IllegalMove(f"The {card.name} has no repeated question for you. You can answer {able}.")
    order = AnswerOrder(question.cards, _read_reply(move) or reply)
    if order.reply != NEVER:
        order = _read_terms(move, question, order, card.id)
    move.end()
    return question, order


def read_answer(move: Move, view: View) -> AnswerOrder:
    question, order = read_draft(move, view)
    if not is_whole(question, order):
        ways = listed((f"“{each.text}”" for each in examples(question, view)), "or")
        raise IllegalMove(f"Answer {named(question.cards)} as in {ways}.")
    for square in order.squares:
        if square not in free_squares(question, view):
            raise IllegalMove(f"There is no room to {question.wish} on {square}.")
    return order


def is_whole(question: CardQuestion, order: AnswerOrder) -> bool:
    if order.reply == NEVER:
        return question.may_decline
    if question.kind is Kind.GIFT:
        return order.reply in question.gifts
    if question.kind is Kind.SITE:
        return bool(order.squares)
    return bool(order.reply) and question.kind is not Kind.SECOND_CARD


def free_squares(question: CardQuestion, view: View) -> list[str]:
    found = survey(my_farm(view).yard)
    is_stable = question.part is not None and question.part.do == "stables"
    return sorted(found.for_stable if is_stable else found.unused)


def examples(question: CardQuestion, view: View) -> list[AnswerOrder]:
    """One of each reply. A site is left out if there is none."""
    blank = AnswerOrder(question.cards)
    alone = question.cards if question.cards[1:] else ()
    found = [replace(blank, reply=reply) for reply in (ALWAYS, *question.gifts, *alone, NEVER)]
    if question.kind is Kind.SITE:
        found[0] = replace(found[0], squares=tuple(free_squares(question, view)[:2]))
    return [order for order in found if is_whole(question, order)]


def _read_reply(move: Move) -> str:
    move.skip("with")
    return _REPLIES[move.word(_REPLIES, "always or never")] if move.peek() in _REPLIES else ""


def _read_terms(move: Move, question: CardQuestion, order: AnswerOrder, named_card: str) -> AnswerOrder:
    move.skip("take", "bake", "plow", "build", "on", "up", "to", "the")
    if not move.peek():
        return order
    if question.kind is Kind.GIFT:
        move.skip("1", "a")
        return replace(order, reply=read_good(move))
    if question.kind is Kind.SITE:
        squares = move.each_once({square: square for square in GRID.cells}, "a square from a1 to e3")
        return replace(order, reply=ALWAYS, squares=tuple(squares))
    if question.kind is Kind.BAKE:
        most = move.number("how much grain to bake", least=1) if move.at_number() else None
        move.skip("grain", "but", "and")
        keep = move.number("how much grain to keep") if move.keyword("keep") else 0
        move.skip("grain")
        return replace(order, reply=ALWAYS, most=most, keep=keep)
    if question.cards[1:] and move.keyword("only"):
        names = {card: CARDS[card].name for card in question.cards}
        return replace(order, reply=move.one_of(names, "a card") if move.peek() else named_card)
    return order
