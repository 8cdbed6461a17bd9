"""A copied page or chat, parted into posts."""
