/* The file behind a document, and saving to it. */
#pragma once

#include "document/document.h"
#include "document/source.h"

/* Signal "changed": the file or the name is different, or a save has begun or ended.
 * Signal "saved": a save has succeeded, and no other is waiting.
 * Signal "failed" (const char *message): a save has failed; the old file is whole. */
#define PG_TYPE_STORAGE (pg_storage_get_type())
G_DECLARE_FINAL_TYPE(PgStorage, pg_storage, PG, STORAGE, GObject)

PgStorage *pg_storage_new(PgDocument *document);

/* Starts the document again with the puzzles of `reading`, which loses them. `file` may be NULL. */
void pg_storage_adopt(PgStorage *self, GFile *file, PgReading *reading);
/* Starts it again, untitled, with this one puzzle. */
void pg_storage_start_with(PgStorage *self, const PgPuzzle *puzzle);

/* NULL for an untitled document. */
GFile *pg_storage_get_file(PgStorage *self);
/* The document's title, or else its file's name. */
char *pg_storage_dup_name(PgStorage *self);
/* What to offer in a Save dialog. */
char *pg_storage_suggest_file_name(PgStorage *self);

/* Whether the document may go back to the file that it came from. */
gboolean pg_storage_can_save_back(PgStorage *self);
/* Writes a .popgrid file on a worker, which from then on is the document's file. */
void pg_storage_save(PgStorage *self, GFile *file);
/* Also forgets a save that is waiting. */
void pg_storage_cancel(PgStorage *self);
PgRunner *pg_storage_get_runner(PgStorage *self);
