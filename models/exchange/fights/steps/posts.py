"""The step that reads pasted posts."""

from models.exchange.fights.steps.base import FileStep


class PostsStep(FileStep):
    """It plays every sure draft. Its dice give only what the posts lack."""

    text: str
