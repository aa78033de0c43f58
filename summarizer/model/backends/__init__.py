"""Other libraries' taggers, stemmer and vectors. A module is imported only when it is chosen."""
