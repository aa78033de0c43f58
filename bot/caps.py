"""The bot's own limits. Those on any text, page or file are in `summarizer.limits`."""

MAX_BOT_TEXT_CHARACTERS = 200_000  # at 40%, this is answered in some twenty messages
FEWEST_SENTENCES = 3
FEWEST_WORDS = 12
MAX_STORIES_AT_ONCE = 50  # links, files or forwards, for one digest
MAX_LINKS_CONSIDERED = 110  # when choosing those; a message marks at most 100
MAX_PIECES_PER_PASTE = 100
MAX_RICH_MESSAGE_DEPTH = 64  # levels of JSON; Telegram's 16 levels of blocks take up to four each

STORIES_PER_DIGEST = 10  # from feeds; and in one message of any digest
MAX_FEEDS_PER_CHAT = 10  # besides the catalogue's outlets
MAX_READERS_FEEDS = 500  # of all chats together
MAX_WATCHED_WORDS = 20
MAX_WATCHED_CHARACTERS = 40
MAX_SITES_PER_CHAT = 30  # for automatic summaries

MAX_REQUESTS_PER_PERSON_PER_MINUTE = 120
MAX_REQUESTS_PER_CHAT_PER_MINUTE = 240
MAX_FEED_SEARCHES_PER_PERSON_PER_MINUTE = 12  # each may ask a site for a dozen addresses
MAX_TAPS_PER_PERSON_PER_MINUTE = 300
# Updates as JSON: three of the longest pastes, or some 350 short messages; and 600 taps.
MAX_UPDATE_CHARACTERS_PER_PERSON_PER_MINUTE = 1_200_000
CHARACTERS_ADDED_FOR_A_MESSAGE = 3_000
CHARACTERS_COUNTED_FOR_A_TAP = 2_000
MAX_UNANSWERED_PER_CHAT = 120
MAX_UNANSWERED_PER_PERSON = 120
MAX_UNANSWERED_PER_MEMBER = 40  # of a group, so that one cannot take all of its places
MAX_BYTES_OF_UPDATES_PER_PERSON = 3_000_000  # unanswered, as JSON; the longest paste has 600,000

# Past these, the rest wait their turn.
MAX_ARTICLES_PER_PERSON = 10  # from the start of a download until the reply is out
MAX_DOWNLOADS = 200
MAX_FILE_DOWNLOADS = 16  # and one for a person; they share the connections that replies need
MAX_LARGE_DOWNLOADS = 8  # and one for a person
MAX_WORKERS = 4
# Past these, further updates wait at Telegram.
MAX_UPDATES_IN_PROGRESS = 2_000
MAX_BYTES_OF_UPDATES = 24_000_000

MAX_BYTES_OF_TEXTS_IN_HAND = 120_000_000  # one person can fill under half
MAX_JOB_SECONDS = 10
MAX_JOB_MEGABYTES = 180
MAX_SECONDS_WITH_OTHER_BACK_ENDS = 240  # to summarize; BERT is a thousand times slower
MAX_TRIES_PER_UPDATE = 5
