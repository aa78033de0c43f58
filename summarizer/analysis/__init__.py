"""From a text to the document that scorers read, and the trained tables that this takes."""
