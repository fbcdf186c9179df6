/* The file behind a document, and saving to it. */
#pragma once

#include "document/document.h"
#include "document/storage/source.h"

/* Properties: "file", "name", "saving" and "runner".
 * Signal "changed": the file or the name is different, or a save has begun or ended.
 * Signal "saved": a save has succeeded, and no other is waiting.
 * Signal "cancelled": a save has stopped as it was told to, and no other is waiting.
 * Signal "failed" (const char *message): a save has failed; the old file is whole.
 * Signal "lossy" (const char *reason): saving back was given up, as it would lose something.
 * Signal "conflict" (const char *name): a save stopped, as another program has changed the file.
 * Signal "name-taken" (const char *name): a save stopped at a file that the user did not choose. */
#define PG_TYPE_STORAGE (pg_storage_get_type())
G_DECLARE_FINAL_TYPE(PgStorage, pg_storage, PG, STORAGE, GObject)

PgStorage *pg_storage_new(PgDocument *document);

/* Moves the puzzles of `reading` into a fresh document, as unsaved work if `source->is_one_off`. */
void pg_storage_adopt_source(PgStorage *self, const PgSource *source, PgReading *reading);
/* Resets the document to an untitled one with this one puzzle. */
void pg_storage_start_with(PgStorage *self, const PgPuzzle *puzzle);

/* The document counts as modified until it is saved, whatever is undone. */
void pg_storage_mark_unsaved(PgStorage *self);

/* All that decides where and whether the document is saved back, as an a{sv} that is not floating.
 * Its strings "uri", "format" and "etag" may each be absent. */
GVariant *pg_storage_dup_origin(PgStorage *self);
/* Sets the file, format and etag from any a{sv}, and leaves the document's puzzles as they are. */
void pg_storage_restore_origin(PgStorage *self, GVariant *origin);

/* NULL for an untitled document. */
GFile *pg_storage_get_file(PgStorage *self);
/* The document's title, or else its file's name. */
char *pg_storage_dup_name(PgStorage *self);
/* The file name to offer in a Save dialog. */
char *pg_storage_suggest_file_name(PgStorage *self);

/* Whether there is a file in a format that can be written, or will be after the saves under way. */
gboolean pg_storage_can_save_back(PgStorage *self);
/* Writes the document's file in that file's own format, on a worker. */
void pg_storage_save_back(PgStorage *self);
/* A new reference to `file`, with ".popgrid" added to a name that lacks it. */
GFile *pg_file_with_own_extension(GFile *file);
/* Writes pg_file_with_own_extension(), which from then on is the document's file. */
void pg_storage_save(PgStorage *self, GFile *file);
/* Goes on with the save that "conflict" or "name-taken" reported. */
void pg_storage_overwrite(PgStorage *self);
/* Drops the waiting saves. The running save ends soon, with "saved" if it had replaced the file. */
void pg_storage_cancel(PgStorage *self);
PgRunner *pg_storage_get_runner(PgStorage *self);
