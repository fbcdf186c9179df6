/* One recovery file, and the lock that tells other instances that its owner is alive. Slots are
 * atomically counted and may be used from any thread. Releasing one leaves its file. */
#pragma once

#include <gio/gio.h>

typedef struct PgSlot PgSlot;

/* With a name of its own. Nothing is on disk until the first write. */
PgSlot *pg_slot_new(const char *folder);
PgSlot *pg_slot_ref(PgSlot *slot);
void pg_slot_unref(PgSlot *slot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSlot, pg_slot_unref)

/* Locks and returns the slots in `folder` that hold a file and have no owner. */
GPtrArray *pg_slots_claim(const char *folder, GError **error);

const char *pg_slot_get_path(const PgSlot *slot);
GBytes *pg_slot_read(const PgSlot *slot, GError **error);
/* One write at a time. If it fails, the file is as it was, and the message is the cause alone. */
gboolean pg_slot_write(PgSlot *slot, GBytes *contents, GError **error);
/* Removes the file for good: not even a write that is under way brings it back. */
void pg_slot_discard(PgSlot *slot);

/* These two are for the main loop. The first takes over `slot` and discards it on a worker, since a
 * home folder may be on a slow network. */
void pg_slot_discard_later(PgSlot *slot);
/* Blocks until that is done. So does the end of the process, or discarded work would come back. */
void pg_slots_await_discards(void);
