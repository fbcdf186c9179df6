#include "ui/puyo/refine/variants-panel.h"

#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "kinds/puyo/nazo/landing.h"
#include "kinds/puyo/refine/draft.h"
#include "kinds/puyo/refine/refine.h"
#include "kinds/puyo/refine/searches.h"
#include "ui/design/result-grid.h"
#include "ui/design/scene-picture.h"
#include "ui/design/search-status.h"
#include "ui/puyo/editing.h"
#include "ui/puyo/refine/order-picture.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>
#include <string.h>

struct _PgVariantsPanel {
  PgComponent parent_instance;

  PgResultGrid *variants;
  GtkCheckButton *forbid_one_color;
  GtkBox *pairs; /* A check button for each turn. Those of drops are hidden. */

  PgLiveResult *search;
  PgRefineOptions options;
  PgRect selection;
  guint n_turns; /* Those of the puzzle whose pairs are fixed. */
};

G_DEFINE_FINAL_TYPE(PgVariantsPanel, pg_variants_panel, PG_TYPE_COMPONENT)

enum {
  PROP_SEARCH = 1,
  PROP_SUMMARY,
  PROP_NOTE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Returns NULL until the search has ended. */
static const PgRefinement *
get_refinement(PgVariantsPanel *self)
{
  return self->search != NULL ? pg_live_result_get(self->search) : NULL;
}

static void
search_again(PgVariantsPanel *self)
{
  pg_live_result_set_argument(self->search, g_memdup2(&self->options, sizeof self->options), g_free,
                              PG_KEEP_NOTHING);
}

static void
follow_selection(PgVariantsPanel *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  PgRefineOptions before = self->options;

  self->selection = pg_editor_get_selection(pg_studio_get_editor(studio));
  if (pg_get_field(studio) == NULL || pg_rect_is_empty(self->selection))
    memset(self->options.fixed_cells, 0, sizeof self->options.fixed_cells);
  else
    pg_refine_fix_area(&self->options, pg_get_field(studio)->grid, self->selection);
  if (memcmp(before.fixed_cells, self->options.fixed_cells, sizeof before.fixed_cells) != 0)
    search_again(self);
}

/* The fixed pairs outlast an edit, unless it changes how the turns are numbered. */
static void
follow_puzzle(PgVariantsPanel *self, gboolean is_edit)
{
  guint n_turns = pg_get_nazo_setup(pg_component_get_studio(self))->n_turns;

  if (self->options.fixed_turns != 0 && (!is_edit || n_turns != self->n_turns)) {
    self->options.fixed_turns = 0;
    search_again(self);
  }
  self->n_turns = n_turns;
}

static void
read_options(PgVariantsPanel *self)
{
  guint turn = 0;

  self->options.forbids_one_color = gtk_check_button_get_active(self->forbid_one_color);
  self->options.fixed_turns = 0;
  for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->pairs)); button != NULL;
       button = gtk_widget_get_next_sibling(button))
    self->options.fixed_turns |= (guint32)gtk_check_button_get_active(GTK_CHECK_BUTTON(button))
                                 << turn++;
  search_again(self);
}

static void
list_pairs(PgVariantsPanel *self)
{
  const PgPuyoSetup *setup = pg_get_nazo_setup(pg_component_get_studio(self));

  while (gtk_widget_get_first_child(GTK_WIDGET(self->pairs)) != NULL)
    gtk_box_remove(self->pairs, gtk_widget_get_first_child(GTK_WIDGET(self->pairs)));
  for (guint i = 0; i < MIN(setup->n_turns, PG_DRAFT_MAX_TURNS); i++) {
    g_autofree char *name = pg_nazo_name_turn(&setup->turns[i]);
    /* Translators: the first %s is a number, and the second is as in "red over yellow". */
    g_autofree char *label = g_strdup_printf(_("Keep pair %s: %s"), pg_numeral(i + 1).text, name);
    GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "active",
                                     self->options.fixed_turns >> i & 1, "visible",
                                     setup->turns[i].dropped == PG_CELL_EMPTY, NULL);

    pg_listen(button, "toggled", read_options, self);
    gtk_box_append(self->pairs, button);
  }
}

