#include "ui/design/overlay-chooser.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/design/design-page.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

typedef struct {
  const char *summary, *legend;
  gboolean has_notes, shows_legend;
} Notes;

struct _PgOverlayChooser {
  PgComponent parent_instance;

  GtkBox *box, *buttons;
};

G_DEFINE_FINAL_TYPE(PgOverlayChooser, pg_overlay_chooser, PG_TYPE_COMPONENT)

enum {
  PROP_SUMMARY = 1,
  PROP_LEGEND,
  PROP_HAS_NOTES,
  PROP_SHOWS_LEGEND,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static Notes
get_notes(PgOverlayChooser *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  Notes notes = {0};

  if (studio == NULL)
    return notes;

  PgOverlays *overlays = pg_studio_get_overlays(studio);
  const PgOverlay *chosen = pg_overlays_get_chosen(overlays);

  notes.has_notes = chosen->make != NULL;
  notes.legend = chosen->legend != NULL ? _(chosen->legend) : NULL;
  if (pg_studio_hides_answer(studio))
    return notes;
  /* Only the drawing carries an overlay, and the later steps do not. */
  if (pg_playback_get_step(pg_studio_get_playback(studio)) > 0)
    return notes;
  notes.summary = pg_overlays_get_summary(overlays);
  if (notes.legend != NULL)
    g_object_get(overlays, "needs-legend", &notes.shows_legend, NULL);
  return notes;
}

static void
add_button(PgOverlayChooser *self, const PgOverlay *overlay)
{
  GtkWidget *button = gtk_toggle_button_new_with_label(_(overlay->label));

  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", overlay->id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.overlay");
  gtk_widget_set_focus_on_click(button, FALSE);
  pg_listen(button, "clicked", pg_design_page_scroll_to, self);
  gtk_box_append(self->buttons, button);
}

static void
take_first_kind(PgOverlayChooser *self)
{
  const PgKind *kind = pg_studio_get_kind(pg_component_get_studio(self));

  if (kind == NULL || gtk_widget_get_first_child(GTK_WIDGET(self->buttons)) != NULL)
    return;
  for (const PgOverlay *overlay = pg_overlays_of(kind); overlay->id != NULL; overlay++)
    add_button(self, overlay);
}

static void
pg_overlay_chooser_attach(PgComponent *component, PgStudio *studio)
{
  take_first_kind(PG_OVERLAY_CHOOSER(component));
  pg_listen(studio, "notify::kind", take_first_kind, component);
  pg_listen(pg_studio_get_overlays(studio), "changed", pg_notify_changed, component);
  pg_listen(pg_studio_get_playback(studio), "notify::step", pg_notify_changed, component);
  pg_listen(studio, "notify::hides-answer", pg_notify_changed, component);
}

GtkWidget *
pg_overlay_chooser_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_OVERLAY_CHOOSER, "studio", studio, NULL);
}

void
pg_overlay_chooser_add_key(PgOverlayChooser *self, GtkWidget *key)
{
  gtk_box_insert_child_after(self->box, key, GTK_WIDGET(self->buttons));
}

static void
pg_overlay_chooser_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgOverlayChooser *self = PG_OVERLAY_CHOOSER(object);
  Notes notes = get_notes(self);

  switch (id) {
  case PROP_SUMMARY:
    g_value_set_string(value, notes.summary);
    break;
  case PROP_LEGEND:
    g_value_set_string(value, notes.legend);
    break;
  case PROP_HAS_NOTES:
    g_value_set_boolean(value, notes.has_notes);
    break;
  case PROP_SHOWS_LEGEND:
    g_value_set_boolean(value, notes.shows_legend);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_overlay_chooser_class_init(PgOverlayChooserClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_overlay_chooser_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_overlay_chooser_attach;

  properties[PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_LEGEND] = g_param_spec_string("legend", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_NOTES] =
      g_param_spec_boolean("has-notes", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SHOWS_LEGEND] =
      g_param_spec_boolean("shows-legend", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("overlay-chooser.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgOverlayChooser, box);
  gtk_widget_class_bind_template_child(widget_class, PgOverlayChooser, buttons);
}

static void
pg_overlay_chooser_init(PgOverlayChooser *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
