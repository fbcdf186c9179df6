/* The rows in which the Generate dialog asks for a wish. */
#pragma once

#include "formats/batch.h"
#include "ui/dialogs/number-row.h"

/* Signal "changed": the wish may be another. */
#define PG_TYPE_GENERATOR_FORM (pg_generator_form_get_type())
G_DECLARE_FINAL_TYPE(PgGeneratorForm, pg_generator_form, PG, GENERATOR_FORM, AdwPreferencesGroup)

/* What one kind asks, as a constant table. `rows` is `rows_size` bytes, zeroed at first, in which
 * it keeps its widgets. */
typedef struct {
  const PgGenerator *generator;
  gsize rows_size;
  void (*build)(PgGeneratorForm *form, gpointer rows);
  void (*read)(gconstpointer rows, gpointer options);
  /* A translated sentence on what a wish that can be met will give. */
  char *(*promise)(gconstpointer options);
  /* Takes what it can from the puzzle on show, as the dialog opens. May be NULL. */
  void (*follow)(gpointer rows, const PgPuzzle *puzzle);
} PgGeneratorRows;

extern const PgGeneratorRows pg_mines_generator_rows;
extern const PgGeneratorRows pg_puyo_generator_rows;

PgGeneratorForm *pg_generator_form_new(const PgGeneratorRows *table);
/* Returns FALSE, and does nothing, if `puzzle` is of another kind than the form. */
gboolean pg_generator_form_follow(PgGeneratorForm *self, const PgPuzzle *puzzle);
/* A batch of one. NULL while a number on show is out of range, which its row says. */
PgBatch *pg_generator_form_read(PgGeneratorForm *self);

/* For PgGeneratorRows.build. The texts are translated, and `choices` end with NULL. */
PgNumberRow *pg_generator_form_add_number(PgGeneratorForm *self, const char *title, int value,
                                          int min, int max);
AdwComboRow *pg_generator_form_add_choice(PgGeneratorForm *self, const char *title,
                                          const char *const *choices, guint selected);
GtkSwitch *pg_generator_form_add_switch(PgGeneratorForm *self, const char *title);
