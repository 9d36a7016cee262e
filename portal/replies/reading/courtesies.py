"""Greetings, thanks, farewells and names: what may stand round a move without changing it."""

import re
from collections.abc import Iterable

from portal.replies.reading.remarks import is_remark
from portal.replies.reading.words import Phrases, words

_LONGEST_COURTESY = 120
_LONGEST_NAME = 5
_MOST_PARTING_WORDS = 10

_PLEASE = (
    "please, pls, plz, bitte, s'il vous plaît, s'il te plaît, svp, stp, por favor, per favore, alsjeblieft, "
    "alstublieft, graag, proszę, poproszę, пожалуйста, お願いします, でお願いします, です, 请"
)
_THANKS = (
    "thanks, thank you, many thanks, thanks a lot, thanks again, thanks so much, thank you very much, "
    "thanks very much, thank you so much, thanks in advance, thanks for the game, "
    "thx, cheers, danke, danke schön, dankeschön, "
    "vielen dank, besten dank, merci, merci beaucoup, merci bien, gracias, muchas gracias, grazie, "
    "grazie mille, bedankt, alvast bedankt, dank je, dank je wel, dankjewel, dank u, obrigado, obrigada, "
    "dzięki, dziękuję, tack, tack så mycket, спасибо, ありがとう, ありがとうございます, 谢谢, 謝謝"
)
_GREETINGS = Phrases(
    "hi, hello, hey, hiya, howdy, dear, greetings, good morning, good afternoon, good evening, good day",
    "my move, my moves, my choice, mein zug, mon coup",
    "morning, evening, ok, okay, hallo, guten tag, guten morgen, guten abend, moin, servus, liebe, liebes",
    "bonjour, bonsoir, salut, coucou, hola, buenas, buenos días, buenas tardes, buenas noches, ciao, salve",
    "buongiorno, buonasera, hoi, beste, goedemorgen, goedemiddag, goedenavond, olá, oi, bom dia, boa tarde",
    "boa noite, cześć, witam, dzień dobry, hej, hejsan, god morgon, привет, здравствуйте, добрый день",
    "こんにちは, こんばんは, おはようございます, お世話になっております, 你好, 您好",
    _PLEASE,
)
_ADDRESSEES = Phrases(
    "turnpost, there, all, everyone, everybody, folks, team, again, zusammen, à tous, a todos"
)
_FAREWELLS = Phrases(
    "regards, best, best regards, kind regards, kindest regards, warm regards, warmly, best wishes, br, rgds",
    "all the best, sincerely, yours, yours sincerely, yours truly, yours faithfully, love, bye, goodbye, ta",
    "bye for now, see you, see you soon, talk soon, speak soon, back soon, take care, take it easy",
    "keep well, happy gaming, enjoy, cheers mate, thanks mate, have a lovely day, have a lovely weekend",
    "keep safe, keep smiling, keep in touch, stay safe, good luck, good game, good night, have fun",
    "have a nice day, have a good day, have a great day, have a good one, have a nice weekend, gg, x, xx",
    "go well, have a good weekend, merry christmas, happy new year",
    "gruß, grüße, gruesse, viele grüße",
    "liebe grüße, beste grüße, schöne grüße, herzliche grüße, freundliche grüße, mit freundlichen grüßen",
    "lg, vg, mfg, tschüss, bis bald, bis dann, cordialement, bien cordialement, cdlt, amicalement, amitiés",
    "bien à vous, à bientôt, à plus, bonne journée, bonne soirée, bises, salutations, saludos, un saludo",
    "saludos cordiales, un abrazo, atentamente, hasta luego, hasta pronto, ciao, saluti, cordiali saluti",
    "distinti saluti, un saluto, a presto, groet, groeten, groetjes, met vriendelijke groet, mvg, doei",
    "met vriendelijke groeten, vriendelijke groet, abraço, abraços, um abraço, cumprimentos, atenciosamente",
    "melhores cumprimentos, até logo, pozdrawiam, pozdrawiam serdecznie, pozdrowienia, z poważaniem, mvh",
    "hälsningar, vänliga hälsningar, med vänlig hälsning, med vänliga hälsningar, hej då, ha det bra, пока",
    "с уважением, всего доброго, удачи",
    "よろしく, よろしくお願いします, よろしくお願いいたします, 以上, 祝好, 此致, 敬礼, 再见",
    _PLEASE,
    _THANKS,
)
_LINKS = Phrases("and, with, und, et, y, e, en, i, och, и, from")
_PLEASES = Phrases(_PLEASE)
_PLEASE_OR_THANKS = Phrases(_PLEASE, _THANKS)

