"""A PDF, read a page at a time: from its text layer where that is sound, and otherwise by OCR."""
