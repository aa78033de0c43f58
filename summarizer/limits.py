"""Every limit on input. Past one, the answer is a quick refusal."""

# A long news feature has about 15,000 characters in 150 sentences.
MAX_TEXT_CHARACTERS = 1_000_000
MAX_SENTENCES = 10_000
