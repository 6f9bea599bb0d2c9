"""Only the command that records GPT-2's heads; the work is done in `models/`."""
