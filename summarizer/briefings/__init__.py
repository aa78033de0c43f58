"""A digest for people to read or pass on: from a command's sources, and in each format."""
