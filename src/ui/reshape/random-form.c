/* Asks how full a random board is to be. The preview is the very board that the user gets. */
#include "base/signals.h"
#include "ui/accessible.h"
#include "ui/reshape/dialog.h"

#include <glib/gi18n.h>

typedef struct {
  PgNumberRow *percent;
  PgNumberRow *n_colors; /* NULL for a kind without colours. */
  guint32 seed;
} State;

static void
reseed(State *state)
{
  state->seed = g_random_int();
}

static void
build_form(PgReshapeDialog *dialog, gpointer data, const PgPuzzle *target)
{
  State *state = data;
  const PgShaper *shaper = pg_shaper_for_kind(target->kind);
  GtkWidget *shuffle = gtk_button_new_with_mnemonic(_("_Shuffle"));

  reseed(state);
  state->percent =
      pg_reshape_dialog_add_number(dialog, _("Percent Filled"), shaper->usual_percent, 0, 100);
  if (shaper->n_colors > 1)
    state->n_colors = pg_reshape_dialog_add_number(dialog, _("Colours"), shaper->usual_colors, 1,
                                                   shaper->n_colors);
  g_signal_connect_swapped(shuffle, "clicked", G_CALLBACK(reseed), state);
  pg_listen(shuffle, "clicked", pg_reshape_dialog_update, dialog);
  pg_reshape_dialog_add_control(dialog, _("Arrangement"), shuffle);
  /* The row would lend the button its own title as a name. */
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(shuffle), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  pg_set_accessible_name(shuffle, _("Shuffle"));
}

static const char *
read_form(gpointer data, const PgPuzzle *target, PgReshape *reshape)
{
  const State *state = data;

  reshape->percent = pg_number_row_get_value(state->percent);
  reshape->n_colors = state->n_colors != NULL ? pg_number_row_get_value(state->n_colors) : 1;
  reshape->seed = state->seed;
  return NULL;
}

const PgReshapeForm pg_random_form = {
    N_("Random Fill"), N_("_Fill"), sizeof(State), build_form, read_form,
};
