"""The places of an adventure besides its dungeons: their people, shops and tables, and the road."""
