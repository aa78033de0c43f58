"""From summaries and settings to the text and buttons of a message."""
