/* The model of a long list whose rows fetch their own contents by position. It stores a length and
 * a selection and nothing else, so eight million rows cost as little as eight. */
#pragma once

#include <gtk/gtk.h>

/* A GtkSelectionModel.
 * Signal "chosen" (guint position): the user asks for a row. Selecting it is up to the listener. */
#define PG_TYPE_ROW_MODEL (pg_row_model_get_type())
G_DECLARE_FINAL_TYPE(PgRowModel, pg_row_model, PG, ROW_MODEL, GObject)

typedef struct {
  GtkWidget *(*create)(gpointer user_data);
  /* Makes the item's child show what is at the item's position. */
  void (*fill)(GtkListItem *item, gpointer user_data);
} PgRowClass;

/* Gives `view` this model, which it owns, and a factory of such rows. */
PgRowModel *pg_row_model_new_for_view(GtkListView *view, const PgRowClass *rows,
                                      gpointer user_data);
/* Fills every row again. Unlike replacing the items, it keeps the scroll position and the focus. */
void pg_row_model_refill(PgRowModel *self);
/* To the selected row, or else to the first. Setting the view's adjustment is no substitute: GTK
 * warns if the rows have changed since it last laid them out. */
void pg_row_model_scroll(PgRowModel *self);
/* The same for rows that are costly to lay out: those in view in the next frame, the rest later. */
void pg_row_model_refill_gradually(PgRowModel *self);
/* While held, the rows out of view are neither added nor filled again. Scrolling lets go. */
void pg_row_model_hold(PgRowModel *self, gboolean held);
/* Scrolls the selected row into view. GTK_INVALID_LIST_POSITION selects none. */
void pg_row_model_update(PgRowModel *self, guint length, guint selected);
