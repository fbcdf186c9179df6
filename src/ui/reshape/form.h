/* The rows in which the reshape dialog asks for the details of one edit. Each such edit has a
 * subclass, whose template holds the rows. */
#pragma once

#include "model/reshape.h"
#include "ui/dialogs/number-row.h"

/* Signal "changed": the choices may be different. */
#define PG_TYPE_RESHAPE_FORM (pg_reshape_form_get_type())
G_DECLARE_DERIVABLE_TYPE(PgReshapeForm, pg_reshape_form, PG, RESHAPE_FORM, AdwBin)

/* `target` is what the edit will change. */
struct _PgReshapeFormClass {
  AdwBinClass parent_class;

  const char *heading, *verb; /* Translate them with _(). */
  /* Gives the rows their limits and first values. */
  void (*fill)(PgReshapeForm *self, const PgPuzzle *target);
  /* Fills in `reshape`, or returns a translated reason why the choices make no edit. */
  const char *(*read)(PgReshapeForm *self, const PgPuzzle *target, PgReshape *reshape);
};

/* `type` is a subclass. */
PgReshapeForm *pg_reshape_form_new(GType type, const PgPuzzle *target);
/* The reason is empty for a number out of range, since its row shows the limits itself. */
const char *pg_reshape_form_read(PgReshapeForm *self, const PgPuzzle *target, PgReshape *reshape);

/* Emits "changed". A subclass's template connects each row to this. */
void pg_reshape_form_changed(PgReshapeForm *self);
