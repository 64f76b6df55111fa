"""Words for people: the two languages, styled lines, and the glossary that subjects fill."""
