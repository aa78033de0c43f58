"""The day's news: what chats follow, the feeds that bring it, and the digests made of it."""
