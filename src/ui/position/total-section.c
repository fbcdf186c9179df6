#include "ui/position/total-section.h"

#include "base/properties.h"
#include "base/signals.h"
#include "kinds/position/position.h"
#include "ui/resource-path.h"

struct _PgTotalSection {
  PgComponent parent_instance;

  int total; /* The latest total on show, which comes back when the user asks for one again. */
};

G_DEFINE_FINAL_TYPE(PgTotalSection, pg_total_section, PG_TYPE_COMPONENT)

enum {
  PROP_HAS_TOTAL = 1,
  PROP_TOTAL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Returns NULL unless a position is in view. */
static const PgPuzzle *
get_position(PgTotalSection *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgPuzzle *puzzle = studio != NULL ? pg_studio_get_puzzle(studio) : NULL;

  return puzzle != NULL && pg_is_position(puzzle) ? puzzle : NULL;
}

static int
get_total(PgTotalSection *self)
{
  return get_position(self) != NULL ? pg_position_get_total(get_position(self)) : PG_NO_TOTAL;
}

static void
set_total(PgTotalSection *self, int total)
{
  PgStudio *studio = pg_component_get_studio(self);
  g_autoptr(PgPuzzle) edited = NULL;

  if (get_position(self) == NULL || total == get_total(self))
    return;
  edited = pg_position_with_total(pg_studio_finish_puzzle(studio), total);
  pg_document_replace(pg_studio_get_document(studio), edited);
}

static void
on_toggled(PgTotalSection *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active(button) != (get_total(self) != PG_NO_TOTAL))
    set_total(self, gtk_check_button_get_active(button) ? self->total : PG_NO_TOTAL);
}

static void
on_value_changed(PgTotalSection *self, GtkSpinButton *button)
{
  if (get_total(self) != PG_NO_TOTAL)
    set_total(self, gtk_spin_button_get_value_as_int(button));
}

/* A position without a total is offered one of a sixth of its cells, as in an ordinary game. */
static void
follow_puzzle(PgTotalSection *self, gboolean is_edit)
{
  const PgPuzzle *position = get_position(self);

  if (get_total(self) != PG_NO_TOTAL)
    self->total = get_total(self);
  else if (position != NULL && !is_edit)
    self->total = position->grid->width * position->grid->height / 6;
  pg_notify_changed(self);
}

static void
pg_total_section_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(studio, "puzzle-changed", follow_puzzle, component);
  follow_puzzle(PG_TOTAL_SECTION(component), FALSE);
}

GtkWidget *
pg_total_section_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_TOTAL_SECTION, "studio", studio, NULL);
}

static void
pg_total_section_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgTotalSection *self = PG_TOTAL_SECTION(object);

  switch (id) {
  case PROP_HAS_TOTAL:
    g_value_set_boolean(value, get_total(self) != PG_NO_TOTAL);
    break;
  case PROP_TOTAL:
    g_value_set_int(value, self->total);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_total_section_class_init(PgTotalSectionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_total_section_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_total_section_attach;

  properties[PROP_HAS_TOTAL] =
      g_param_spec_boolean("has-total", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_TOTAL] =
      g_param_spec_int("total", NULL, NULL, 0, PG_POSITION_MAX_TOTAL, 0, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("total-section.ui"));
  gtk_widget_class_bind_template_callback(widget_class, on_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_value_changed);
}

static void
pg_total_section_init(PgTotalSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
