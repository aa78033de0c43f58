"""The text of a .docx file, as Word shows it once all changes are accepted."""
