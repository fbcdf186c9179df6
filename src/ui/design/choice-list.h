/* A numbered list of what a search has found, one line each. It grows to a few rows and then
 * scrolls, and is hidden while empty. */
#pragma once

#include <adwaita.h>

/* Signal "chosen" (guint position): the user asks for a row. Selecting it is up to the listener.
 * Signal "activated": the user has then pressed Enter, or clicked again. */
#define PG_TYPE_CHOICE_LIST (pg_choice_list_get_type())
G_DECLARE_FINAL_TYPE(PgChoiceList, pg_choice_list, PG, CHOICE_LIST, AdwBin)

/* A writer appends the text of a row to `text`. */
typedef void (*PgChoiceWriter)(gpointer owner, guint position, GString *text);
typedef void (*PgChoicePainter)(gpointer owner, guint position, cairo_t *cr, int width, int height);

/* `name` is for screen readers. `owner` is an ancestor of the list. */
void pg_choice_list_bind(PgChoiceList *self, const char *name, PgChoiceWriter write,
                         gpointer owner);
/* Makes the rows pictures, with their texts for screen readers. Call it before there are rows. */
void pg_choice_list_set_painter(PgChoiceList *self, PgChoicePainter paint);
/* Makes a single click activate a row. */
void pg_choice_list_activate_on_click(PgChoiceList *self);
/* Sets the length and the selection, and refills the rows. `selected` may be
 * GTK_INVALID_LIST_POSITION. */
void pg_choice_list_update(PgChoiceList *self, guint length, guint selected);
