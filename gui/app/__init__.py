"""The window, its start, and its menus."""
