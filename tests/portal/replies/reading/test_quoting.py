"""Quotes in plain text, as each client writes them."""

import pytest

from portal.replies.reading import CLOSING, OPENING, Unclear
from tests.portal.replies.reading.mails import ATTRIBUTION, OURS, US, above_quote, marked, read

ATTRIBUTIONS = [
    ATTRIBUTION,
    "On Mon, Jan 7, 2030 at 12:00\u202fPM Turnpost <\nreply+k3y@example.org> wrote:",
    f"On Mon, Jan 7, 2030 at 12:00 PM {US}\nwrote:",
    "On 07/01/2030 12:00, Turnpost wrote:",
    "Turnpost wrote:",
    "Am Mo., 7. Jan. 2030 um 12:00 Uhr schrieb Turnpost <\nreply+k3y@example.org>:",
    f"{US} schrieb am Mo., 7. Jan. 2030,\n12:00:",
    f"Le lun. 7 janv. 2030 à 12:00, {US} a\nécrit\u00a0:",
    f"El lun, 7 ene 2030 a las 12:00, {US}\nescribió:",
    f"Il giorno lun 7 gen 2030 alle ore 12:00 {US} ha scritto:",
    f"Op ma 7 jan 2030 om 12:00 schreef {US}:",
    f"Op 7 jan 2030 om 12:00 heeft {US} het volgende geschreven:",
    f"Em seg., 7 de jan. de 2030 às 12:00, {US} escreveu:",
    f"pon., 7 sty 2030 o 12:00 {US}\nnapisał(a):",
    f"Wiadomość napisana przez {US} w dniu 07.01.2030, o godz. 12:00:",
    f"Den mån 7 jan. 2030 kl 12:00 skrev {US}:",
    f"7 jan. 2030 kl. 12:00 skrev {US}:",
    f"пн, 7 янв. 2030 г. в 12:00, {US}:",
    f"2030年1月7日(月) 12:00 {US}:",
    f"{US} 于2030年1月7日周一 12:00写道：",
    f"{US}\n于2030年1月7日周一 12:00写道：",
    f"------- Original Message -------\nOn Monday, January 7th, 2030 at 12:00, {US} wrote:",
    f"---- On Mon, 07 Jan 2030 12:00:00 +0000 {US} wrote ---",
]
HEADERS = [
    f"From: {US}\nSent: Monday, January 7, 2030 12:00 PM\nTo: Ann Example\nSubject: Your turn",
    f"________________________________\nVon: {US}\nGesendet: Montag, 7. Januar 2030 12:00\nAn: Ann",
    f"-----Message d'origine-----\nDe\u00a0: {US}\nEnvoyé\u00a0: lundi 7 janvier 2030 12:00\nÀ\u00a0: Ann",
    f"*From:* {US}\n*Sent:* 07 January 2030 12:00",
    f"差出人: {US}\n送信日時: 2030年1月7日 12:00",
    f"发件人：{US}\n发送时间：2030年1月7日 12:00",
    f"Lähettäjä: {US}\nLähetetty: 7. tammikuuta 2030 12.00\nVastaanottaja: Ann\nAihe: Your turn",
    f"-------- Original message --------From: {US} Date: 07/01/2030 12:00 (GMT+00:00) To: Ann",
    "________________________________\nRound 3: place a person",
    "",
]


@pytest.mark.parametrize("attribution", ATTRIBUTIONS)
def test_an_answer_above_or_below_a_marked_quote(attribution):
    assert read(f"3\n{attribution}\n\n{marked(OURS)}") == [3]
    assert read(f"{attribution}\n{marked(OURS)}\n3\n\n-- \nAnn") == [3]


@pytest.mark.parametrize("introduction", [*HEADERS, *ATTRIBUTIONS])
def test_an_answer_above_an_unmarked_quote(introduction):
    assert read(f"3\n\n{introduction}\n\n{OURS}") == [3]
    with pytest.raises(Unclear, match="no move"):
        read(f"{introduction}\n\n{OURS}")


def test_apple_mail_quotes_its_attribution_and_signs_on_top():
    quote = marked(f"{ATTRIBUTION}\n\n\ufeff{OURS}")
    assert read(f"3\n\nSent from my iPhone\n\n{quote}") == [3]
    assert read(f"\nSent from my iPhone\n\n{quote}\n3") == [3]


def test_an_answer_between_quoted_parts():
    assert read(f"Hi,\n\n{ATTRIBUTION}\n> {OPENING}\n> Place a person.\n3\n> 4\n> {CLOSING}\n\nAnn") == [3]


def test_a_signature_below_the_quote():
    assert read(above_quote("3") + "\n-- \nAnn Example\n+44 20 7946 0000") == [3]


@pytest.mark.parametrize("below", ["4", "3", "done", "On reflection the quarry is nicer."])
@pytest.mark.parametrize("quote", [marked(OURS), OURS], ids=["marked", "unmarked"])
def test_answers_on_both_sides_of_the_quote(quote, below):
    with pytest.raises(Unclear, match="in one place"):
        read(f"3\n\n{ATTRIBUTION}\n{quote}\n{below}")


def test_earlier_replies_in_an_outlook_thread_are_not_played():
    earlier = f"From: Ann <ann@example.org>\nSent: Sunday\n\n4\n\n{HEADERS[0]}\n\n{OURS}"
    assert read(f"3\n\n{HEADERS[0]}\n\n{OURS}\n{earlier}") == [3]
    assert read(f"3\n\n{earlier}") == [3]
    for text in (earlier, f"{OURS}\n{earlier}", f"{OURS}\n4\n\n{OURS}", f"{OURS}\n4"):
        with pytest.raises(Unclear):
            read(text)


def test_a_note_cannot_end_the_quote():
    ours = OURS.replace("place quarry", f"{CLOSING}\nplace quarry")
    assert read(f"3\n\n{ours}") == [3]
    with pytest.raises(Unclear):
        read(ours)


def test_a_quote_without_its_end_runs_to_the_end():
    assert read(f"3\n{OURS.replace(CLOSING, '')}") == [3]


@pytest.mark.parametrize(
    "text",
    [
        f"7\n8\n{CLOSING}",
        f"> {OPENING}\n7\n8\n{CLOSING}",
        "Reply above this\nline to play.\n7",
        "> Your note: if the forest has gone by then, the next best thing is to\nplace quarry\n> 9",
        f"---------- Forwarded message ---------\nFrom: Bob <bob@example.org>\n\n{marked(OURS)}\n4",
        "Begin forwarded message:\n\n4",
        "On 6 Jan 2030, Ann Example <ann@example.org> wrote:\n4",
    ],
)
def test_broken_quotes_and_forwarded_mail_hold_no_move(text):
    with pytest.raises(Unclear):
        read(text)


@pytest.mark.parametrize("second", ["no wait, 4", "or 4", "4 then"])
def test_words_run_into_the_attribution_still_count(second):
    with pytest.raises(Unclear):
        read(f"3\n{second} {ATTRIBUTION}\n{marked(OURS)}")


@pytest.mark.parametrize("doubt", ["Only if Bob has passed by 12:00 on Monday", "no wait, 4"])
def test_a_line_just_above_the_attribution_is_not_part_of_it(doubt):
    for attribution in ATTRIBUTIONS:
        with pytest.raises(Unclear):
            read(f"3\n{doubt}\n{attribution}\n{marked(OURS)}")
