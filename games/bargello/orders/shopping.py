"""A shopping list for the Thread Shop."""

from games.bargello.orders.timing import player_of, seat_of
from games.bargello.orders.wishes import ColourOrder, Wish, gains_in_words
from games.bargello.rules.steps.shop import least_take
from games.bargello.rules.threads import Gain, threads_counted, with_gains, written
from games.bargello.rules.view import Task, View
from games.bargello.rules.world import Area
from games.kit.orders import Play, Stop


class ShopOrder(ColourOrder, frozen=True, tag="shop"):
    """One thread for each choice that is in stock, going round the list until no more may be taken."""

    verb = "shop"
    area = Area.SHOP
    tasks = (Task.SHOP,)
    title = "Shop for threads"
    hint = "Tap the threads that you want, best first. Tap twice for two of a colour."

    def may_repeat(self, choice: str) -> bool:
        return True

    def hindrance(self, view: View) -> str:
        least = least_take(view.shop)
        if len(self._basket(view)) >= least:
            return ""
        return f"The shop cannot make up {threads_counted(least)} from the colours that you ranked."

    def describe(self, view: View) -> str:
        text = (
            f"At the shop {self.when}{self.for_whom(view)}, take {self.in_words(self.choices)}, "
            f"going round again until you may take no more. The first choice lies outermost.{self.end_rule}"
        )
        if self.covers(view) and self.has_use(view) and not self.hindrance(view) and self._basket(view):
            text += f" Now that is {gains_in_words(self._gains(view))}."
        return text

    def choose(self, view: View) -> Play[View] | Stop:
        if reason := self.hindrance(view):
            return Stop(reason)
        gains = self._gains(view)
        return Play(
            f"shop {written(gains)}", f"At the shop, took {gains_in_words(gains)}.", self.after_acting(view)
        )

    def _basket(self, view: View) -> list[Wish]:
        allowance, wishes = view.bench(seat_of(view)).tools.shop_allowance, self.wishes
        taken: list[Wish] = []
        while True:
            before = len(taken)
            for wish in wishes:
                colours = [each.colour for each in (*taken, wish)]
                if colours.count(wish.colour) <= view.shop[wish.colour] and len(colours) <= allowance(
                    colours
                ):
                    taken.append(wish)
            if len(taken) == before:
                return taken

    def _gains(self, view: View) -> list[Gain]:
        """The last choice goes on first, so that a makeweight never buries what was wanted."""
        tray = player_of(view).tray
        gains: list[Gain] = []
        for wish in reversed(self._basket(view)):
            gains.append(wish.gain(with_gains(tray, gains)))
        return gains
