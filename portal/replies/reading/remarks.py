"""Words that show a player to be talking about a move, and not just making one."""

import re

from portal.replies.reading.words import Phrases, words

_CORRECTIONS = Phrases(
    "wait, actually, instead, rather, sorry, oops, whoops, ignore, disregard, scratch, cancel, correction",
    "i mean, meant, make it, make that, second thought, second thoughts, changed my mind, change that, typo",
    "never mind, nevermind, hold on, hang on, just kidding, only joking, undo, edit, nope, hmm",
    "nein, doch, warte, stattdessen, lieber nicht, korrektur, attends, attendez, plutôt, pardon, finalement",
    "espera, mejor, perdón, aspetta, anzi, invece, scusa, wacht, liever, toch, melhor, aliás, desculpa",
    "czekaj, jednak, zamiast, vänta, istället, hellre, förlåt, нет, стоп, подожди, лучше, вместо",
)
_UNSPACED_CORRECTIONS = re.compile(
    "やっぱ|やはり|訂正|ではなく|じゃなく|待って|追伸|不对|不是|还是|改成|改为|等等|等一下"
)
_POSTSCRIPT = re.compile(r"\W{0,3}(p\.? ?){1,3}[sd]\b|\W{0,3}(n\.?b|btw|by the way)\b", re.IGNORECASE)
_OPENINGS_OF_AFTERTHOUGHTS = Phrases(
    "and, then, also, plus, oh, only, make, change to, switch, scrap, forget, hold, please hold, please do",
    "und, dann, außerdem, puis, ensuite, luego, poi, daarna, depois, potem, sedan, потом",
)
_HEDGES = Phrases(
    "or, not, dont, never, maybe, perhaps, probably, if, unless, but, either, else, otherwise",
    "later, tomorrow, yet, until, prefer, avoid",
    "i, im, id, ill, me, you, it, that, this, is, was, would, should, could, wrong, mistake, better, think",
    "oder, nicht, vielleicht, wenn, ich, ou, pas, je, sinon, quizás, oppure, niet, misschien, não, talvez",
    "nie, albo, lub, eller, inte, kanske, или, не",
)


def is_postscript(text: str) -> bool:
    return bool(_POSTSCRIPT.match(text))


def is_correction(text: str) -> bool:
    """Whether it takes something back, or adds an afterthought."""
    if is_postscript(text) or _UNSPACED_CORRECTIONS.search(text):
        return True
    return _CORRECTIONS.is_among(words(text))


def is_afterthought(text: str) -> bool:
    """Whether it adds to what was said, or asks for something."""
    said = words(text)
    return bool(_OPENINGS_OF_AFTERTHOUGHTS.length_at(said)) or said[-1:] in (["please"], ["too"], ["no"])


def is_remark(text: str) -> bool:
    """Whether it has a word that belongs to talk, and to no move or name."""
    # The names of some spaces and cards have an "or" that leaves nothing open.
    plain = re.sub("and/or|or more", "", text.lower())
    return "?" in text or is_correction(text) or _HEDGES.is_among(words(plain))
