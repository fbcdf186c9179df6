#include "ui/puyo/extend/extend-section.h"

#include "base/properties.h"
#include "base/signals.h"
#include "kinds/puyo/extend/preview.h"
#include "kinds/puyo/solver.h"
#include "ui/actions.h"
#include "ui/puyo/editing.h"
#include "ui/resource-path.h"

enum {
  USUAL_GAIN = 4 /* The links that the form offers to add at first. */
};

struct _PgExtendSection {
  PgComponent parent_instance;

  GtkMenuButton *button;
  GtkPopover *popover;
  GtkSpinButton *chains;
  GtkCheckButton *head, *tail;
};

G_DEFINE_FINAL_TYPE(PgExtendSection, pg_extend_section, PG_TYPE_COMPONENT)

enum {
  PROP_CAN_EXTEND = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* `field` is NULL for another kind. The page then hides all the sections at once, and they leak if
 * this one, which may have the focus, is hidden in the same frame. */
static gboolean
can_extend(const PgPuzzle *field)
{
  return field == NULL || pg_puyo_get_setup(field)->n_turns == 0;
}

/* The growth's own puzzle will not do, because the texts may have changed during the search. */
static void
accept(PgStudio *studio, const PgGrowth *growth)
{
  g_autoptr(PgPuzzle) edited = pg_growth_apply(growth, pg_get_field(studio));

  pg_studio_set_mode(studio, NULL);
  pg_document_replace(pg_studio_get_document(studio), edited);
}

static void
suggest(GtkWidget *widget, const char *action, GVariant *parameter)
{
  PgExtendSection *self = PG_EXTEND_SECTION(widget);
  PgStudio *studio = pg_component_get_studio(self);
  const PgPuzzle *field = pg_finish_field(studio);
  PgExtendOptions options = {.ends = PG_CHAIN_BOTH, .seed = g_random_int()};
  g_autoptr(PgMode) preview = NULL;

  gtk_spin_button_update(self->chains); /* A number that is being typed counts. */
  options.chains = gtk_spin_button_get_value_as_int(self->chains);
  if (gtk_check_button_get_active(self->head))
    options.ends = PG_CHAIN_HEAD;
  else if (gtk_check_button_get_active(self->tail))
    options.ends = PG_CHAIN_TAIL;
  gtk_popover_popdown(self->popover);
  if (field == NULL || !can_extend(field))
    return;
  preview = pg_extend_preview_new(field, &options);
  pg_listen(preview, "accepted", accept, studio);
  pg_studio_set_mode(studio, preview);
  pg_focus_board(widget);
}

/* The number that was asked for stays while it is more than the field has, and typing replaces it.
 */
static void
follow_field(GtkMenuButton *button, gpointer user_data)
{
  PgExtendSection *self = user_data;
  const PgPuzzle *field = pg_finish_field(pg_component_get_studio(self));
  guint wanted = gtk_spin_button_get_value_as_int(self->chains);
  guint chains;

  if (field == NULL)
    return;
  pg_puyo_count_chains(field, &chains, NULL);
  gtk_spin_button_set_range(self->chains, chains + 1,
                            MAX(pg_puyo_count_most_chains(field), chains + 1));
  gtk_spin_button_set_value(self->chains, wanted > chains ? wanted : chains + USUAL_GAIN);
}

static void
pg_extend_section_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(pg_studio_get_document(studio), "changed", pg_notify_changed, component);
}

GtkWidget *
pg_extend_section_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_EXTEND_SECTION, "studio", studio, NULL);
}

static void
pg_extend_section_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  switch (id) {
  case PROP_CAN_EXTEND:
    g_value_set_boolean(value, can_extend(pg_get_field(pg_component_get_studio(object))));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_extend_section_class_init(PgExtendSectionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_extend_section_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_extend_section_attach;

  properties[PROP_CAN_EXTEND] =
      g_param_spec_boolean("can-extend", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_install_action(widget_class, "extend.suggest", NULL, suggest);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("extend-section.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgExtendSection, popover);
  gtk_widget_class_bind_template_child(widget_class, PgExtendSection, chains);
  gtk_widget_class_bind_template_child(widget_class, PgExtendSection, head);
  gtk_widget_class_bind_template_child(widget_class, PgExtendSection, tail);
  gtk_widget_class_bind_template_child(widget_class, PgExtendSection, button);
}

static void
pg_extend_section_init(PgExtendSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The number is set before the popover opens, which then selects it for typing over. */
  gtk_menu_button_set_create_popup_func(self->button, follow_field, self, NULL);
}
