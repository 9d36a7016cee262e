from tests.portal.markup import read_html


def test_an_answer_quotes_a_refused_move_as_text(post, turn, ann):
    answer = post.answer(ann, turn, "bid <zap>")

    assert "<zap>" in answer.text
    assert "&lt;zap&gt;" in answer.html
    assert read_html(answer.html, may_have_styles=True).faults == []
