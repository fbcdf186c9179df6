#include "ui/collection/selection-bar.h"

#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "ui/actions.h"
#include "ui/collection/selection.h"
#include "ui/collection/tags-form.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

enum {
  MAX_TOAST_CHARACTERS = 40
};

struct _PgSelectionBar {
  PgComponent parent_instance;

  PgPuzzleSelection *selection;
  PgDocument *document; /* The studio owns it. */
};

G_DEFINE_FINAL_TYPE(PgSelectionBar, pg_selection_bar, PG_TYPE_COMPONENT)

enum {
  PROP_SELECTION = 1,
  PROP_HAS_SEVERAL,
  PROP_SUMMARY,
  PROP_ORIENTATION,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint
count_selected(PgSelectionBar *self)
{
  return self->selection != NULL ? pg_puzzle_selection_count(self->selection) : 0;
}

/* A search may leave out the puzzle on the board, which the keys then still act on. */
static GArray *
dup_targets(PgSelectionBar *self)
{
  return count_selected(self) > 0 ? pg_puzzle_selection_dup_indexes(self->selection)
                                  : pg_indexes_new(pg_document_get_index(self->document), 1);
}

/* After an edit of several puzzles the focus stays, since more such edits are likely. */
static void
return_focus(PgSelectionBar *self)
{
  if (count_selected(self) <= 1)
    pg_focus_board(GTK_WIDGET(self));
}

static char *
describe_deletion(PgSelectionBar *self, const GArray *indexes)
{
  if (indexes->len > 1)
    return g_strdup_printf(ngettext("%s puzzle deleted", "%s puzzles deleted", indexes->len),
                           pg_numeral(indexes->len).text);

  g_autofree char *name = pg_document_name_puzzle(self->document, g_array_index(indexes, guint, 0));
  g_autofree char *short_name = pg_text_shorten(name, MAX_TOAST_CHARACTERS);

  /* Translators: %s is the name of a puzzle. */
  return g_strdup_printf(_("“%s” deleted"), short_name);
}

static void
activate_delete(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgSelectionBar *self = user_data;
  g_autoptr(GArray) indexes = dup_targets(self);
  g_autofree char *text = describe_deletion(self, indexes);

  if (pg_document_delete_all(self->document, indexes))
    pg_messages_offer_undo(pg_studio_get_messages(pg_component_get_studio(self)), text);
  return_focus(self);
}

static void
activate_duplicate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_document_duplicate(PG_SELECTION_BAR(self)->document);
  return_focus(self);
}

static void
activate_move_up(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_puzzle_selection_move_by(PG_SELECTION_BAR(self)->selection, -1);
  return_focus(self);
}

static void
activate_move_down(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_puzzle_selection_move_by(PG_SELECTION_BAR(self)->selection, 1);
  return_focus(self);
}

static void
activate_move_to_top(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_puzzle_selection_move_to(PG_SELECTION_BAR(self)->selection, 0);
}

static void
activate_move_to_bottom(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgSelectionBar *self = user_data;

  pg_puzzle_selection_move_to(self->selection, pg_document_get_length(self->document));
}

static void
activate_share(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr(GArray) indexes = dup_targets(self);

  gtk_widget_activate_action(self, "win.export-puzzles", "@au",
                             g_variant_new_fixed_array(G_VARIANT_TYPE_UINT32, indexes->data,
                                                       indexes->len, sizeof(guint32)));
}

static void
activate_tag(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgSelectionBar *self = user_data;
  g_autoptr(GArray) indexes = NULL;

  pg_document_finish_edits(self->document);
  indexes = dup_targets(self);
  pg_tags_form_ask(pg_component_get_window(self), pg_component_get_studio(self), indexes);
}

