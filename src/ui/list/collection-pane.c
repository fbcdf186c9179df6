#include "ui/list/collection-pane.h"

#include "base/properties.h"
#include "base/words.h"
#include "ui/list/puzzle-list.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  MAX_TOAST_CHARACTERS = 40
};

struct _PgCollectionPane {
  PgComponent parent_instance;

  PgPuzzleList *puzzle_list;
  GtkWidget *list_pane;
  gboolean had_several_puzzles;

  /* The component holds the studio, which owns the rest. */
  PgDocument *document;
  PgPresentation *presentation;
  PgMessages *messages;
};

G_DEFINE_FINAL_TYPE(PgCollectionPane, pg_collection_pane, PG_TYPE_COMPONENT)

enum {
  PROP_FILLS_WINDOW = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
activate_delete(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgCollectionPane *self = user_data;
  g_autofree char *name = pg_document_name_puzzle_in_view(self->document);
  g_autofree char *short_name = pg_text_shorten(name, MAX_TOAST_CHARACTERS);
  /* Translators: %s is the name of a puzzle. */
  g_autofree char *text = g_strdup_printf(_("“%s” deleted"), short_name);

  if (pg_document_delete(self->document))
    pg_messages_offer_undo(self->messages, text);
  pg_focus_board(GTK_WIDGET(self));
}

static void
activate_duplicate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_document_duplicate(PG_COLLECTION_PANE(self)->document);
  pg_focus_board(GTK_WIDGET(self));
}

static void
move_by(PgCollectionPane *self, int offset)
{
  guint index = pg_document_get_index(self->document);

  pg_document_move(self->document, index, index + offset);
  pg_focus_board(GTK_WIDGET(self));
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

static void
show_list(PgCollectionPane *self, gboolean shown)
{
  pg_set_action_state(self, "show-puzzles", g_variant_new_boolean(shown));
  gtk_widget_set_visible(self->list_pane, shown);
}

static void
activate_rename_document(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_list(self, TRUE);
  pg_puzzle_list_edit_title(PG_COLLECTION_PANE(self)->puzzle_list);
}

static void
change_show_puzzles(GSimpleAction *action, GVariant *state, gpointer user_data)
{
  PgCollectionPane *self = user_data;

  show_list(self, g_variant_get_boolean(state));
  /* The choice is saved only for several puzzles: closing a list of one shows no preference. */
  if (self->had_several_puzzles)
    g_settings_set_value(pg_get_settings(), "show-puzzles", state);
}

static gboolean
wants_list(PgCollectionPane *self)
{
  return pg_document_get_length(self->document) > 1 &&
         g_settings_get_boolean(pg_get_settings(), "show-puzzles");
}

static void
follow_reset(PgCollectionPane *self)
{
  show_list(self, wants_list(self));
}

static void
update_actions(PgCollectionPane *self)
{
  guint length = pg_document_get_length(self->document);
  guint index = pg_document_get_index(self->document);
  gboolean may_edit = length > 0 && !pg_presentation_is_locked(self->presentation);
  gboolean is_listed = may_edit && !pg_document_has_scratch(self->document);

  pg_enable_action(self, "duplicate-puzzle", may_edit);
  pg_enable_action(self, "delete-puzzle", is_listed);
  pg_enable_action(self, "previous-puzzle", pg_document_can_turn(self->document, -1));
  pg_enable_action(self, "next-puzzle", pg_document_can_turn(self->document, 1));
  pg_enable_action(self, "rename-document", may_edit);
  pg_enable_action(self, "move-puzzle-up", is_listed && index > 0);
  pg_enable_action(self, "move-puzzle-down", is_listed && index + 1 < length);
}

static void
follow_document(PgCollectionPane *self)
{
  if (!self->had_several_puzzles && wants_list(self))
    show_list(self, TRUE);
  self->had_several_puzzles = pg_document_get_length(self->document) > 1;
  update_actions(self);
}

static void
activate_next(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_document_turn(PG_COLLECTION_PANE(self)->document, 1);
  pg_focus_board(self);
}

static void
activate_previous(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_document_turn(PG_COLLECTION_PANE(self)->document, -1);
  pg_focus_board(self);
}

static void
follow_presentation(PgCollectionPane *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self), !pg_presentation_is_running(self->presentation));
  pg_enable_action(self, "show-puzzles", !pg_presentation_is_running(self->presentation));
}

static void
follow_mode(PgCollectionPane *self)
{
  pg_puzzle_list_set_concealed(self->puzzle_list,
                               pg_studio_get_mode(pg_component_get_studio(self)) != NULL);
}

static void
pg_collection_pane_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"duplicate-puzzle", activate_duplicate},
      {"delete-puzzle", activate_delete},
      {"move-puzzle-up", activate_move_up},
      {"move-puzzle-down", activate_move_down},
      {"next-puzzle", activate_next},
      {"previous-puzzle", activate_previous},
      {"rename-document", activate_rename_document},
      {"show-puzzles", NULL, NULL, "false", change_show_puzzles},
  };
  PgCollectionPane *self = PG_COLLECTION_PANE(component);

  self->document = pg_studio_get_document(studio);
  self->presentation = pg_studio_get_presentation(studio);
  self->messages = pg_studio_get_messages(studio);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_puzzle_list_bind(self->puzzle_list, self->document);
  pg_listen(self->document, "changed", follow_document, self);
  pg_listen(self->document, "reset", follow_reset, self);
  pg_listen(self->presentation, "notify::locked", update_actions, self);
  pg_listen(self->presentation, "notify::running", follow_presentation, self);
  pg_listen(studio, "notify::mode", follow_mode, self);
  follow_document(self);
}

static void
pg_collection_pane_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  switch (id) {
  case PROP_FILLS_WINDOW:
    g_value_set_boolean(value, FALSE);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_collection_pane_class_init(PgCollectionPaneClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_collection_pane_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_collection_pane_attach;

  properties[PROP_FILLS_WINDOW] =
      g_param_spec_boolean("fills-window", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
pg_collection_pane_init(PgCollectionPane *self)
{
  self->puzzle_list = g_object_new(PG_TYPE_PUZZLE_LIST, "hexpand", FALSE, NULL);
  self->list_pane = g_object_new(GTK_TYPE_BOX, "visible", FALSE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->puzzle_list), "puzzle-pane");
  gtk_box_append(GTK_BOX(self->list_pane), GTK_WIDGET(self->puzzle_list));
  gtk_box_append(GTK_BOX(self->list_pane), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
  adw_bin_set_child(ADW_BIN(self), self->list_pane);
}
