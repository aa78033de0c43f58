"""Part-of-speech and entity taggers behind one interface."""
