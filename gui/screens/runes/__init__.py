"""The Runes screen: the cards, inscriptions and divination."""
