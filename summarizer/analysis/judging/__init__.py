"""What a reader makes of each sentence, as learned from labelled articles."""
