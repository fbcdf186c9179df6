#include "ui/panel/side-panel.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgSidePanel {
  PgComponent parent_instance;

  GtkStack *pages;

  guint64 view_serial;
  gboolean for_design; /* Whether the puzzle last seen is answered on the Design page. */
  gboolean switched;   /* Whether follow_document(), and not the user, chose the page on show. */
};

G_DEFINE_FINAL_TYPE(PgSidePanel, pg_side_panel, PG_TYPE_COMPONENT)

enum {
  PROP_WARNING = 1,
  PROP_HAS_WARNING,
  PROP_REPAIR_LABEL,
  PROP_CAN_TRY,
  PROP_HAS_GAME,
  PROP_GAME_LABEL,
  PROP_GAME_TOOLTIP,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Returns NULL without a studio or a puzzle. */
static const PgKind *
get_kind(PgSidePanel *self)
{
  PgStudio *studio = pg_component_get_studio(self);

  return studio != NULL ? pg_studio_get_kind(studio) : NULL;
}

static const char *
get_warning(PgSidePanel *self)
{
  const PgAnswer *answer =
      get_kind(self) != NULL
          ? pg_analysis_get_answer(pg_studio_get_analysis(pg_component_get_studio(self)))
          : NULL;

  return answer != NULL ? answer->warning : NULL;
}

static gboolean
shows_page(PgSidePanel *self, const char *name)
{
  return g_strcmp0(gtk_stack_get_visible_child_name(self->pages), name) == 0;
}

/* The Check page and the algorithm have no room to spare in a low window. */
static gboolean
needs_height(PgSidePanel *self)
{
  PgAnalysis *analysis = pg_studio_get_analysis(pg_component_get_studio(self));

  return shows_page(self, "check") ||
         (shows_page(self, "steps") && pg_analysis_get_source(analysis)->makes_trace);
}

/* The panel turns to the Design page for a puzzle that is answered there. It turns back for the
 * next puzzle that is not, unless the user has chosen a page meanwhile. */
static void
follow_document(PgSidePanel *self, PgDocument *document)
{
  gboolean for_design = pg_is_answered_in_design(pg_document_get_puzzle(document));
  gboolean switches =
      self->view_serial != pg_document_get_view_serial(document) && for_design != self->for_design;

  self->view_serial = pg_document_get_view_serial(document);
  self->for_design = for_design;
  if (switches && for_design && shows_page(self, "steps")) {
    gtk_stack_set_visible_child_name(self->pages, "design");
    self->switched = TRUE;
  } else if (switches && !for_design && self->switched) {
    gtk_stack_set_visible_child_name(self->pages, "steps");
  }
}

static void
on_page_changed(PgSidePanel *self)
{
  self->switched = FALSE;
  if (pg_component_get_studio(self) != NULL && !gtk_widget_in_destruction(GTK_WIDGET(self)))
    pg_notify_changed(self);
}

static void
activate_show_page(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgSidePanel *self = user_data;
  const char *name = g_variant_get_string(parameter, NULL);

  if (gtk_stack_get_child_by_name(self->pages, name) != NULL)
    gtk_stack_set_visible_child_name(self->pages, name);
}

static void
activate_repair(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgPuzzle *puzzle = pg_studio_finish_puzzle(studio);
  g_autoptr(PgPuzzle) repaired = puzzle->kind->repair != NULL ? puzzle->kind->repair(puzzle) : NULL;

  if (repaired != NULL)
    pg_document_replace(pg_studio_get_document(studio), repaired);
}

static void
pg_side_panel_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"show-page", activate_show_page, "s"},
      {"repair", activate_repair},
  };
  PgSidePanel *self = PG_SIDE_PANEL(component);

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_component_enable_with(self, "repair", studio, "can-draw");
  pg_listen(pg_studio_get_document(studio), "changed", follow_document, self);
  pg_listen(pg_studio_get_analysis(studio), "changed", pg_notify_changed, self);
  pg_listen(studio, "notify::kind", pg_notify_changed, self);
}

static void
pg_side_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgSidePanel *self = PG_SIDE_PANEL(object);
  const PgKind *kind = get_kind(self);

  switch (id) {
  case PROP_WARNING:
    g_value_set_string(value, get_warning(self));
    break;
  case PROP_HAS_WARNING:
    g_value_set_boolean(value, get_warning(self) != NULL);
    break;
  case PROP_REPAIR_LABEL:
    g_value_set_string(value,
                       kind != NULL && kind->repair_label != NULL ? _(kind->repair_label) : "");
    break;
  case PROP_CAN_TRY:
    g_value_set_boolean(value, kind != NULL && kind->try_it != NULL && !needs_height(self));
    break;
  case PROP_HAS_GAME:
    g_value_set_boolean(value, kind != NULL && kind->play_game != NULL);
    break;
  case PROP_GAME_LABEL:
    g_value_set_string(value, kind != NULL && kind->play_game != NULL ? _(kind->game_label) : "");
    break;
  case PROP_GAME_TOOLTIP:
    g_value_set_string(value, kind != NULL && kind->play_game != NULL ? _(kind->game_tooltip) : "");
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_side_panel_class_init(PgSidePanelClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_side_panel_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_side_panel_attach;

  properties[PROP_WARNING] = g_param_spec_string("warning", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_WARNING] =
      g_param_spec_boolean("has-warning", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_REPAIR_LABEL] =
      g_param_spec_string("repair-label", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_CAN_TRY] = g_param_spec_boolean("can-try", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_GAME] =
      g_param_spec_boolean("has-game", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_GAME_LABEL] =
      g_param_spec_string("game-label", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_GAME_TOOLTIP] =
      g_param_spec_string("game-tooltip", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("side-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgSidePanel, pages);
  gtk_widget_class_bind_template_callback(widget_class, on_page_changed);
}

static void
pg_side_panel_init(PgSidePanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
