"""All that keeps an open campaign safe: the lock, the watch on its file, and the way out of each fault."""
