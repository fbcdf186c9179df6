/* The Edit menu, and its actions on a whole board. */
#include "ui/kind-ui.h"
#include "ui/lazy-menu.h"
#include "ui/reshape/dialog.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

static const struct {
  const char *name;
  const PgReshapeForm *form; /* NULL for an edit that has nothing to ask. */
} actions[] = {
    [PG_RESHAPE_MIRROR] = {"mirror"},
    [PG_RESHAPE_FLIP] = {"flip"},
    [PG_RESHAPE_ROTATE_RIGHT] = {"rotate-right"},
    [PG_RESHAPE_ROTATE_LEFT] = {"rotate-left"},
    [PG_RESHAPE_SHIFT_LEFT] = {"shift-left"},
    [PG_RESHAPE_SHIFT_RIGHT] = {"shift-right"},
    [PG_RESHAPE_CLEAR] = {"clear"},
    [PG_RESHAPE_SWAP] = {"swap-colors", &pg_swap_form},
    [PG_RESHAPE_RANDOM] = {"random-fill", &pg_random_form},
    [PG_RESHAPE_RESIZE] = {"resize", &pg_resize_form},
    [PG_RESHAPE_RULES] = {"rules"}, /* Each kind has its own form: see PgKindUi. */
};

static void
activate_reshape(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;
  PgReshape reshape = {0};
  const char *message = NULL;

  while (!g_str_equal(actions[reshape.op].name, g_action_get_name(G_ACTION(action))))
    reshape.op++;
  /* The stroke ends first. A dialog would cancel it, and then close because the puzzle changed. */
  pg_editor_end_stroke(self->editor);
  pg_studio_return_to_drawing(self->studio);
  pg_window_focus_board(self);

  const PgReshapeForm *form = reshape.op == PG_RESHAPE_RULES
                                  ? pg_kind_ui(pg_editor_get_puzzle(self->editor)->kind)->rules_form
                                  : actions[reshape.op].form;

  if (form != NULL)
    pg_reshape_dialog_ask(GTK_WINDOW(self), self->editor, self->document, reshape.op, form);
  else
    message = pg_reshape_apply(self->editor, self->document, &reshape);
  if (message != NULL)
    pg_window_toast(self, message);
}

static void
update_actions(PgWindow *self)
{
  gboolean drawing = pg_drawing_is_enabled(self->drawing);

  for (gsize op = 0; op < G_N_ELEMENTS(actions); op++)
    pg_enable_action(self, actions[op].name, drawing && pg_reshape_is_possible(self->editor, op));
}

void
pg_window_init_reshaping(PgWindow *self)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PG_RESOURCE("edit-menu.ui"));

  for (gsize op = 0; op < G_N_ELEMENTS(actions); op++) {
    GActionEntry entry = {actions[op].name, activate_reshape};

    g_action_map_add_action_entries(G_ACTION_MAP(self), &entry, 1, self);
  }
  pg_lazy_menu_set(self->edit_button, G_MENU_MODEL(gtk_builder_get_object(builder, "edit_menu")));
  pg_listen(self->editor, "changed", update_actions, self);
  update_actions(self);
}
