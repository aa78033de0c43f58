"""The bot's own limits. Those on any text, page or file are in `summarizer.limits`."""

MAX_BOT_TEXT_CHARACTERS = 200_000  # at 40%, this is answered in some twenty messages
FEWEST_SENTENCES = 3
FEWEST_WORDS = 12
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
