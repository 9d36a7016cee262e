from games.kit import counted, listed, lower_first, upper_first


def test_only_one_and_minus_one_are_singular():
    assert [counted(number, "point") for number in (-1, 0, 1, 2)] == [
        "-1 point",
        "0 points",
        "1 point",
        "2 points",
    ]
    assert [counted(number, "die", "dice") for number in (1, 2)] == ["1 die", "2 dice"]


def test_a_list_has_its_conjunction_before_the_last():
    assert (listed("a"), listed("ab"), listed("abc", "or")) == ("a", "a and b", "a, b or c")


def test_only_the_first_letter_changes_its_case():
    assert upper_first("buy the Well") == "Buy the Well"
    assert lower_first("Buy the Well") == "buy the Well"
    assert upper_first("") == lower_first("") == ""
