"""For reading the briefing of any game as its player would."""

from games.kit.events import plain_text
from tests.games.positions import NAMES


class Mail:
    def __init__(self, briefing):
        self.sections = {plain_text(section.title, NAMES): section for section in briefing.sections}
        self.listings = {listing.entries[0].move.split()[0]: listing for listing in briefing.listings}

    def lines(self, title):
        return [plain_text(line, NAMES) for line in self.sections[title].lines]

    def glosses(self, verb):
        """By move."""
        return {move: plain_text(gloss, NAMES) for move, gloss in self.listings[verb].entries}

    def public_text(self):
        titles = (title for title, section in self.sections.items() if not section.secret)
        return "\n".join(line for title in titles for line in self.lines(title))
