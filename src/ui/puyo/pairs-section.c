#include "ui/puyo/pairs-section.h"

#include "kinds/puyo/modes/lift.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/shaper.h"
#include "ui/lazy-menu.h"
#include "ui/puyo/editing.h"
#include "ui/puyo/goal-editor.h"
#include "ui/puyo/turn-strip.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

struct _PgPairsSection {
  GtkBox parent_instance;

  GtkWidget *menu_button, *conversion, *hint, *play_buttons, *lift_button;
  GtkLabel *losses;
  GtkBox *editors;
  GMenuModel *pairs_menu;
  PgTurnStrip *strip;

  PgStudio *studio;
};

G_DEFINE_FINAL_TYPE(PgPairsSection, pg_pairs_section, GTK_TYPE_BOX)

static void
show_losses(PgPairsSection *self, const PgPuzzle *field)
{
  g_autoptr(PgPuzzle) converted = pg_field_to_tsu(field);
  g_autofree char *losses = pg_reshape_describe_losses(field, converted);

  pg_show_text(self->losses, losses);
}

static void
update(PgPairsSection *self)
{
  const PgPuzzle *field = pg_get_field(self->studio);
  guint n_turns = pg_get_nazo_setup(self->studio)->n_turns;
  gboolean is_tsu;

  if (field == NULL)
    return;
  is_tsu = pg_field_is_tsu(field);
  gtk_widget_set_visible(self->menu_button, is_tsu);
  gtk_widget_set_visible(GTK_WIDGET(self->editors), is_tsu);
  gtk_widget_set_visible(self->conversion, !is_tsu);
  gtk_widget_set_visible(self->play_buttons, is_tsu && pg_nazo_count_pairs(field, n_turns) > 0);
  gtk_widget_set_visible(self->hint, n_turns == 0);
  gtk_widget_set_visible(self->lift_button, n_turns == 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "pairs.clear", n_turns > 0);
  if (!is_tsu)
    show_losses(self, field);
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
  PgStudio *studio = PG_PAIRS_SECTION(widget)->studio;

  pg_edit_turns(studio, 0, pg_get_nazo_setup(studio)->n_turns, NULL);
}

static void
activate_convert(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgStudio *studio = PG_PAIRS_SECTION(widget)->studio;
  const PgPuzzle *field = pg_finish_field(studio);
  g_autoptr(PgPuzzle) converted = field != NULL ? pg_field_to_tsu(field) : NULL;

  if (converted != NULL)
    pg_document_replace(pg_studio_get_document(studio), converted);
  pg_focus_board(widget);
}

/* Only the grid and details of `made` are used, since the title may have changed meanwhile. */
static void
on_made(PgStudio *studio, const PgPuzzle *made)
{
  g_autoptr(PgPuzzle) drawn = pg_puzzle_with_grid(pg_get_field(studio), made->grid);
  g_autoptr(PgPuzzle) puzzle = pg_puzzle_with_details(drawn, made->details);

  pg_document_replace(pg_studio_get_document(studio), puzzle);
}

static void
activate_lift(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgStudio *studio = PG_PAIRS_SECTION(widget)->studio;
  const PgPuzzle *field = pg_finish_field(studio);
  g_autoptr(PgMode) mode = field != NULL ? pg_lift_mode_new(field) : NULL;

  if (mode == NULL)
    return;
  pg_listen(mode, "made", on_made, studio);
  pg_studio_set_mode(studio, mode);
}

GtkWidget *
pg_pairs_section_new(PgStudio *studio)
{
  PgPairsSection *self = g_object_new(PG_TYPE_PAIRS_SECTION, NULL);

  self->studio = g_object_ref(studio);
  self->strip = pg_turn_strip_new(studio);
  gtk_box_prepend(self->editors, GTK_WIDGET(self->strip));
  gtk_box_append(self->editors, pg_goal_editor_new(studio));
  pg_listen(pg_studio_get_document(studio), "changed", update, self);
  update(self);
  return GTK_WIDGET(self);
}

static void
pg_pairs_section_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_PAIRS_SECTION);
  G_OBJECT_CLASS(pg_pairs_section_parent_class)->dispose(object);
  g_clear_object(&PG_PAIRS_SECTION(object)->studio);
}

static void
pg_pairs_section_class_init(PgPairsSectionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_pairs_section_dispose;
  gtk_widget_class_set_css_name(widget_class, "pairs");
  gtk_widget_class_install_action(widget_class, "pairs.add-pair", NULL, activate_add);
  gtk_widget_class_install_action(widget_class, "pairs.add-garbage", NULL, activate_add);
  gtk_widget_class_install_action(widget_class, "pairs.add-hard", NULL, activate_add);
  gtk_widget_class_install_action(widget_class, "pairs.clear", NULL, activate_clear);
  gtk_widget_class_install_action(widget_class, "pairs.convert", NULL, activate_convert);
  gtk_widget_class_install_action(widget_class, "pairs.lift", NULL, activate_lift);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("pairs-section.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPairsSection, menu_button);
  gtk_widget_class_bind_template_child(widget_class, PgPairsSection, conversion);
  gtk_widget_class_bind_template_child(widget_class, PgPairsSection, losses);
  gtk_widget_class_bind_template_child(widget_class, PgPairsSection, editors);
  gtk_widget_class_bind_template_child(widget_class, PgPairsSection, hint);
  gtk_widget_class_bind_template_child(widget_class, PgPairsSection, play_buttons);
  gtk_widget_class_bind_template_child(widget_class, PgPairsSection, lift_button);
  gtk_widget_class_bind_template_child(widget_class, PgPairsSection, pairs_menu);
}

static void
pg_pairs_section_init(PgPairsSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_lazy_menu_set(GTK_MENU_BUTTON(self->menu_button), self->pairs_menu);
}
