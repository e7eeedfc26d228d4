"""What the emitters read: every decision about a module, as typed values."""
