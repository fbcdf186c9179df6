#include "ui/puyo/pairs-section.h"

#include "base/properties.h"
#include "base/signals.h"
#include "kinds/puyo/modes/lift.h"
#include "kinds/puyo/shaper.h"
#include "ui/lazy-menu.h"
#include "ui/puyo/editing.h"
#include "ui/puyo/turn-strip.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgPairsSection {
  PgComponent parent_instance;

  GtkMenuButton *menu_button;
  GMenuModel *pairs_menu;
  PgTurnStrip *strip;

  char *losses;      /* What converting the field to Tsu would lose, or NULL. */
  PgPuzzle *counted; /* The field that `losses` is about, or NULL. */
};

G_DEFINE_FINAL_TYPE(PgPairsSection, pg_pairs_section, PG_TYPE_COMPONENT)

enum {
  PROP_IS_TSU = 1,
  PROP_IS_EMPTY,
  PROP_LOSSES,
  PROP_HAS_LOSSES,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Finding the losses counts every cell, so it waits until the section is on show. */
static void
find_losses(PgPairsSection *self)
{
  const PgPuzzle *field = pg_get_field(pg_component_get_studio(self));

  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
      (field != NULL && self->counted != NULL && pg_puzzle_same_problem(field, self->counted)))
    return;
  g_clear_pointer(&self->counted, pg_puzzle_unref);
  g_clear_pointer(&self->losses, g_free);
  if (field != NULL && !pg_field_is_tsu(field)) {
    g_autoptr(PgPuzzle) converted = pg_field_to_tsu(field);

    self->losses = pg_reshape_describe_losses(field, converted);
    self->counted = pg_puzzle_ref(field);
  }
  pg_notify_changed(self);
}

static void
follow_document(PgPairsSection *self)
{
  PgStudio *studio = pg_component_get_studio(self);

  find_losses(self);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "pairs.clear",
                                pg_get_nazo_setup(studio)->n_turns > 0);
  pg_notify_changed(self);
}

static void
activate_add(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgCell dropped = PG_CELL_EMPTY;

  if (!g_str_equal(name, "pairs.add-pair"))
    dropped = g_str_equal(name, "pairs.add-hard") ? PG_PUYO_HARD : PG_PUYO_GARBAGE;
  pg_turn_strip_append(PG_PAIRS_SECTION(widget)->strip, dropped);
}

static void
activate_clear(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgStudio *studio = pg_component_get_studio(widget);

  pg_edit_turns(studio, 0, pg_get_nazo_setup(studio)->n_turns, NULL);
}

static void
activate_convert(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgStudio *studio = pg_component_get_studio(widget);
  const PgPuzzle *field = pg_finish_field(studio);
  g_autoptr(PgPuzzle) converted = field != NULL ? pg_field_to_tsu(field) : NULL;

  if (converted != NULL)
    pg_document_replace(pg_studio_get_document(studio), converted);
}

static void
on_made(PgStudio *studio, const PgPuzzle *made)
{
  const char *chain = pg_puzzle_get_text(pg_get_field(studio), PG_TEXT_TITLE);
  /* Translators: the title of a puzzle that was made from a chain; %s is the chain's title. */
  g_autofree char *title = *chain != '\0' ? g_strdup_printf(_("%s (puzzle)"), chain) : g_strdup("");

  pg_add_beside_field(studio, made, title);
}

static void
activate_lift(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgStudio *studio = pg_component_get_studio(widget);
  const PgPuzzle *field = pg_finish_field(studio);
  g_autoptr(PgMode) mode = field != NULL ? pg_lift_mode_new(field) : NULL;

  if (mode == NULL)
    return;
  pg_listen(mode, "made", on_made, studio);
  pg_studio_set_mode(studio, mode);
}

static void
pg_pairs_section_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(pg_studio_get_document(studio), "changed", follow_document, component);
  follow_document(PG_PAIRS_SECTION(component));
}

GtkWidget *
pg_pairs_section_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_PAIRS_SECTION, "studio", studio, NULL);
}

static void
pg_pairs_section_finalize(GObject *object)
{
  PgPairsSection *self = PG_PAIRS_SECTION(object);

  g_free(self->losses);
  g_clear_pointer(&self->counted, pg_puzzle_unref);
  G_OBJECT_CLASS(pg_pairs_section_parent_class)->finalize(object);
}

static void
pg_pairs_section_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgPairsSection *self = PG_PAIRS_SECTION(object);
  PgStudio *studio = pg_component_get_studio(self);

  switch (id) {
  case PROP_IS_TSU:
    g_value_set_boolean(value,
                        pg_get_field(studio) != NULL && pg_field_is_tsu(pg_get_field(studio)));
    break;
  case PROP_IS_EMPTY:
    g_value_set_boolean(value, pg_get_nazo_setup(studio)->n_turns == 0);
    break;
  case PROP_LOSSES:
    g_value_set_string(value, self->losses);
    break;
  case PROP_HAS_LOSSES:
    g_value_set_boolean(value, self->losses != NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_pairs_section_class_init(PgPairsSectionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_pairs_section_get_property;
  object_class->finalize = pg_pairs_section_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_pairs_section_attach;

  properties[PROP_IS_TSU] = g_param_spec_boolean("is-tsu", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_IS_EMPTY] =
      g_param_spec_boolean("is-empty", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_LOSSES] = g_param_spec_string("losses", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_LOSSES] =
      g_param_spec_boolean("has-losses", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_install_action(widget_class, "pairs.add-pair", NULL, activate_add);
  gtk_widget_class_install_action(widget_class, "pairs.add-garbage", NULL, activate_add);
  gtk_widget_class_install_action(widget_class, "pairs.add-hard", NULL, activate_add);
  gtk_widget_class_install_action(widget_class, "pairs.clear", NULL, activate_clear);
  gtk_widget_class_install_action(widget_class, "pairs.convert", NULL, activate_convert);
  gtk_widget_class_install_action(widget_class, "pairs.lift", NULL, activate_lift);

  gtk_widget_class_set_css_name(widget_class, "pairs");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("pairs-section.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPairsSection, menu_button);
  gtk_widget_class_bind_template_child(widget_class, PgPairsSection, pairs_menu);
  gtk_widget_class_bind_template_child(widget_class, PgPairsSection, strip);
  gtk_widget_class_bind_template_callback(widget_class, find_losses);
}

static void
pg_pairs_section_init(PgPairsSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_lazy_menu_set(self->menu_button, self->pairs_menu);
}
