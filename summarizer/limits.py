"""Every limit on input. Past one, the answer is a quick refusal."""

# A long news feature has about 15,000 characters in 150 sentences.
MAX_TEXT_CHARACTERS = 1_000_000
MAX_SENTENCES = 10_000

# A heavy news page has about 1 MB of HTML, in 5,000 elements nested 40 deep.
MAX_PAGE_BYTES = 5_000_000  # once unpacked
MAX_FILE_BYTES = 5_000_000
MAX_HTML_ELEMENTS = 50_000
MAX_HTML_DEPTH = 200
MAX_HTML_ATTRIBUTES = 200  # of one element

# For one link, from the first look-up to the last byte of the last redirect.
MAX_FETCH_SECONDS = 15.0
MAX_REDIRECTS = 8
MAX_LINK_CHARACTERS = 8_000

# The bot. At 40%, the longest text that it takes is answered in some twenty messages.
MAX_BOT_TEXT_CHARACTERS = 200_000
MAX_LINKS_PER_MESSAGE = 5
MAX_LINKS_CONSIDERED = 50  # when choosing those
MAX_PIECES_PER_PASTE = 100
MAX_RICH_MESSAGE_DEPTH = 64  # levels of JSON; Telegram's 16 levels of blocks take up to four each
MAX_REQUESTS_PER_PERSON_PER_MINUTE = 120
MAX_REQUESTS_PER_CHAT_PER_MINUTE = 240
MAX_TAPS_PER_PERSON_PER_MINUTE = 300
MAX_UNANSWERED_PER_CHAT = 120
MAX_DOWNLOADS_PER_PERSON = 10  # at once; the rest wait their turn
MAX_UPDATES_IN_PROGRESS = 2_000  # past this, further updates wait at Telegram
MAX_TRIES_PER_UPDATE = 5
