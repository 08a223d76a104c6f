"""What one long answer, or one person's photos, cost the process and the other chats."""
