/* The model of a long list whose rows fetch their own contents by position. It stores a length and
 * a selection and nothing else, so eight million rows cost as little as eight. */
#pragma once

#include <gtk/gtk.h>

/* PgRowModel implements GtkSelectionModel.
 * Signal "chosen" (guint position): the user asks for a row. Selecting it is up to the listener. */
#define PG_TYPE_ROW_MODEL (pg_row_model_get_type())
G_DECLARE_FINAL_TYPE(PgRowModel, pg_row_model, PG, ROW_MODEL, GObject)

typedef struct {
  GtkWidget *(*create)(gpointer user_data);
  /* This function makes the item's child show what is at the item's position. */
  void (*fill)(GtkListItem *item, gpointer user_data);
} PgRowClass;

/* Gives `view` a new model and a factory of `rows`. The view owns the result. */
PgRowModel *pg_row_model_new_for_view(GtkListView *view, const PgRowClass *rows,
                                      gpointer user_data);
/* Fills every row again. Unlike replacing the items, it keeps the scroll position and the focus. */
void pg_row_model_refill(PgRowModel *self);
/* Scrolls to the selected row, or else to the first. Do not set the view's adjustment instead: GTK
 * warns if the rows have changed since it last laid them out. */
void pg_row_model_scroll(PgRowModel *self);
/* Refills rows that are costly to lay out: those in view in the next frame, and the rest later. */
void pg_row_model_refill_gradually(PgRowModel *self);
/* During a hold, rows out of view are neither added nor refilled. Scrolling ends the hold. */
void pg_row_model_hold(PgRowModel *self, gboolean held);
/* Sets the length and scrolls to `selected`, which may be GTK_INVALID_LIST_POSITION for none. */
void pg_row_model_update(PgRowModel *self, guint length, guint selected);
