"""Getting updates in and replies out, without loss and within Telegram's limits."""
