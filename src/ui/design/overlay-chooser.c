#include "ui/design/overlay-chooser.h"

#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  PAGE_MARGINS = 12 /* This is the page's top margin, and a little room below the section. */
};

struct _PgOverlayChooser {
  GtkBox parent_instance;

  PgStudio *studio;
  GtkWidget *legend, *summary, *progress;
};

G_DEFINE_FINAL_TYPE(PgOverlayChooser, pg_overlay_chooser, GTK_TYPE_BOX)

static void
update_texts(PgOverlayChooser *self)
{
  PgOverlays *overlays = pg_studio_get_overlays(self->studio);
  const char *legend = pg_overlays_get_chosen(overlays)->legend;
  gboolean hidden = pg_studio_hides_answer(self->studio);

  pg_show_text(self->legend, legend != NULL ? _(legend) : NULL);
  pg_show_text(self->summary, hidden ? NULL : pg_overlays_get_summary(overlays));
}

static void
update_progress(PgOverlayChooser *self, PgRunner *runner)
{
  gtk_widget_set_visible(self->progress, pg_runner_is_running(runner));
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), pg_runner_get_progress(runner));
}

static void
scroll_into_view(GtkWidget *self, GdkFrameClock *clock)
{
  GtkWidget *viewport = gtk_widget_get_ancestor(self, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  g_signal_handlers_disconnect_by_func(clock, scroll_into_view, self);
  if (viewport != NULL && gtk_widget_compute_bounds(self, gtk_widget_get_parent(self), &bounds))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              bounds.origin.y, bounds.origin.y + bounds.size.height + PAGE_MARGINS);
}

/* In a low window the legend would be below the page's edge. Scrolling to it waits for the next
 * frame, which gives the legend its size. */
static void
reveal_legend(GtkWidget *self)
{
  if (gtk_widget_get_mapped(self))
    pg_listen(gtk_widget_get_frame_clock(self), "after-paint", scroll_into_view, self);
}

static GtkWidget *
make_buttons(PgOverlayChooser *self, const PgKind *kind)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class(box, "linked");
  gtk_widget_add_css_class(box, "overlays");
  for (const PgOverlay *overlay = pg_overlays_of(kind); overlay->id != NULL; overlay++) {
    GtkWidget *button = gtk_toggle_button_new_with_label(_(overlay->label));

    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                            PANGO_ELLIPSIZE_END);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", overlay->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.overlay");
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_set_hexpand(button, TRUE);
    pg_listen(button, "clicked", reveal_legend, self);
    gtk_box_append(GTK_BOX(box), button);
  }
  gtk_widget_set_hexpand(box, FALSE);
  return box;
}

GtkWidget *
pg_overlay_chooser_new(PgStudio *studio)
{
  PgOverlayChooser *self = g_object_new(PG_TYPE_OVERLAY_CHOOSER, NULL);
  PgOverlays *overlays = pg_studio_get_overlays(studio);
  GtkWidget *heading = pg_label_new("heading");

  self->studio = g_object_ref(studio);
  gtk_label_set_text(GTK_LABEL(heading), _("On the Board"));
  gtk_box_prepend(GTK_BOX(self),
                  make_buttons(self, pg_document_get_puzzle(pg_studio_get_document(studio))->kind));
  gtk_box_prepend(GTK_BOX(self), heading);

  pg_listen(overlays, "changed", update_texts, self);
  pg_listen(studio, "notify::concealed", update_texts, self);
  pg_listen(studio, "notify::mode", update_texts, self);
  pg_listen(pg_overlays_get_runner(overlays), "progress", update_progress, self);
  update_texts(self);
  return GTK_WIDGET(self);
}

void
pg_overlay_chooser_add_key(PgOverlayChooser *self, GtkWidget *key)
{
  gtk_box_insert_child_after(GTK_BOX(self), key, gtk_widget_get_prev_sibling(self->legend));
}

static void
pg_overlay_chooser_finalize(GObject *object)
{
  g_object_unref(PG_OVERLAY_CHOOSER(object)->studio);
  G_OBJECT_CLASS(pg_overlay_chooser_parent_class)->finalize(object);
}

static void
pg_overlay_chooser_class_init(PgOverlayChooserClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_overlay_chooser_finalize;
}

static void
pg_overlay_chooser_init(PgOverlayChooser *self)
{
  /* With "max-width-chars" 1, the labels wrap and never widen the panel. */
  self->legend =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "max-width-chars", 1, NULL);
  self->summary =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "max-width-chars", 1, NULL);
  self->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "visible", FALSE, NULL);
  gtk_widget_add_css_class(self->legend, "aside");
  pg_set_accessible_name(self->progress, _("Working out the overlay"));
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(GTK_BOX(self), self->legend);
  gtk_box_append(GTK_BOX(self), self->progress);
  gtk_box_append(GTK_BOX(self), self->summary);
}