_TOKEN = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?|\d+")
_PAUSE = re.compile(r"[,.!;:–—-] ?$")
_SMILE = re.compile(r"[:;]-?[)D](?!\w)|[🙂😊😀😃😄😁😉☺👍🙏👋🎲❤][\U0001f3fb-\U0001f3ff]?")
_ORNAMENT = re.compile(r"[\w\s,.!¡:;&'*/~()+–—-]*")
_DEVICE = re.compile(
    r"(sent|get|download|gesendet|von meine[mn]|diese nachricht wurde|holen sie|envoyé|obtenir|télécharge[rz]"
    r"|enviad[oa]|obtener|obter|baixar|inviat[oa]|ottieni|scarica|verzonden|verstuurd|wysłan[eoa]|pobierz"
    r"|uzyskaj|skickat|hämta|skaffa|sendt|отправлено|получить|скачать|скачайте|从我的|從我的|发自|获取|取得)"
    r"[^?]{0,50}(iphone|ipad|android|outlook|galaxy|samsung|huawei|xperia|blackberry|proton|yahoo"
    r"|gmail|mail|phone|mobil|tablet|windows|téléphone|telefon|móvil|celular|почт|手机|邮箱)[^?]{0,40}"
    r"|sent from my( [\w+-]+){1,4}\.?"
    r"|(outlook (for|für|voor|pour|para|per) |yahoo mail:|(iphone|ipad|android|galaxy)から送信)[^?]{0,50}",
    re.IGNORECASE,
)
_APOLOGY = re.compile(
    r"(please )?(excuse|forgive|pardon|sorry for|apologies for)"
    r"( (my|the|any|and|brevity|typos|errors)\b)+\W*$",
    re.IGNORECASE,
)
_MODEL = re.compile(
    r"(iphone|ipad|windows|pixel|galaxy|xperia|note|mate|oneplus|fairphone|redmi|edge) \d+|k-9", re.IGNORECASE
)
_LINK = re.compile(r"<(https?|mailto|tel):[^<> ]*>|\[(https?:|cid:|image: )[^\[\]]*\]|\(?https?://\S+")


def without_links(text: str) -> str:
    return _LINK.sub("", text).strip()


def without_smiles(text: str) -> str:
    return _SMILE.sub("", text).strip()


def is_device_line(text: str) -> bool:
    """Whether it is "Sent from my iPhone" or the like."""
    text = _APOLOGY.sub("", without_links(text).lstrip("-–—*_ "))
    if not _DEVICE.fullmatch(text):
        return False
    return not (is_remark(text) or re.search(r"\b\d{1,3}\b", _MODEL.sub("", text)))


def without_greeting(text: str) -> str:
    """What is left of the line after "Hello Turnpost," or "Please"."""
    tokens = list(_TOKEN.finditer(text[:_LONGEST_COURTESY]))
    said = ["".join(words(token[0])) for token in tokens]
    count = _GREETINGS.run_at(said)
    if not count or text[: tokens[0].start()].strip("¡*_ "):
        return text
    count += _ADDRESSEES.run_at(said, count)
    count += _GREETINGS.run_at(said, count)
    return re.sub(r"^[\s,.!:;]*([–—-] )?", "", text[tokens[count - 1].end() :])


def is_plain_name(text: str) -> bool:
    """Whether it could be the name of somebody whom we do not know: a capitalised word or two."""
    parts = text.strip(" ,.!:").split()
    looks_right = all(part[0].isupper() and part.replace("-", "").rstrip(".").isalpha() for part in parts)
    return 0 < len(parts) <= 2 and looks_right and not is_remark(text)


class Courtesies:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = [said for name in names if (said := words(name[:_LONGEST_COURTESY]))]
        self._parts = {part for name in self._names for part in name if not part.isdigit()}
        self._initials = {
            *(part[0] for part in self._parts if part[0].isalpha()),
            *("".join(part[0] for part in name) for name in self._names if "".join(name).isalpha()),
        }

    def is_name(self, text: str) -> bool:
        """Whether it is the player's name, part of it or their initials, and nothing else."""
        said = words(text)
        if not (0 < len(said) <= _LONGEST_NAME and any(each.isalpha() for each in text)) or "?" in text:
            return False
        parts = [each for each in said if each.strip("x")]
        return said in self._names or (bool(parts) and set(parts) <= self._parts | self._initials)

    def mentions_name(self, text: str) -> bool:
        return any(each in self._parts and len(each) > 1 for each in words(text))

    def is_farewell(self, text: str) -> bool:
        """Whether it is thanks, a farewell or both, perhaps with a name."""
        if len(text) > _LONGEST_COURTESY or not _ORNAMENT.fullmatch(text):
            return False
        said = words(text)
        count = _FAREWELLS.run_at(said, _LINKS.length_at(said))
        if not count:
            return False
        count += _LINKS.length_at(said)
        while more := _FAREWELLS.run_at(said, count + _LINKS.length_at(said, count)):
            count += _LINKS.length_at(said, count) + more
        rest = said[count + _ADDRESSEES.run_at(said, count) :]
        return not rest or self.is_name(" ".join(rest))

    def without_farewell(self, text: str) -> str:
        """The line up to "please" or ", thanks. Ann", if it ends so."""
        tokens = list(_TOKEN.finditer(text, max(0, len(text) - _LONGEST_COURTESY)))
        for token in tokens[-_MOST_PARTING_WORDS:]:
            before, rest = text[: token.start()], text[token.start() :]
            if before[-1:].isalpha() or not before:
                continue
            # Without a pause, "best" or "ta" could be the start of a card's name.
            is_apart = _PAUSE.search(before[-2:]) or _PLEASE_OR_THANKS.length_at(words(rest))
            if (is_apart and self.is_farewell(rest)) or is_device_line(rest):
                return before.rstrip(" ,;–—-")
        return text


def ends_in_please(text: str) -> bool:
    """Unlike thanks, this does not close a letter: more moves may follow."""
    said = words(text[-_LONGEST_COURTESY:])
    return any(_PLEASES.length_at(said, start) == len(said) - start for start in range(len(said)))
