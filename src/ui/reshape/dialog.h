/* Asks for the details of a reshaping edit beside a live preview, and then makes it. The document
 * stays as it is until then, so cancelling has nothing to take back. */
#pragma once

#include "document/editor/reshaping.h"
#include "ui/dialogs/number-row.h"

/* Properties: "valid"; "size", of the latest valid result; and "warning", which says what the edit
 * would lose or why it cannot be made. */
#define PG_TYPE_RESHAPE_DIALOG (pg_reshape_dialog_get_type())
G_DECLARE_FINAL_TYPE(PgReshapeDialog, pg_reshape_dialog, PG, RESHAPE_DIALOG, AdwBin)

/* Each edit describes its form with one of these tables. `state` is `state_size` bytes, zeroed at
 * first, in which the form keeps its rows. `target` is what the edit will change. */
typedef struct {
  const char *heading, *verb; /* Translate them with _(). */
  gsize state_size;
  void (*build)(PgReshapeDialog *dialog, gpointer state, const PgPuzzle *target);
  /* This fills in `reshape`, or returns a translated reason why the choices make no edit. */
  const char *(*read)(gpointer state, const PgPuzzle *target, PgReshape *reshape);
} PgReshapeForm;

extern const PgReshapeForm pg_random_form;
extern const PgReshapeForm pg_resize_form;
extern const PgReshapeForm pg_swap_form;

void pg_reshape_dialog_ask(GtkWindow *parent, PgEditor *editor, PgDocument *document,
                           PgReshapeOp op, const PgReshapeForm *form);

/* PgReshapeForm.build calls the functions below. */

/* The preview follows these rows by itself. `choices` are translated, and end with NULL. */
PgNumberRow *pg_reshape_dialog_add_number(PgReshapeDialog *self, const char *title, int value,
                                          int min, int max);
AdwComboRow *pg_reshape_dialog_add_choice(PgReshapeDialog *self, const char *title,
                                          const char *const *choices, guint selected);
/* Adds a row with `control` at its end. */
void pg_reshape_dialog_add_control(PgReshapeDialog *self, const char *title, GtkWidget *control);
void pg_reshape_dialog_add_row(PgReshapeDialog *self, GtkWidget *row);
/* Reads the form again, and updates the preview. */
void pg_reshape_dialog_update(PgReshapeDialog *self);