static GtkWidget *
create_variant(PgVariantsPanel *self, guint position)
{
  const PgVariant *variant = get_refinement(self)->variants->pdata[position];
  g_autoptr(PgScene) scene = pg_variant_scene(variant);
  g_autofree char *lines = pg_variant_describe(variant, "\n");
  g_autofree char *changes = pg_variant_describe(variant, ", ");
  /* Translators: read aloud for a picture, with its number and a list of its changes. */
  g_autofree char *name =
      g_strdup_printf(_("Variant %s: %s"), pg_numeral(position + 1).text, changes);
  GtkBox *box =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  GtkWidget *picture = pg_scene_picture_new(scene);
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", lines, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                   "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class(label, "changes");
  gtk_widget_set_vexpand(picture, FALSE);
  gtk_box_append(box, picture);
  if (variant->changes.turns != 0)
    gtk_box_append(box, pg_order_picture_new(variant->puzzle, variant->changes.turns));
  gtk_box_append(box, label);
  return pg_result_grid_item_new(GTK_WIDGET(box), name);
}

/* Texts and marks may have changed since the search began, so only the problem is taken over. */
static void
take_variant(PgVariantsPanel *self, guint position)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgPuzzle *current = pg_studio_finish_puzzle(studio);
  const PgRefinement *refinement = get_refinement(self);

  if (refinement == NULL || pg_live_result_is_outgoing(self->search) ||
      !pg_live_result_follows(self->search, current))
    return;

  g_autoptr(PgPuzzle) edited = pg_variant_apply(refinement->variants->pdata[position], current);

  pg_document_replace(pg_studio_get_document(studio), edited);
}

static void
follow_result(PgVariantsPanel *self)
{
  const PgRefinement *refinement = get_refinement(self);

  pg_result_grid_set_items(self->variants, 0, refinement != NULL ? refinement->variants->len : 0);
}

static char *
summarize(const PgRefinement *refinement)
{
  char *shortfall = refinement != NULL ? pg_refinement_phrase_shortfall(refinement) : NULL;

  if (refinement == NULL)
    return g_strdup(_("Looking for variants…"));
  if (shortfall != NULL)
    return shortfall;
  return g_strdup(refinement->variants->len == 1
                      ? _("This has one solution. Click it to take it.")
                      : _("Each has one solution. Click one to take it."));
}

static void
pg_variants_panel_attach(PgComponent *component, PgStudio *studio)
{
  PgVariantsPanel *self = PG_VARIANTS_PANEL(component);

  self->search = pg_studio_new_live_result(studio, &pg_refine_search);
  search_again(self);
  pg_search_while_mapped(self->search, GTK_WIDGET(self));
  pg_listen(self->search, "result-changed", follow_result, self);
  pg_listen(self->search, "changed", pg_notify_changed, self);
  pg_listen(pg_studio_get_editor(studio), "changed", follow_selection, self);
  pg_listen(studio, "puzzle-changed", follow_puzzle, self);
  follow_puzzle(self, FALSE);
  follow_selection(self);
}

static void
pg_variants_panel_finalize(GObject *object)
{
  g_clear_object(&PG_VARIANTS_PANEL(object)->search);
  G_OBJECT_CLASS(pg_variants_panel_parent_class)->finalize(object);
}

static void
pg_variants_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgVariantsPanel *self = PG_VARIANTS_PANEL(object);

  switch (id) {
  case PROP_SEARCH:
    g_value_set_object(value, self->search);
    break;
  case PROP_SUMMARY:
    g_value_take_string(value, summarize(get_refinement(self)));
    break;
  case PROP_NOTE:
    g_value_set_string(value, pg_rect_is_empty(self->selection)
                                  ? _("To keep cells as they are, select them on the board.")
                                  : _("The selected cells stay as they are."));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_variants_panel_class_init(PgVariantsPanelClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_variants_panel_get_property;
  object_class->finalize = pg_variants_panel_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_variants_panel_attach;

  properties[PROP_SEARCH] =
      g_param_spec_object("search", NULL, NULL, PG_TYPE_LIVE_RESULT, PG_PARAM_READABLE);
  properties[PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_NOTE] = g_param_spec_string("note", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("variants-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgVariantsPanel, variants);
  gtk_widget_class_bind_template_child(widget_class, PgVariantsPanel, forbid_one_color);
  gtk_widget_class_bind_template_child(widget_class, PgVariantsPanel, pairs);
  gtk_widget_class_bind_template_callback(widget_class, create_variant);
  gtk_widget_class_bind_template_callback(widget_class, take_variant);
  gtk_widget_class_bind_template_callback(widget_class, list_pairs);
  gtk_widget_class_bind_template_callback(widget_class, read_options);
}

static void
pg_variants_panel_init(PgVariantsPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
