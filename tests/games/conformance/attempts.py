"""Text to try in a position: legal moves, near misses and nonsense."""

from games.kit import Dice, IllegalMove

_ODD_WORDS = ["0", "1", "7", "99", "-1", "999999", "9" * 40, "٣", "²", "é", "ß", "🧵", "\0", "\ud800", "the"]
_NONSENSE = ["", " \n", "?", "x" * 2501, "1 2 3", "[@0]", "{0} %s", "pass", "undo"]


def attempt(match, seat, text):
    """What was played, or the words of the refusal."""
    try:
        return match.play(seat, text)
    except IllegalMove as refusal:
        return str(refusal)


def some_examples(decision, per_offer=4):
    dice = Dice("examples")
    return [text for offer in decision.offers for text in dice.shuffled(offer.examples())[:per_offer]]


def texts_for(table, moment, seat, count=20):
    """The words come from all over the game, so they also name cards that the seat cannot see."""
    dice = Dice(f"{moment} {seat}")
    elsewhere = [dice.pick(table.moments).text for _ in range(count)]
    decision = moment.match().decision(seat)
    if decision is None:
        return [moment.text, *elsewhere[:2], dice.pick(_NONSENSE)]

    legal = some_examples(decision)
    verbs = [*(offer.verb for offer in decision.offers), *decision.barred]
    alike = [each.text for each in table.moments if each.text.partition(" ")[0] in verbs]
    words = [*_ODD_WORDS, *" ".join(elsewhere + legal).split()]
    texts = [
        *legal,
        *verbs,
        *(f"{offer.verb} {number}" for offer in decision.offers for number in (0, 99)),
        *(f"{text} {dice.pick(words)}" for text in legal),
        *(_mutated(dice.pick(legal), words, dice) for _ in range(count)),
        *(dice.pick(alike or legal) for _ in range(count // 2)),
        *elsewhere[:3],
        dice.pick(_NONSENSE),
    ]
    return list(dict.fromkeys(texts))


def _mutated(text, vocabulary, dice):
    words = text.split()
    for _ in range(1 + dice.roll(2)):
        at = dice.roll(len(words))
        word, other = words[at], dice.pick(vocabulary)
        words[at : at + 1] = dice.pick([[other], [word, other], [word, word], [word[:-1]], [""]])
    return " ".join(words[: None if dice.roll(5) else dice.roll(len(words)) + 1])
