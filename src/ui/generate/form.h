/* The rows in which the Generate dialog asks for a wish. */
#pragma once

#include "document/batch.h"
#include "ui/dialogs/number-row.h"

/* Signal "changed": the wish may be another. */
#define PG_TYPE_WISH_FORM (pg_wish_form_get_type())
G_DECLARE_FINAL_TYPE(PgWishForm, pg_wish_form, PG, WISH_FORM, AdwPreferencesGroup)

/* What one kind asks, as a constant table. `rows` is `rows_size` bytes, zeroed at first, in which
 * it keeps its widgets. */
typedef struct {
  const PgGenerator *generator;
  gsize rows_size;
  void (*build)(PgWishForm *form, gpointer rows);
  void (*read)(gconstpointer rows, gpointer wish);
  /* A translated sentence on what a wish that can be met will give. */
  char *(*promise)(gconstpointer wish);
  /* Takes what it can from the puzzle on show, as the dialog opens. May be NULL. */
  void (*follow)(gpointer rows, const PgPuzzle *puzzle);
} PgWishRows;

extern const PgWishRows pg_mines_wish_rows;
extern const PgWishRows pg_puyo_wish_rows;

PgWishForm *pg_wish_form_new(const PgWishRows *table);
/* `puzzle` is of the form's kind. */
void pg_wish_form_follow(PgWishForm *self, const PgPuzzle *puzzle);
/* A batch of one. NULL while a number on show is out of range, which its row says. */
PgBatch *pg_wish_form_read(PgWishForm *self);

/* For PgWishRows.build. The texts are translated, and `choices` end with NULL. */
PgNumberRow *pg_wish_form_add_number(PgWishForm *self, const char *title, int value, int min,
                                     int max);
AdwComboRow *pg_wish_form_add_choice(PgWishForm *self, const char *title,
                                     const char *const *choices, guint selected);
GtkSwitch *pg_wish_form_add_switch(PgWishForm *self, const char *title);
