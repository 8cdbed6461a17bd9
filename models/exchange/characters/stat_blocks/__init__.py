"""Stat blocks in English or Russian, from a PDF, a forum, a wiki or Markdown.

The text is made `plain`, parted into blocks (`parting`), then into `sections`, then into `entries`. That leaves
stretches which together hold every word of it. Each is read by itself, and `stat_block_foe` makes him of them.
"""
