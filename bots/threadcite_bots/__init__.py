"""threadcite on Slack, on Telegram and in the terminal."""
