/* Undo and redo. Every edit is a splice of the list of puzzles, so none needs an inverse of its
 * own: undoing swaps its two sides. */
#pragma once

#include "document/splice.h"

enum {
  PG_HISTORY_MAX_BYTES = 256 * 1024 * 1024
};

typedef struct PgHistory PgHistory;

/* Past `max_bytes` the oldest edits are forgotten, but never the newest. */
PgHistory *pg_history_new(gsize max_bytes);
void pg_history_free(PgHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgHistory, pg_history_free)

/* Takes a reference to the arrays and titles, and forgets what could be redone. */
void pg_history_record(PgHistory *history, const PgSplice *splice);
/* Makes `splice` a part of the last edit, whose puzzles and title it must replace. */
void pg_history_amend(PgHistory *history, const PgSplice *splice);
void pg_history_clear(PgHistory *history);

gboolean pg_history_can_undo(const PgHistory *history);
gboolean pg_history_can_redo(const PgHistory *history);
/* These return the splice to apply. The history still owns the splice's arrays. */
PgSplice pg_history_undo(PgHistory *history);
PgSplice pg_history_redo(PgHistory *history);

/* Returns a number, never 0, for the present contents. Undo and redo bring earlier numbers back,
 * which is how a document knows that it is again what was saved. */
guint64 pg_history_get_version(const PgHistory *history);
gsize pg_history_get_bytes(const PgHistory *history);
