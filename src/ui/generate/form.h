/* The rows in which the Generate dialog asks for the options of one kind's generator. Each kind has
 * a subclass, whose template holds the rows. */
#pragma once

#include "formats/batch.h"
#include "ui/dialogs/number-row.h"

/* Signal "changed": the options may be different. */
#define PG_TYPE_GENERATOR_FORM (pg_generator_form_get_type())
G_DECLARE_DERIVABLE_TYPE(PgGeneratorForm, pg_generator_form, PG, GENERATOR_FORM,
                         AdwPreferencesGroup)

struct _PgGeneratorFormClass {
  AdwPreferencesGroupClass parent_class;

  const PgGenerator *generator;
  void (*read)(PgGeneratorForm *self, gpointer options);
  /* Returns a translated sentence on what valid `options` will generate. */
  char *(*summarize)(gconstpointer options);
  /* Fills in the rows from the puzzle in view, as the dialog opens. May be NULL. */
  void (*follow)(PgGeneratorForm *self, const PgPuzzle *puzzle);
};

/* Returns FALSE, and does nothing, if `puzzle` is of another kind than the form. */
gboolean pg_generator_form_follow(PgGeneratorForm *self, const PgPuzzle *puzzle);
/* Returns a batch of one puzzle, or NULL while a visible number is out of range. */
PgBatch *pg_generator_form_read(PgGeneratorForm *self);
char *pg_generator_form_summarize(PgGeneratorForm *self, const PgBatch *batch);

/* Emits "changed". A subclass's template connects each row to this. */
void pg_generator_form_changed(PgGeneratorForm *self);
