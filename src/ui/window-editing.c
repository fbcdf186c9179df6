/* The actions that change the document or move through it. */
#include "kinds/kinds.h"
#include "ui/dialogs/size-form.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>

static void
activate_undo(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;

  if (pg_studio_get_mode(self->studio) != NULL)
    pg_mode_undo(pg_studio_get_mode(self->studio));
  else if (pg_editor_is_busy(self->editor))
    pg_editor_cancel(self->editor);
  else
    pg_document_undo(self->document);
}

static void
activate_redo(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  pg_document_redo(PG_WINDOW(user_data)->document);
}

static void
activate_cancel(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;

  if (pg_editor_cancel(self->editor))
    return;
  if (pg_studio_get_mode(self->studio) != NULL)
    pg_studio_set_mode(self->studio, NULL);
  else if (pg_presentation_is_running(self->presentation))
    pg_presentation_set_running(self->presentation, FALSE);
  else
    pg_message_bar_hide(self->message_bar);
}

static void
activate_repair(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;
  const PgPuzzle *puzzle;
  g_autoptr(PgPuzzle) repaired = NULL;

  pg_editor_finish(self->editor);
  puzzle = pg_document_get_puzzle(self->document);
  repaired = puzzle->kind->repair(puzzle);
  pg_document_replace(self->document, repaired);
  pg_window_focus_board(self);
}

static void
activate_add_board(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;
  const PgPreset *preset = pg_preset_find(g_variant_get_string(parameter, NULL));
  g_autoptr(PgPuzzle) puzzle = NULL;

  if (preset == NULL)
    return;
  puzzle = preset->make(preset->width, preset->height);
  pg_editor_finish(self->editor);
  pg_document_append(self->document, puzzle);
  pg_return_focus(GTK_WIDGET(self));
}

static void
activate_add_custom_board(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;

  pg_editor_finish(self->editor);
  pg_window_focus_board(self);
  pg_size_form_ask(GTK_WINDOW(self), self->document);
}

static void
show_neighbour(PgWindow *self, int offset)
{
  pg_editor_finish(self->editor);
  pg_document_turn(self->document, offset);
  pg_window_focus_board(self);
}

static void
activate_next_puzzle(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_neighbour(self, 1);
}

static void
activate_previous_puzzle(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_neighbour(self, -1);
}

gboolean
pg_window_may_draw(PgWindow *self)
{
  return pg_studio_get_mode(self->studio) == NULL && !pg_presentation_is_locked(self->presentation);
}

static gboolean
can_undo(PgWindow *self)
{
  PgMode *mode = pg_studio_get_mode(self->studio);

  if (mode == NULL)
    return pg_window_may_draw(self) &&
           (pg_document_can_undo(self->document) || pg_editor_is_busy(self->editor));

  g_auto(PgModeStatus) status = pg_mode_describe(mode);

  return status.can_undo;
}

static void
update_actions(PgWindow *self)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(self->document);
  gboolean drawing = pg_window_may_draw(self);

  pg_enable_action(self, "undo", can_undo(self));
  pg_enable_action(self, "redo", drawing && pg_document_can_redo(self->document));
  pg_enable_action(self, "repair", drawing && puzzle != NULL && puzzle->kind->repair != NULL);
  pg_enable_action(self, "previous-puzzle", pg_document_can_turn(self->document, -1));
  pg_enable_action(self, "next-puzzle", pg_document_can_turn(self->document, 1));
}

static void
add_presets_to_menu(GMenu *menu)
{
  for (int i = 0; pg_kinds[i] != NULL; i++) {
    g_autoptr(GMenu) section = g_menu_new();

    for (const PgPreset *preset = pg_kinds[i]->presets; preset->id != NULL; preset++) {
      g_autofree char *action = g_strconcat("win.add-board::", preset->id, NULL);

      g_menu_append(section, _(preset->label), action);
    }
    g_menu_insert_section(menu, i, _(pg_kinds[i]->name), G_MENU_MODEL(section));
  }
}

void
pg_window_init_editing(PgWindow *self)
{
  static const GActionEntry entries[] = {
      {"undo", activate_undo},
      {"redo", activate_redo},
      {"cancel", activate_cancel},
      {"repair", activate_repair},
      {"add-board", activate_add_board, "s"},
      {"add-custom-board", activate_add_custom_board},
      {"next-puzzle", activate_next_puzzle},
      {"previous-puzzle", activate_previous_puzzle},
  };

  add_presets_to_menu(G_MENU(self->add_menu));
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_listen(self->editor, "changed", update_actions, self);
  pg_listen(self->studio, "mode-progressed", update_actions, self);
  pg_listen(self->document, "refused", pg_message_bar_show_error, self->message_bar);
  update_actions(self);
}
