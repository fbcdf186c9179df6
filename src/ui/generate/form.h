/* The rows in which the Generate dialog asks for the options of one kind's generator. */
#pragma once

#include "formats/batch.h"
#include "ui/dialogs/number-row.h"

/* Signal "changed": the options may be different. */
#define PG_TYPE_GENERATOR_FORM (pg_generator_form_get_type())
G_DECLARE_FINAL_TYPE(PgGeneratorForm, pg_generator_form, PG, GENERATOR_FORM, AdwPreferencesGroup)

/* Each kind describes its rows with one of these tables. `rows` is `rows_size` bytes, zeroed at
 * first, in which the kind keeps its widgets. */
typedef struct {
  const PgGenerator *generator;
  gsize rows_size;
  void (*build)(PgGeneratorForm *form, gpointer rows);
  void (*read)(gconstpointer rows, gpointer options);
  /* This function returns a translated sentence on what valid `options` will generate. */
  char *(*summarize)(gconstpointer options);
  /* This optional function fills in the rows from the puzzle in view, as the dialog opens. */
  void (*follow)(gpointer rows, const PgPuzzle *puzzle);
} PgGeneratorRows;

PgGeneratorForm *pg_generator_form_new(const PgGeneratorRows *table);
/* Returns FALSE, and does nothing, if `puzzle` is of another kind than the form. */
gboolean pg_generator_form_follow(PgGeneratorForm *self, const PgPuzzle *puzzle);
/* Returns a batch of one puzzle, or NULL while a visible number is out of range. */
PgBatch *pg_generator_form_read(PgGeneratorForm *self);

/* PgGeneratorRows.build calls these. The texts are translated, and `choices` end with NULL. */
PgNumberRow *pg_generator_form_add_number(PgGeneratorForm *self, const char *title, int value,
                                          int min, int max);
AdwComboRow *pg_generator_form_add_choice(PgGeneratorForm *self, const char *title,
                                          const char *const *choices, guint selected);
GtkSwitch *pg_generator_form_add_switch(PgGeneratorForm *self, const char *title);
