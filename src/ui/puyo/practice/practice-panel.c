#include "ui/puyo/practice/practice-panel.h"

#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "kinds/puyo/practice/mode.h"
#include "model/transforms.h"
#include "ui/actions.h"
#include "ui/puyo/editing.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgPracticePanel {
  PgComponent parent_instance;

  GtkSpinButton *seed;
  GtkCheckButton *start_empty;
};

G_DEFINE_FINAL_TYPE(PgPracticePanel, pg_practice_panel, PG_TYPE_COMPONENT)

enum {
  PROP_PRACTISING = 1,
  PROP_BEST_CHAIN,
  PROP_TRIGGER,
  PROP_SHOWS_TRIGGER,
  PROP_CAN_KEEP,
  PROP_KEPT,
  PROP_SEED,
  PROP_STARTS_EMPTY,
  PROP_HAS_DRAWING,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Returns NULL unless the user is practising. */
static PgPracticeMode *
get_practice(PgPracticePanel *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  PgMode *mode = studio != NULL ? pg_studio_get_mode(studio) : NULL;

  return PG_IS_PRACTICE_MODE(mode) ? PG_PRACTICE_MODE(mode) : NULL;
}

static gboolean
is_arrow_hovered(GtkSpinButton *spin)
{
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(spin)); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    if (GTK_IS_BUTTON(child) && (gtk_widget_get_state_flags(child) & GTK_STATE_FLAG_PRELIGHT))
      return TRUE;
  }
  return FALSE;
}

/* A click on the seed's + or − gives the keys back, or Down would change the seed again. */
static void
on_option_changed(PgPracticePanel *self, GtkWidget *control)
{
  PgPracticeMode *practice = get_practice(self);
  PgPracticeOptions options;

  if (practice == NULL)
    return;
  options = pg_practice_mode_get_options(practice);
  if (control == GTK_WIDGET(self->seed))
    options.seed = gtk_spin_button_get_value_as_int(self->seed);
  else if (control == GTK_WIDGET(self->start_empty))
    options.starts_empty = gtk_check_button_get_active(self->start_empty);
  else
    options.shows_trigger = gtk_check_button_get_active(GTK_CHECK_BUTTON(control));
  pg_practice_mode_set_options(practice, options);
  if (is_arrow_hovered(self->seed))
    pg_focus_board(control);
}

/* Moving the focus makes the spin button commit a seed that is being typed. */
static void
activate_return(GtkWidget *widget, const char *name, GVariant *parameter)
{
  pg_focus_board(widget);
}

/* The edit ends the game, so the title keeps its seed. */
static void
activate_keep(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  PgPracticeMode *practice = get_practice(self);
  g_autoptr(PgPuzzle) puzzle = pg_practice_make_puzzle(pg_practice_mode_get_session(practice));
  /* Translators: the title of a puzzle that was kept from Practice; %u is the game's seed. */
  g_autofree char *title =
      g_strdup_printf(_("Practice %u"), pg_practice_mode_get_options(practice).seed);

  pg_add_beside_field(pg_component_get_studio(self), puzzle, title);
}

static void
pg_practice_panel_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {{"keep-practice", activate_keep}};

  g_action_map_add_action_entries(G_ACTION_MAP(component), entries, G_N_ELEMENTS(entries),
                                  component);
  pg_component_enable_with(component, "keep-practice", component, "can-keep");
  pg_listen(studio, "notify::mode", pg_notify_changed, component);
  pg_listen(studio, "mode-progressed", pg_notify_changed, component);
  pg_notify_changed(component);
}

static char *
phrase_kept(PgKeptChain kept)
{
  if (kept.chains == 0)
    return g_strdup(_("First build two chains or more."));
  return g_strdup_printf(kept.has_gone_off
                             ? ngettext("Asks for the %s chain that you set off.",
                                        "Asks for the %s chains that you set off.", kept.chains)
                             : ngettext("Asks for the %s chain that you could fire.",
                                        "Asks for the %s chains that you could fire.", kept.chains),
                         pg_numeral(kept.chains).text);
}

static void
pg_practice_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgPracticeMode *practice = get_practice(PG_PRACTICE_PANEL(object));

  if (practice == NULL) {
    g_param_value_set_default(spec, value);
    return;
  }

  const PgPractice *session = pg_practice_mode_get_session(practice);
  const PgTrigger *trigger = &pg_practice_get_state(session, 0)->trigger;
  PgPracticeOptions options = pg_practice_mode_get_options(practice);

  switch (id) {
  case PROP_PRACTISING:
    g_value_set_boolean(value, TRUE);
    break;
  case PROP_BEST_CHAIN:
    g_value_take_string(value, g_strdup_printf(ngettext("Could fire %s chain",
                                                        "Could fire %s chains", trigger->chains),
                                               pg_numeral(trigger->chains).text));
    break;
  case PROP_TRIGGER:
    g_value_take_string(value, pg_trigger_describe(trigger));
    break;
  case PROP_SHOWS_TRIGGER:
    g_value_set_boolean(value, options.shows_trigger);
    break;
  case PROP_CAN_KEEP:
    g_value_set_boolean(value, pg_practice_choose_chain(session).chains > 0);
    break;
  case PROP_KEPT:
    g_value_take_string(value, phrase_kept(pg_practice_choose_chain(session)));
    break;
  case PROP_SEED:
    g_value_set_uint(value, options.seed);
    break;
  case PROP_STARTS_EMPTY:
    g_value_set_boolean(value, options.starts_empty);
    break;
  case PROP_HAS_DRAWING:
    g_value_set_boolean(value, pg_cells_count(pg_mode_get_puzzle(PG_MODE(practice))->grid) > 0);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_practice_panel_class_init(PgPracticePanelClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_practice_panel_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_practice_panel_attach;

  properties[PROP_PRACTISING] =
      g_param_spec_boolean("practising", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_BEST_CHAIN] =
      g_param_spec_string("best-chain", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_TRIGGER] = g_param_spec_string("trigger", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_SHOWS_TRIGGER] =
      g_param_spec_boolean("shows-trigger", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_KEEP] =
      g_param_spec_boolean("can-keep", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_KEPT] = g_param_spec_string("kept", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_SEED] =
      g_param_spec_uint("seed", NULL, NULL, 0, PG_PRACTICE_MAX_SEED, 0, PG_PARAM_READABLE);
  properties[PROP_STARTS_EMPTY] =
      g_param_spec_boolean("starts-empty", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_DRAWING] =
      g_param_spec_boolean("has-drawing", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_install_action(widget_class, "practice.return", NULL, activate_return);
  gtk_widget_class_set_css_name(widget_class, "practice");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("practice-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPracticePanel, seed);
  gtk_widget_class_bind_template_child(widget_class, PgPracticePanel, start_empty);
  gtk_widget_class_bind_template_callback(widget_class, on_option_changed);
}

static void
pg_practice_panel_init(PgPracticePanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_spin_button_set_range(self->seed, 0, PG_PRACTICE_MAX_SEED);
}
