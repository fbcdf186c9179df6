/* What the window has to tell the user, as plain text. Anything may post a message here, and the
 * window shows it. */
#pragma once

#include "document/document.h"

/* Properties, each settable and NULL while there is nothing to say:
 *   "banner": an error or a remark that stays until it is closed; see also "banner-is-error".
 *   "note": a remark on an import or a copy, which goes once it no longer applies.
 *   "alert": trouble with recovery, which opening and saving must not hide.
 * Signal "toast" (const char *text): a passing message.
 * Signal "undo-toast" (const char *text): the same, with a button that undoes the latest edit. */
#define PG_TYPE_MESSAGES (pg_messages_get_type())
G_DECLARE_FINAL_TYPE(PgMessages, pg_messages, PG, MESSAGES, GObject)

typedef enum {
  PG_EXPIRES_WITH_LIST,   /* When a puzzle is added or removed, as by undoing an import. */
  PG_EXPIRES_WITH_PUZZLE, /* When the puzzle in view is edited or left. */
} PgExpiry;

/* An edit that `document` refuses becomes a banner. */
PgMessages *pg_messages_new(PgDocument *document);

void pg_messages_toast(PgMessages *self, const char *text);
void pg_messages_offer_undo(PgMessages *self, const char *text);

void pg_messages_show_error(PgMessages *self, const char *text);
void pg_messages_show_info(PgMessages *self, const char *text);
void pg_messages_hide_banner(PgMessages *self);

void pg_messages_show_note(PgMessages *self, PgExpiry expiry, const char *text);
void pg_messages_hide_note(PgMessages *self);

void pg_messages_show_alert(PgMessages *self, const char *text);
