/* The actions on the list of puzzles. */
#include "base/words.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>

enum {
  MAX_TOAST_CHARACTERS = 40
};

static void
activate_delete(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;
  g_autofree char *name = pg_document_name_puzzle_in_view(self->document);
  g_autofree char *short_name = pg_text_shorten(name, MAX_TOAST_CHARACTERS);
  /* Translators: %s is the name of a puzzle. */
  g_autofree char *text = g_strdup_printf(_("“%s” deleted"), short_name);

  if (pg_document_delete(self->document))
    pg_window_offer_undo(self, text);
  pg_window_focus_board(self);
}

static void
activate_duplicate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_document_duplicate(PG_WINDOW(self)->document);
  pg_window_focus_board(self);
}

static void
move_by(PgWindow *self, int offset)
{
  guint index = pg_document_get_index(self->document);

  pg_document_move(self->document, index, index + offset);
  pg_window_focus_board(self);
}

static void
activate_move_up(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move_by(self, -1);
}

static void
activate_move_down(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move_by(self, 1);
}

/* These two run from an idle, after the one with which a closing menu focuses the board. */
static gboolean
edit_puzzle_title(gpointer self)
{
  if (PG_WINDOW(self)->answer_view != NULL)
    pg_answer_view_edit_title(PG_WINDOW(self)->answer_view);
  return G_SOURCE_REMOVE;
}

static gboolean
edit_document_title(gpointer self)
{
  if (PG_WINDOW(self)->puzzle_list != NULL)
    pg_puzzle_list_edit_title(PG_WINDOW(self)->puzzle_list);
  return G_SOURCE_REMOVE;
}

static void
activate_rename(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_idle_add_full(G_PRIORITY_HIGH + 1, edit_puzzle_title, g_object_ref(self), g_object_unref);
}

static void
show_list(PgWindow *self, gboolean shown)
{
  if (!shown && gtk_widget_get_focus_child(self->list_pane) != NULL)
    pg_window_focus_board(self);
  pg_set_action_state(self, "show-puzzles", g_variant_new_boolean(shown));
  gtk_widget_set_visible(self->list_pane, shown);
}

static void
activate_rename_document(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_list(self, TRUE);
  g_idle_add_full(G_PRIORITY_HIGH + 1, edit_document_title, g_object_ref(self), g_object_unref);
}

static void
change_show_puzzles(GSimpleAction *action, GVariant *state, gpointer user_data)
{
  PgWindow *self = user_data;

  show_list(self, g_variant_get_boolean(state));
  /* The choice is saved only for several puzzles: closing a list of one shows no preference. */
  if (self->had_several_puzzles)
    g_settings_set_value(self->settings, "show-puzzles", state);
}

static gboolean
wants_list(PgWindow *self)
{
  return pg_document_get_length(self->document) > 1 &&
         g_settings_get_boolean(self->settings, "show-puzzles");
}

static void
follow_reset(PgWindow *self)
{
  show_list(self, wants_list(self));
}

static void
update_actions(PgWindow *self)
{
  guint length = pg_document_get_length(self->document);
  guint index = pg_document_get_index(self->document);
  gboolean may_edit = length > 0 && !pg_presentation_is_locked(self->presentation);
  gboolean is_listed = may_edit && !pg_document_has_scratch(self->document);

  pg_enable_action(self, "duplicate-puzzle", may_edit);
  pg_enable_action(self, "delete-puzzle", is_listed);
  pg_enable_action(self, "rename-puzzle", may_edit);
  pg_enable_action(self, "rename-document", may_edit);
  pg_enable_action(self, "move-puzzle-up", is_listed && index > 0);
  pg_enable_action(self, "move-puzzle-down", is_listed && index + 1 < length);
}

static void
follow_document(PgWindow *self)
{
  if (!self->had_several_puzzles && wants_list(self))
    show_list(self, TRUE);
  self->had_several_puzzles = pg_document_get_length(self->document) > 1;
  update_actions(self);
}

void
pg_window_init_list(PgWindow *self)
{
  static const GActionEntry entries[] = {
      {"duplicate-puzzle", activate_duplicate},
      {"delete-puzzle", activate_delete},
      {"move-puzzle-up", activate_move_up},
      {"move-puzzle-down", activate_move_down},
      {"rename-puzzle", activate_rename},
      {"rename-document", activate_rename_document},
      {"show-puzzles", NULL, NULL, "false", change_show_puzzles},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_puzzle_list_bind(self->puzzle_list, self->document);
  pg_listen(self->document, "changed", follow_document, self);
  pg_listen(self->document, "reset", follow_reset, self);
  pg_listen(self->presentation, "notify::locked", update_actions, self);
  follow_document(self);
}
