"""What the bot does, apart from Telegram and from the words in which it answers."""
