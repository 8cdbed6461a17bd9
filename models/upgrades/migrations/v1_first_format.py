"""The first format."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "blob",
        sa.Column("hash", sa.String(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("hash"),
    )
    op.create_table(
        "campaign",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("seed", sa.Integer(), nullable=False),
        sa.Column("next_id", sa.Integer(), nullable=False),
        sa.Column("hour", sa.Integer(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "character",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("concept", sa.String(), nullable=False),
        sa.Column("notes", sa.String(), nullable=False),
        sa.Column("portrait", sa.String(), nullable=False),
        sa.Column("build", sa.JSON(), nullable=False),
        sa.Column("allowed", sa.JSON(), nullable=False),
        sa.Column("in_play", sa.Boolean(), nullable=False),
        sa.Column("debt_paid", sa.Boolean(), nullable=False),
        sa.Column("bennies", sa.Integer(), nullable=False),
        sa.Column("shaken", sa.Boolean(), nullable=False),
        sa.Column("wounds", sa.Integer(), nullable=False),
        sa.Column("fatigue", sa.Integer(), nullable=False),
        sa.Column("out", sa.Boolean(), nullable=False),
        sa.Column("fate", sa.String(), nullable=True),
        sa.Column("struck", sa.String(), nullable=False),
        sa.Column("timed", sa.JSON(), nullable=False),
        sa.Column("injuries", sa.JSON(), nullable=False),
        sa.Column("healing_hours", sa.Integer(), nullable=False),
        sa.Column("fresh_wounds", sa.Integer(), nullable=False),
        sa.Column("tended_by", sa.JSON(), nullable=False),
        sa.Column("power_spent", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "divination",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("seer", sa.String(), nullable=False),
        sa.Column("question", sa.String(), nullable=False),
        sa.Column("hour", sa.Integer(), nullable=False),
        sa.Column("omen", sa.String(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=True),
        sa.Column("against", sa.Integer(), nullable=True),
        sa.Column("runes", sa.JSON(), nullable=False),
        sa.Column("answer", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "entry",
        sa.Column("section", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("body", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("section", "id"),
    )
    op.create_table(
        "inscription",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("author", sa.String(), nullable=False),
        sa.Column("disguised", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "journal",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.Column("title", sa.JSON(), nullable=False),
        sa.Column("changes", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_journal_undone"), "journal", ["undone"], unique=False)
    op.create_table(
        "log",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("encounter", sa.String(), nullable=True),
        sa.Column("command", sa.JSON(), nullable=False),
        sa.Column("particulars", sa.JSON(), nullable=False),
        sa.Column("opening", sa.String(), nullable=True),
        sa.Column("events", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_log_encounter"), "log", ["encounter"], unique=False)
    op.create_table(
        "throws",
        sa.Column("roller", sa.String(), nullable=False),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("roller"),
    )
    op.create_table(
        "coin",
        sa.Column("character", sa.String(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("amount", sa.String(), nullable=False),
        sa.Column("why", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character"],
            ["character.id"],
        ),
        sa.PrimaryKeyConstraint("character", "position"),
    )
    op.create_table(
        "encounter",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("terrain", sa.String(), nullable=False),
        sa.Column("background", sa.String(), nullable=False),
        sa.Column("picture_box", sa.JSON(), nullable=False),
        sa.Column("darkness", sa.Integer(), nullable=False),
        sa.Column("posts", sa.Integer(), nullable=False),
        sa.Column("stage", sa.String(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("phase", sa.String(), nullable=True),
        sa.Column("initiative", sa.JSON(), nullable=False),
        sa.Column("joker", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(
            ["terrain"],
            ["blob.hash"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_encounter_terrain"), "encounter", ["terrain"], unique=False)
    op.create_table(
        "loan",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("lender", sa.String(), nullable=True),
        sa.Column("borrower", sa.String(), nullable=True),
        sa.Column("owed", sa.String(), nullable=False),
        sa.Column("outsider", sa.String(), nullable=False),
        sa.Column("at_creation", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["borrower"],
            ["character.id"],
        ),
        sa.ForeignKeyConstraint(
            ["lender"],
            ["character.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_loan_borrower"), "loan", ["borrower"], unique=False)
    op.create_index(op.f("ix_loan_lender"), "loan", ["lender"], unique=False)
    op.create_table(
        "figure",
        sa.Column("encounter", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("side", sa.String(), nullable=False),
        sa.Column("cell", sa.JSON(), nullable=False),
        sa.Column("facing", sa.String(), nullable=False),
        sa.Column("leader", sa.String(), nullable=True),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.Column("first_round", sa.Integer(), nullable=False),
        sa.Column("turn", sa.JSON(), nullable=False),
        sa.Column("hooked", sa.Boolean(), nullable=False),
        sa.Column("prone", sa.Boolean(), nullable=False),
        sa.Column("on_hold", sa.Boolean(), nullable=False),
        sa.Column("held_by", sa.String(), nullable=True),
        sa.Column("countered", sa.Integer(), nullable=False),
        sa.Column("struck_first", sa.Integer(), nullable=False),
        sa.Column("unloaded", sa.JSON(), nullable=False),
        sa.Column("trance", sa.JSON(), nullable=False),
        sa.Column("upper_hand", sa.JSON(), nullable=False),
        sa.Column("hits", sa.JSON(), nullable=False),
        sa.Column("declarations", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["encounter"],
            ["encounter.id"],
        ),
        sa.ForeignKeyConstraint(
            ["id"],
            ["character.id"],
        ),
        sa.PrimaryKeyConstraint("encounter", "id"),
    )
    op.create_table(
        "item",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("character", sa.String(), nullable=True),
        sa.Column("encounter", sa.String(), nullable=True),
        sa.Column("shield", sa.Integer(), nullable=True),
        sa.Column("cell", sa.JSON(), nullable=False),
        sa.Column("gear", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.Column("place", sa.String(), nullable=False),
        sa.Column("paid", sa.String(), nullable=False),
        sa.Column("damage", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character"],
            ["character.id"],
        ),
        sa.ForeignKeyConstraint(
            ["encounter"],
            ["encounter.id"],
        ),
        sa.ForeignKeyConstraint(
            ["shield"],
            ["item.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_item_character"), "item", ["character"], unique=False)
    op.create_index(op.f("ix_item_encounter"), "item", ["encounter"], unique=False)
    op.create_index(op.f("ix_item_shield"), "item", ["shield"], unique=False)
    op.create_table(
        "question",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("encounter", sa.String(), nullable=True),
        sa.Column("waiting", sa.JSON(), nullable=False),
        sa.Column("steps", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["encounter"],
            ["encounter.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_question_encounter"), "question", ["encounter"], unique=False)
