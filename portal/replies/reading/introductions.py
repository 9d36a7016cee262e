"""What clients write before a quote: an attribution, a separator or a block of headers."""

import re
from collections.abc import Sequence

from portal.replies.reading.lines import Line
from portal.replies.reading.remarks import is_remark

_LONGEST_ATTRIBUTION = 400
_MOST_ATTRIBUTION_LINES = 3
_SHORTEST_WRAPPED = 25
_HEADER_LINES = 8

_WROTE = re.compile(
    r"\b(wrote|writes|schrieb|a écrit|escribió|ha scritto|schreef|geschreven|escreveu|napisał|pisze|skrev"
    r"|kirjoitti|napsal|írta|yazdı|писал|написал|написала|пишет)\b|書きました|のメール|写道|寫道|작성",
    re.IGNORECASE,
)
_WHEN = re.compile(r"(?<!\d)(\d\d?[:h]\d\d|20\d\d|\d\d?[./-]\d\d?[./-]\d\d)(?!\d)")
_WHO = re.compile(r"\w@\w|turnpost", re.IGNORECASE)
_ADDRESS = re.compile(r"(?<!\S)\S*@\S*")
_SENDER = re.compile(r"(\w[>\]]|: ?turnpost)$", re.IGNORECASE)
_FIRST_WORD = re.compile(r"(On|Am|Le|El|Il giorno|Op|Em|Den|W dniu) (?=(\w{2,12}[.,]{0,2} ){0,2}\d)")
_ORIGINAL = re.compile(
    r"[-_=—‐]{2,40} ?(original ?(message|nachricht|meddelande)|ursprüngliche nachricht|message d'origine"
    r"|message original|mensaje original|messaggio originale|oorspronkelijk bericht|origineel bericht"
    r"|mensagem original|oryginalna wiadomość|wiadomość oryginalna|ursprungligt meddelande|reply message"
    r"|исходное сообщение|元のメッセージ|原始邮件|原始郵件|回复的原邮件|original) ?[-_=—‐]{2,40} ?",
    re.IGNORECASE,
)
_FORWARDED = re.compile(
    r"([-_=—]{2,40} ?(?=.*[-_=—]$)|(?=.*:$)).{0,20}(forwarded|weitergeleitete|transféré|réexpédié|reenviad"
    r"|inoltrat|doorgestuurd|encaminhad|przekazan|vidarebefordra|пересылаем|пересланн|転送|转发)",
    re.IGNORECASE,
)
_FROM = re.compile(
    r"\*?(from|von|de|da|van|od|från|fra|от|от кого|差出人|送信者|发件人|寄件者) ?\*?:", re.IGNORECASE
)
_OTHER_HEADER = re.compile(
    r"(^|(?<=[> ]))\*?(sent|date|to|subject|gesendet|datum|an|betreff|envoyé|à|objet|enviad[oa]( e[lm])?"
    r"|fecha|para|asunto|inviato|data|oggetto|verzonden|aan|onderwerp|assunto|wysłan[eo]|do|temat"
    r"|skickat|till|ämne"
    r"|отправлено|дата|кому|тема|送信日時|日時|日付|宛先|件名|发送时间|日期|收件人|主题|收件者|主旨) ?\*?:",
    re.IGNORECASE,
)
_ANY_HEADER = re.compile(r"\*?[^\W\d][\w -]{0,20}\*?: ?\S")


def after_separator(text: str) -> str | None:
    """What follows "-----Original Message-----" on this line, if that is how it begins."""
    found = _ORIGINAL.match(text)
    return text[found.end() :] if found else None


def begins_whole_mail(lines: Sequence[Line], start: int) -> bool:
    """Whether another mail is included from here on, with its headers."""
    first = lines[start].text[:_LONGEST_ATTRIBUTION]
    if _FORWARDED.match(first):
        return not is_remark(first)
    if not _ANY_HEADER.match(first):
        return False
    block = [line.text[:_LONGEST_ATTRIBUTION] for line in lines[start : start + _HEADER_LINES] if line.text]
    if _FROM.match(first):
        return bool(
            _SENDER.search(first) or _OTHER_HEADER.search(first) or any(map(_OTHER_HEADER.match, block))
        )
    if _OTHER_HEADER.match(first):
        return any(map(_FROM.match, block[1:3]))
    # Headers in a language that is not listed.
    return "turnpost" in first.lower() and len(block) > 2 and all(map(_ANY_HEADER.match, block[:3]))


def attribution_length(lines: Sequence[Line], start: int) -> int:
    """How many lines from here make up "On Monday, Turnpost wrote:". It is 0 if they do not."""
    first = lines[start].text[:_LONGEST_ATTRIBUTION]
    # The first line must show what it is, or a move just above an attribution would be swallowed.
    if not (_WHEN.search(first) or _WHO.search(first) or first.endswith(":")):
        return 0
    text = ""
    for count, line in enumerate(lines[start : start + _MOST_ATTRIBUTION_LINES], 1):
        text = f"{text} {line.text}"
        if line.quoted or not line.text or len(text) > _LONGEST_ATTRIBUTION:
            return 0
        if count > 1 and (
            _FIRST_WORD.match(line.text) or (_WHEN.search(line.text) and _WHO.search(line.text))
        ):
            return 0
        if text.rstrip(" -").endswith((":", "wrote")):
            return count if _is_attribution(text) and not is_remark(_ADDRESS.sub("", first)) else 0
        if len(line.text) < _SHORTEST_WRAPPED and count == 1:
            return 0
    return 0


def before_attribution(text: str) -> str:
    """The player's words, where a client has run them into the attribution."""
    found = _FIRST_WORD.search(text)
    before = text[: found.start()].strip() if found else ""
    return "" if _WHO.search(before) else before


def _is_attribution(text: str) -> bool:
    times, who = _WHEN.findall(text), _WHO.search(text)
    if _WROTE.search(text):
        return bool(times or who)
    return bool(times and who) and ("@" in text or len(times) > 1)
