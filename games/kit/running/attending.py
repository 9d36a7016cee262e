"""A match with its seats' standing orders, without a database."""

from games.kit.notation import IllegalMove
from games.kit.orders.contract import Stop
from games.kit.running.match import Match
from games.kit.running.order_book import Book, is_cancellation


class AttendedMatch:
    def __init__(self, match: Match) -> None:
        assert match.game.orders is not None
        self.match = match
        self.books = [Book(match.game.orders) for _ in range(match.players)]
        self.ordered: list[tuple[int, str]] = []
        """The moves that orders have made, each with its seat."""

    def play(self, seat: int, text: str) -> None:
        self.match.play(seat, text)
        self.carry_out()

    def give(self, seat: int, *texts: str) -> None:
        """Sets or cancels orders, which act at once if they are due."""
        for text in texts:
            if is_cancellation(text):
                self.books[seat].cancel(text)
            else:
                self.books[seat].give(text, self.match.view(seat))
        self.carry_out()

    def carry_out(self) -> None:
        while self._play_one():
            pass

    def _play_one(self) -> bool:
        if self.match.result():
            return False
        views = {seat: self.match.view(seat) for seat, book in enumerate(self.books) if book.standing}
        for seat, view in views.items():
            self.books[seat].review(view)
        for seat, view in views.items():
            book = self.books[seat]
            if due := book.due(view, self.match.decision(seat, reasons=False)):
                try:
                    self.ordered.append((seat, self.match.play(seat, due.play.move).move))
                except IllegalMove as refusal:
                    book.end(due.order, Stop(due.refusal(refusal)))
                else:
                    book.played(due)
                return True
        return False
