"""Every limit on input. Past one, the answer is a quick refusal."""

# A long news feature has about 15,000 characters in 150 sentences.
MAX_TEXT_CHARACTERS = 1_000_000
MAX_SENTENCES = 10_000
MAX_TOKENS = 250_000  # words and marks; each costs about 600 bytes while it is tagged

# A heavy news page has about 1 MB of HTML, in 5,000 elements nested 40 deep.
MAX_PAGE_BYTES = 5_000_000  # once unpacked; also of a text file
MAX_BATCH_BYTES = 200_000_000  # once unpacked; about 35,000 articles
MAX_HTML_ELEMENTS = 50_000
MAX_HTML_DEPTH = 200
MAX_HTML_ATTRIBUTES = 200  # of one element

# A notice has a page or two, and a scanned page about 300 kB.
MAX_FILE_BYTES = 20 * 1024 * 1024  # the most that Telegram gives a bot
MAX_PAGES = 100  # of a PDF
MAX_PIXELS = 65_000_000  # of a picture; a phone's photo has 12 million, and at full size 50 or 64
MAX_UNPACKED_BYTES = 30_000_000  # a Word file's XML, or what one page of a PDF draws
MAX_WORD_ELEMENTS = 1_000_000  # a hundred pages have about 100,000

# For one link, from the first look-up to the last byte of the last redirect.
MAX_FETCH_SECONDS = 15.0
LARGE_DOWNLOAD_BYTES = 500_000  # as sent; a service may let only a few such go on at once
MAX_REDIRECTS = 20
MAX_LINK_CHARACTERS = 8_000
