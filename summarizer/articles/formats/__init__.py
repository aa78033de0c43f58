"""From bytes to an article. A new format is one reader here and one line in `table`."""
