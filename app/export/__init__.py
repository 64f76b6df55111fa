"""A session as a document to keep or hand out: text, Markdown or one HTML page."""
