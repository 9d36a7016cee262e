"""Where each kind of typed text must be found word for word, and by whom."""

RULINGS = {"pause", "resume", "replace", "give-back", "rewind", "retry", "extend", "caretaker", "look"}

SHOWN = {
    "/": {"visitor": {"banner"}, "outsider": {"banner", "greeting"}},
    "/tables/<table_id>/": {"player": {"chat", "notes", "proposal"}},
    "/tables/<table_id>/log/": {"player": RULINGS},
    "/tables/<table_id>/chat/all/": {"seated moderator": {"insult", "chat"}},
    "/events/": {"visitor": {"title"}, "player": {"title", "own-title"}},
    "/events/<event_id>/": {"visitor": {"title", "description"}},
    "/events/<event_id>/edit/": {"player": {"title", "description"}},
    "/accounts/api-tokens/": {"player": {"token"}},
    "/accounts/reports/": {"player": {"own-report", "answer"}},
    "/accounts/sanctions/": {"player": {"warn", "appeal", "answer"}, "banned": {"ban", "suspend"}},
    "/report/": {"player": {"insult"}},
    "/moderation/site/": {"moderator": {"banner"}},
    "/moderation/reports/<report_id>/": {
        "moderator": {"report", "own-report", "table-report", "insult", "take-over", "note", "release"}
    },
    "/moderation/people/<user_id>/": {"moderator": {"mute", "rename", "lift", "hide", "show"}},
    "/moderation/messages/<message_id>/": {"moderator": {"insult"}},
    "/moderation/tables/<table_id>/": {"moderator": RULINGS},
    "/moderation/tables/<table_id>/secrets/": {"moderator": {"chat", "fault"}},
}
