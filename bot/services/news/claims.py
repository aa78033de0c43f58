"""Whose turn the day's news takes in the workers. No reader has these ids."""

from bot.turns import Claim

# They are apart so that a slow feed of a reader's own keeps none of the others waiting.
FOR_THE_CATALOGUE, FOR_READERS_FEEDS, FOR_GROUPING, FOR_THE_BROADCAST = (
    Claim(number, is_automatic=True) for number in range(1, 5)
)
