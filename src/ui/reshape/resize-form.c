/* Asks for a size, and for the sides at which the board grows or shrinks. */
#include "ui/reshape/dialog.h"

#include <glib/gi18n.h>

typedef struct {
  PgNumberRow *columns, *rows;
  AdwComboRow *column_edge, *row_edge;
} State;

static void
build_form(PgReshapeDialog *dialog, gpointer data, const PgPuzzle *target)
{
  State *state = data;
  const PgShaper *shaper = pg_shaper_for_kind(target->kind);
  int max = target->kind->max_side;
  /* These choices are in the order of PgEdge. */
  const char *const sides[] = {_("Left"), _("Right"), _("Both Sides"), NULL};
  const char *const ends[] = {_("Top"), _("Bottom"), _("Both Ends"), NULL};

  state->columns = pg_reshape_dialog_add_number(dialog, _("Columns"), target->grid->width, 1, max);
  state->rows = pg_reshape_dialog_add_number(dialog, _("Rows"), target->grid->height,
                                             pg_reshape_min_height(target, NULL), max);
  state->column_edge =
      pg_reshape_dialog_add_choice(dialog, _("Change Columns At"), sides, PG_EDGE_END);
  state->row_edge =
      pg_reshape_dialog_add_choice(dialog, _("Change Rows At"), ends, shaper->usual_row_edge);
}

static const char *
read_form(gpointer data, const PgPuzzle *target, PgReshape *reshape)
{
  const State *state = data;

  reshape->frame = pg_reshape_frame(
      target->grid, pg_number_row_get_value(state->columns), pg_number_row_get_value(state->rows),
      adw_combo_row_get_selected(state->column_edge), adw_combo_row_get_selected(state->row_edge));
  return NULL;
}

const PgReshapeForm pg_resize_form = {
    N_("Resize Board"), N_("_Resize"), sizeof(State), build_form, read_form,
};