static void
follow_state(PgSelectionBar *self)
{
  PgStudio *studio = pg_component_get_studio(self);

  if (studio == NULL || self->selection == NULL)
    return;

  PgPuzzleList *list = pg_puzzle_selection_get_list(self->selection);
  guint length = pg_document_get_length(self->document);
  guint index = pg_document_get_index(self->document);
  guint count = count_selected(self);
  gboolean is_seen = length > 0 && (count > 0 || !pg_studio_is_board_hidden(studio));
  gboolean may_edit = is_seen && !pg_presentation_is_locked(pg_studio_get_presentation(studio));
  gboolean has_target = may_edit && (count > 0 || !pg_document_has_scratch(self->document));
  gboolean may_move = may_edit && count > 0 && !pg_puzzle_list_is_sorted(list);
  gboolean may_rise = may_move && (count > 1 || index > 0);
  gboolean may_sink = may_move && (count > 1 || index + 1 < length);

  pg_enable_action(self, "duplicate-puzzle", may_edit && count <= 1);
  pg_enable_action(self, "delete-puzzle", has_target);
  pg_enable_action(self, "tag-puzzles", has_target);
  pg_enable_action(self, "share-puzzles", has_target && !pg_studio_hides_answer(studio));
  /* With a filter, a move by one might pass only puzzles that are not listed. */
  pg_enable_action(self, "move-puzzle-up", may_rise && !pg_puzzle_list_is_filtered(list));
  pg_enable_action(self, "move-puzzle-down", may_sink && !pg_puzzle_list_is_filtered(list));
  pg_enable_action(self, "move-puzzle-to-top", may_rise && !pg_puzzle_list_shows_duplicates(list));
  pg_enable_action(self, "move-puzzle-to-bottom",
                   may_sink && !pg_puzzle_list_shows_duplicates(list));
  pg_notify_changed(self);
}

static void
pg_selection_bar_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"duplicate-puzzle", activate_duplicate},
      {"delete-puzzle", activate_delete},
      {"tag-puzzles", activate_tag},
      {"share-puzzles", activate_share},
      {"move-puzzle-up", activate_move_up},
      {"move-puzzle-down", activate_move_down},
      {"move-puzzle-to-top", activate_move_to_top},
      {"move-puzzle-to-bottom", activate_move_to_bottom},
  };
  PgSelectionBar *self = PG_SELECTION_BAR(component);

  self->document = pg_studio_get_document(studio);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_listen(self->document, "changed", follow_state, self);
  pg_listen(pg_studio_get_presentation(studio), "notify::locked", follow_state, self);
  pg_listen(studio, "notify::hides-answer", follow_state, self);
  pg_listen(studio, "notify::board-hidden", follow_state, self);
  follow_state(self);
}

static void
set_selection(PgSelectionBar *self, PgPuzzleSelection *selection)
{
  if (selection == self->selection)
    return;
  g_return_if_fail(self->selection == NULL);
  self->selection = g_object_ref(selection);
  pg_listen(selection, "notify::n-selected", follow_state, self);
  pg_listen(pg_puzzle_selection_get_list(selection), "notify", follow_state, self);
  follow_state(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SELECTION]);
}

static void
pg_selection_bar_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgSelectionBar *self = PG_SELECTION_BAR(object);
  PgStudio *studio = pg_component_get_studio(self);
  guint count = count_selected(self);

  switch (id) {
  case PROP_SELECTION:
    g_value_set_object(value, self->selection);
    break;
  case PROP_HAS_SEVERAL:
    g_value_set_boolean(value, count > 1);
    break;
  case PROP_SUMMARY:
    /* Translators: how many puzzles are selected. */
    g_value_take_string(value, g_strdup_printf(ngettext("%s selected", "%s selected", count),
                                               pg_numeral(count).text));
    break;
  case PROP_ORIENTATION:
    g_value_set_enum(value, studio != NULL && pg_studio_is_board_hidden(studio)
                                ? GTK_ORIENTATION_HORIZONTAL
                                : GTK_ORIENTATION_VERTICAL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_selection_bar_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_SELECTION)
    set_selection(PG_SELECTION_BAR(object), g_value_get_object(value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void
pg_selection_bar_dispose(GObject *object)
{
  PgSelectionBar *self = PG_SELECTION_BAR(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_SELECTION_BAR);
  g_clear_object(&self->selection);
  G_OBJECT_CLASS(pg_selection_bar_parent_class)->dispose(object);
}

static void
pg_selection_bar_class_init(PgSelectionBarClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_selection_bar_get_property;
  object_class->set_property = pg_selection_bar_set_property;
  object_class->dispose = pg_selection_bar_dispose;
  PG_COMPONENT_CLASS(class)->attach = pg_selection_bar_attach;

  properties[PROP_SELECTION] =
      g_param_spec_object("selection", NULL, NULL, PG_TYPE_PUZZLE_SELECTION, PG_PARAM_SETTABLE);
  properties[PROP_HAS_SEVERAL] =
      g_param_spec_boolean("has-several", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_ORIENTATION] = g_param_spec_enum("orientation", NULL, NULL, GTK_TYPE_ORIENTATION,
                                                   GTK_ORIENTATION_VERTICAL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                              PG_RESOURCE("selection-bar.ui"));
}

static void
pg_selection_bar_init(PgSelectionBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
