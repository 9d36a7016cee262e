"""What remains to be done in a game: rounds, placements, actions and harvests."""
