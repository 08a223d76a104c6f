"""The operator's view: use, cost, delay, failures, doubts and feedback, in the terminal and in an admin's DM."""
