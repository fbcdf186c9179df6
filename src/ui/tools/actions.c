/* The actions that choose what to draw with. */
#include "ui/tools/toolbar.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

#include <string.h>

static void
change_brush(GSimpleAction *action, GVariant *value, gpointer user_data)
{
  PgWindow *self = user_data;
  int brush = g_variant_get_int32(value);

  if (brush >= 0 && brush < (int)strlen(pg_editor_get_puzzle(self->editor)->kind->symbols))
    pg_editor_set_brush(self->editor, brush);
  pg_window_focus_board(self);
}

static void
change_tool(GSimpleAction *action, GVariant *value, gpointer user_data)
{
  PgWindow *self = user_data;
  PgTool tool = pg_tool_find(g_variant_get_string(value, NULL));

  if (tool != PG_N_TOOLS)
    pg_editor_set_tool(self->editor, tool);
  pg_window_focus_board(self);
}

static void
change_gravity(GSimpleAction *action, GVariant *value, gpointer user_data)
{
  PgWindow *self = user_data;

  pg_editor_set_gravity(self->editor, g_variant_get_boolean(value));
  pg_window_focus_board(self);
}

static void
change_symmetry(GSimpleAction *action, GVariant *value, gpointer user_data)
{
  pg_editor_set_symmetry(PG_WINDOW(user_data)->editor,
                         g_variant_get_int32(value) & PG_SYMMETRY_FOUR_WAYS);
}

static void
update_actions(PgWindow *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(self->editor);
  gboolean drawing = puzzle != NULL && pg_drawing_is_enabled(self->drawing);

  pg_enable_action(self, "brush", drawing);
  pg_enable_action(self, "tool", drawing);
  pg_enable_action(self, "gravity", drawing && puzzle->kind->gravity != NULL);
  pg_enable_action(self, "symmetry", drawing && puzzle->kind->gravity == NULL);
  if (puzzle == NULL)
    return;
  pg_set_action_state(self, "brush", g_variant_new_int32(pg_editor_get_brush(self->editor)));
  pg_set_action_state(self, "tool",
                      g_variant_new_string(pg_tool_info(pg_editor_get_tool(self->editor))->id));
  pg_set_action_state(self, "gravity", g_variant_new_boolean(pg_editor_get_gravity(self->editor)));
  pg_set_action_state(self, "symmetry", g_variant_new_int32(pg_editor_get_symmetry(self->editor)));
}

static void
update_drawing(PgWindow *self)
{
  pg_drawing_set_enabled(self->drawing, pg_window_may_draw(self));
  /* Clearing the selection makes the editor emit "changed", which updates every action. */
  pg_editor_select(self->editor, (PgRect){0});
}

void
pg_window_init_tools(PgWindow *self)
{
  static const GActionEntry entries[] = {
      {"brush", NULL, "i", "1", change_brush},
      {"tool", NULL, "s", "'brush'", change_tool},
      {"gravity", NULL, NULL, "false", change_gravity},
      {"symmetry", NULL, "i", "0", change_symmetry},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  self->drawing = pg_drawing_attach(self->board);
  adw_bin_set_child(self->tool_slot, pg_toolbar_new(self->editor));
  pg_palette_bind(self->palette, self->editor, G_ACTION_MAP(self));
  pg_listen(self->editor, "changed", update_actions, self);
  pg_listen(self->studio, "notify::mode", update_drawing, self);
  pg_listen(self->presentation, "notify::locked", update_drawing, self);
  update_actions(self);
  pg_window_init_clipboard(self);
}
