"""Numbers and dates: finding them in a text, and deciding whether a source states them."""
