#include "ui/panel/mistake-card.h"

#include "base/words.h"
#include "judge/mistakes/timeline.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  MENU_MARGIN = 280 /* The menu leaves this much of the window's height free, most of it above. */
};

struct _PgMistakeCard {
  GtkBox parent_instance;

  GtkMenuButton *chooser;
  GtkLabel *title, *outcome, *advice;
  GtkButton *wrong_step_button;

  PgStudio *studio;
  const PgMistake *mistake;
  const PgKind *menu_kind;
};

G_DEFINE_FINAL_TYPE(PgMistakeCard, pg_mistake_card, GTK_TYPE_BOX)

static void
fill_menu(PgMistakeCard *self, const PgKind *kind)
{
  g_autoptr(GMenu) menu = g_menu_new();

  for (const PgMistake *const *each = pg_mistakes_of_kind(kind); *each != NULL; each++) {
    g_autofree char *action = g_strconcat("win.mistake::", (*each)->name, NULL);

    g_menu_append(menu, _((*each)->title), action);
  }
  gtk_menu_button_set_menu_model(self->chooser, G_MENU_MODEL(menu));
  pg_prepare_buttons(GTK_WIDGET(self));
  self->menu_kind = kind;
}

/* The list scrolls rather than run off a small window. */
static void
fit_menu(GtkMenuButton *chooser, gpointer user_data)
{
  GtkPopover *popover = gtk_menu_button_get_popover(chooser);
  GtkWidget *list = popover != NULL ? gtk_popover_get_child(popover) : NULL;
  int height = gtk_widget_get_height(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(chooser))));

  if (GTK_IS_SCROLLED_WINDOW(list))
    gtk_scrolled_window_set_max_content_height(GTK_SCROLLED_WINDOW(list),
                                               MAX(height - MENU_MARGIN, height / 2));
}

static void
update(PgMistakeCard *self)
{
  PgAnalysis *analysis = pg_studio_get_analysis(self->studio);
  const PgComparison *comparison = pg_mistake_get_comparison(pg_analysis_get_timeline(analysis));
  const char *reason = pg_analysis_get_fallback_reason(analysis);
  gboolean shows_outcome = comparison != NULL && !pg_studio_is_concealed(self->studio);
  g_autofree char *outcome = shows_outcome ? pg_comparison_describe(comparison) : g_strdup(reason);

  gtk_widget_set_visible(GTK_WIDGET(self),
                         self->mistake != NULL && pg_studio_get_mode(self->studio) == NULL);
  pg_show_text(self->outcome, outcome);
  gtk_widget_set_visible(GTK_WIDGET(self->wrong_step_button),
                         shows_outcome && comparison->wrong_step > 0);
  if (shows_outcome) {
    g_autofree char *label =
        g_strdup_printf(_("Goes Wrong at Step %s"), pg_numeral(comparison->wrong_step).text);

    gtk_button_set_label(self->wrong_step_button, label);
  }
}

static void
on_mistake_changed(PgMistakeCard *self, const char *action, GVariant *name)
{
  self->mistake = pg_mistake_find(g_variant_get_string(name, NULL));
  if (self->mistake != NULL) {
    if (self->mistake->kind != self->menu_kind)
      fill_menu(self, self->mistake->kind);
    gtk_label_set_text(self->title, _(self->mistake->title));
    gtk_label_set_text(self->advice, _(self->mistake->advice));
  }
  update(self);
}

static void
show_wrong_step(PgMistakeCard *self)
{
  PgPlayback *playback = pg_studio_get_playback(self->studio);
  const PgComparison *comparison = pg_mistake_get_comparison(pg_playback_get_timeline(playback));

  if (comparison != NULL && comparison->wrong_step > 0)
    pg_playback_show(playback, comparison->wrong_step);
}

GtkWidget *
pg_mistake_card_new(PgStudio *studio, GActionMap *actions)
{
  PgMistakeCard *self = g_object_new(PG_TYPE_MISTAKE_CARD, NULL);
  g_autoptr(GVariant) name = g_action_get_state(g_action_map_lookup_action(actions, "mistake"));

  self->studio = g_object_ref(studio);
  pg_listen(actions, "action-state-changed::mistake", on_mistake_changed, self);
  pg_listen(pg_studio_get_analysis(studio), "changed", update, self);
  pg_listen(studio, "notify::concealed", update, self);
  pg_listen(studio, "notify::mode", update, self);
  pg_listen(self->wrong_step_button, "clicked", show_wrong_step, self);
  on_mistake_changed(self, "mistake", name);
  return GTK_WIDGET(self);
}

static void
pg_mistake_card_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_MISTAKE_CARD);
  G_OBJECT_CLASS(pg_mistake_card_parent_class)->dispose(object);
  g_clear_object(&PG_MISTAKE_CARD(object)->studio);
}

static void
pg_mistake_card_class_init(PgMistakeCardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_mistake_card_dispose;
  gtk_widget_class_set_css_name(widget_class, "mistake");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("mistake-card.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgMistakeCard, chooser);
  gtk_widget_class_bind_template_child(widget_class, PgMistakeCard, title);
  gtk_widget_class_bind_template_child(widget_class, PgMistakeCard, outcome);
  gtk_widget_class_bind_template_child(widget_class, PgMistakeCard, advice);
  gtk_widget_class_bind_template_child(widget_class, PgMistakeCard, wrong_step_button);
}

static void
pg_mistake_card_init(PgMistakeCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->chooser, fit_menu, NULL, NULL);
}
