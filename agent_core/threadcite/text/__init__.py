"""Plain text: its language, words, sentences and links, and the phrases that the bot itself says."""
