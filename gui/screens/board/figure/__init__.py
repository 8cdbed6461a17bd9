"""The chosen figure: his panel and his menus."""
