/* The actions that choose what to draw with. */
#include "ui/tools/drawing.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

#include <string.h>

static void
activate_brush(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;
  int brush = g_variant_get_int32(parameter);

  if (brush >= 0 && brush < (int)strlen(pg_editor_get_puzzle(self->editor)->kind->symbols))
    pg_editor_set_brush(self->editor, brush);
  pg_window_focus_board(self);
}

static void
update_actions(PgWindow *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(self->editor);
  GAction *brush = g_action_map_lookup_action(G_ACTION_MAP(self), "brush");

  pg_enable_action(self, "brush", puzzle != NULL);
  if (puzzle != NULL)
    g_simple_action_set_state(G_SIMPLE_ACTION(brush),
                              g_variant_new_int32(pg_editor_get_brush(self->editor)));
}

void
pg_window_init_tools(PgWindow *self)
{
  static const GActionEntry entries[] = {{"brush", activate_brush, "i", "1"}};

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_drawing_attach(self->board);
  pg_palette_bind(self->palette, self->editor);
  pg_listen(self->editor, "changed", update_actions, self);
  update_actions(self);
}
