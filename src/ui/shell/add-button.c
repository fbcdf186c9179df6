#include "ui/shell/add-button.h"

#include "base/signals.h"
#include "kinds/kinds.h"
#include "kinds/slide.h"
#include "ui/dialogs/size-form.h"
#include "ui/generate/dialog.h"
#include "ui/lazy-menu.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgAddButton {
  PgComponent parent_instance;

  GtkMenuButton *button;
  GMenu *menu;
};

G_DEFINE_FINAL_TYPE(PgAddButton, pg_add_button, PG_TYPE_COMPONENT)

static PgDocument *
get_document(PgAddButton *self)
{
  return pg_studio_get_document(pg_component_get_studio(self));
}

static void
activate_add_board(GSimpleAction *action, GVariant *id, gpointer self)
{
  const PgPreset *preset = pg_preset_find(g_variant_get_string(id, NULL));
  g_autoptr(PgPuzzle) puzzle = preset != NULL ? preset->make(preset->width, preset->height) : NULL;

  if (puzzle != NULL)
    pg_document_append(get_document(self), puzzle);
}

/* A slide belongs between boards, so it goes after the puzzle in view and not at the end. */
static void
activate_add_slide(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  PgDocument *document = get_document(self);
  guint place = MIN(pg_document_get_index(document) + 1, pg_document_get_length(document));
  g_autoptr(PgPuzzle) slide = pg_slide_puzzle_new(NULL, NULL);

  if (pg_document_splice(document, place, 0, (const PgPuzzle *[]){slide}, 1, place))
    gtk_widget_activate_action(self, "win.rename-selected", NULL);
}

static void
activate_add_custom_board(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_size_form_ask(pg_component_get_window(self), get_document(self));
}

static void
activate_generate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_generate_dialog_show(pg_component_get_window(self), get_document(self));
}

/* Returns the kind that can make a puzzle of what the board shows, or NULL. The drawing itself is
 * no moment of a game. */
static const PgKind *
find_taker(PgAddButton *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgScene *scene = pg_studio_get_scene(studio);
  PgMode *mode = pg_studio_get_mode(studio);
  PgPlayback *playback = pg_studio_get_playback(studio);

  if (scene == NULL || pg_presentation_is_running(pg_studio_get_presentation(studio)) ||
      (mode != NULL
           ? PG_MODE_GET_CLASS(mode)->edits_puzzle
           : pg_playback_get_timeline(playback) == NULL || pg_playback_get_step(playback) == 0))
    return NULL;
  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    if ((*kind)->taken_from == scene->puzzle->kind &&
        MAX(scene->puzzle->grid->width, scene->puzzle->grid->height) <= (*kind)->max_side)
      return *kind;
  }
  return NULL;
}

static void
activate_take_scene(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  PgStudio *studio = pg_component_get_studio(self);
  PgPlayback *playback = pg_studio_get_playback(studio);
  /* The scene on show may be in the middle of the step's motion. */
  g_autoptr(PgScene) scene = pg_studio_get_mode(studio) != NULL
                                 ? pg_scene_ref(pg_studio_get_scene(studio))
                                 : pg_timeline_scene(pg_playback_get_timeline(playback),
                                                     pg_playback_get_step(playback), 1);
  g_autoptr(PgPuzzle) puzzle = find_taker(self)->take_scene(scene);

  pg_document_append(get_document(self), puzzle);
}

static void
follow_scene(PgAddButton *self)
{
  g_simple_action_set_enabled(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "take-scene")),
      find_taker(self) != NULL);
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
    if (pg_kinds[i]->take_scene != NULL) {
      g_autoptr(GMenuItem) item = g_menu_item_new(_(pg_kinds[i]->take_label), "win.take-scene");

      g_menu_item_set_attribute(item, "accel", "s", "<Shift>p");
      g_menu_append_item(section, item);
    }
    g_menu_insert_section(menu, i, _(pg_kinds[i]->name), G_MENU_MODEL(section));
  }
}

/* The action has a key, which must not edit a lesson that is being given. */
static void
pg_add_button_attach(PgComponent *component, PgStudio *studio)
{
  g_object_bind_property(pg_studio_get_presentation(studio), "running",
                         g_action_map_lookup_action(G_ACTION_MAP(component), "add-slide"),
                         "enabled", G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  pg_listen(studio, "scene-changed", follow_scene, component);
  pg_listen(studio, "notify::editing", follow_scene, component);
  follow_scene(PG_ADD_BUTTON(component));
}

static void
pg_add_button_class_init(PgAddButtonClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  PG_COMPONENT_CLASS(class)->attach = pg_add_button_attach;

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("add-button.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgAddButton, button);
  gtk_widget_class_bind_template_child(widget_class, PgAddButton, menu);
}

static void
pg_add_button_init(PgAddButton *self)
{
  static const GActionEntry entries[] = {
      {"add-board", activate_add_board, "s"}, {"add-custom-board", activate_add_custom_board},
      {"add-slide", activate_add_slide},      {"generate", activate_generate},
      {"take-scene", activate_take_scene},
  };

  gtk_widget_init_template(GTK_WIDGET(self));
  add_presets_to_menu(self->menu);
  pg_lazy_menu_set(self->button, G_MENU_MODEL(self->menu));
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
