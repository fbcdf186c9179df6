#include "ui/help/help-window.h"

#include "base/properties.h"
#include "ui/help/manual-view.h"
#include "ui/help/manual.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

/* The template shows this line only where it has been translated. */
#define LANGUAGE_NOTE "The manual is in English."

typedef struct {
  char *page;
  double offset; /* How far the page was scrolled. */
} Place;

struct _PgHelpWindow {
  AdwWindow parent_instance;

  GtkWidget *back_button;
  GtkListBox *page_list;
  GtkAdjustment *scroll;
  PgManualView *view;

  GPtrArray *pages; /* The PgManualPage of each row of `page_list`. */
  char *page;
  GArray *history; /* The Places to go back to, the latest last. */

  /* A new page can be scrolled only after its layout: to `heading`, or else to `offset`. */
  guint scroll_callback;
  GtkWidget *heading;
  double offset;
};

G_DEFINE_FINAL_TYPE(PgHelpWindow, pg_help_window, ADW_TYPE_WINDOW)

enum {
  PROP_PAGE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
clear_place(gpointer place)
{
  g_free(((Place *)place)->page);
}

static const PgManualPage *
get_page_of_row(PgHelpWindow *self, GtkListBoxRow *row)
{
  return self->pages->pdata[gtk_list_box_row_get_index(row)];
}

static GtkListBoxRow *
find_row(PgHelpWindow *self, const char *name)
{
  for (guint i = 0; i < self->pages->len; i++) {
    const PgManualPage *page = self->pages->pdata[i];

    if (g_str_equal(page->name, name))
      return gtk_list_box_get_row_at_index(self->page_list, (int)i);
  }
  return NULL;
}

static gboolean
scroll_after_layout(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  PgHelpWindow *self = PG_HELP_WINDOW(widget);
  graphene_rect_t bounds;

  if (gtk_widget_get_height(gtk_widget_get_first_child(GTK_WIDGET(self->view))) == 0)
    return G_SOURCE_CONTINUE;
  if (self->heading != NULL &&
      gtk_widget_compute_bounds(self->heading, GTK_WIDGET(self->view), &bounds))
    self->offset = bounds.origin.y;
  gtk_adjustment_set_value(self->scroll, self->offset);
  self->scroll_callback = 0;
  return G_SOURCE_REMOVE;
}

/* `anchor` may be NULL. */
static void
show_place(PgHelpWindow *self, const char *page, const char *anchor, double offset)
{
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  gboolean was_reading = focus != NULL && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->view));

  if (was_reading)
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
  if (g_strcmp0(self->page, page) != 0) {
    g_free(self->page);
    self->page = g_strdup(page);
    gtk_list_box_select_row(self->page_list, find_row(self, page));
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PAGE]);
  }
  self->heading = anchor != NULL ? pg_manual_view_find_heading(self->view, anchor) : NULL;
  self->offset = offset;
  if (self->scroll_callback == 0)
    self->scroll_callback =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_after_layout, NULL, NULL);

  /* The focus follows the link, so that a screen reader and Tab go on from the heading. */
  if (was_reading) {
    focus = self->heading ? self->heading : gtk_widget_get_first_child(GTK_WIDGET(self->view));
    gtk_widget_grab_focus(focus);
    gtk_label_select_region(GTK_LABEL(focus), 0, 0);
  }
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.go-back", self->history->len > 0);
}

void
pg_help_window_follow_link(PgHelpWindow *self, const char *address)
{
  /* The parts are copies, since the label that owns `address` goes with its page. */
  g_auto(GStrv) parts = g_strsplit(address, "#", 2);
  Place here = {g_strdup(self->page), gtk_adjustment_get_value(self->scroll)};

  g_array_append_val(self->history, here);
  show_place(self, parts[0][0] != '\0' ? parts[0] : here.page, parts[1], 0);
}

static void
activate_go_back(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgHelpWindow *self = PG_HELP_WINDOW(widget);
  Place *last = &g_array_index(self->history, Place, self->history->len - 1);
  g_autofree char *page = g_steal_pointer(&last->page);
  double offset = last->offset;

  g_array_set_size(self->history, self->history->len - 1);
  show_place(self, page, NULL, offset);
}

static void
on_row_selected(PgHelpWindow *self, GtkListBoxRow *row)
{
  if (row != NULL && !g_str_equal(get_page_of_row(self, row)->name, self->page))
    pg_help_window_follow_link(self, get_page_of_row(self, row)->name);
}

/* Tab leaves the list at once, where GtkListBox would select each further page on the way. */
static gboolean
on_list_key_pressed(PgHelpWindow *self, guint key)
{
  if (key == GDK_KEY_Tab)
    return gtk_widget_child_focus(GTK_WIDGET(self->view), GTK_DIR_TAB_FORWARD);
  if (key == GDK_KEY_ISO_Left_Tab)
    gtk_widget_grab_focus(self->back_button);
  return key == GDK_KEY_ISO_Left_Tab;
}

/* The arrows and the page keys scroll the text, where GTK would move the focus among its labels. */
static gboolean
on_page_key_pressed(PgHelpWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  double line = gtk_adjustment_get_step_increment(self->scroll);
  double page = gtk_adjustment_get_page_increment(self->scroll);
  double all = gtk_adjustment_get_upper(self->scroll);
  const struct {
    guint key;
    double distance;
  } moves[] = {
      {GDK_KEY_Up, -line},       {GDK_KEY_Down, line}, {GDK_KEY_Page_Up, -page},
      {GDK_KEY_Page_Down, page}, {GDK_KEY_Home, -all}, {GDK_KEY_End, all},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(moves) && (modifiers & GDK_SHIFT_MASK) == 0; i++) {
    if (moves[i].key == key) {
      gtk_adjustment_set_value(self->scroll,
                               gtk_adjustment_get_value(self->scroll) + moves[i].distance);
      return GDK_EVENT_STOP;
    }
  }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
is_translated(PgHelpWindow *self, const char *note)
{
  return g_strcmp0(note, LANGUAGE_NOTE) != 0;
}

static void
set_row_header(GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
  gboolean is_guide = get_page_of_row(self, row)->is_guide;

  if (before == NULL || get_page_of_row(self, before)->is_guide != is_guide)
    gtk_list_box_row_set_header(row, g_object_new(GTK_TYPE_LABEL, "label",
                                                  is_guide ? _("Guides") : _("Reference"), "xalign",
                                                  0.0, NULL));
}

static void
list_pages(PgHelpWindow *self)
{
  for (guint i = 0; i < self->pages->len; i++) {
    const PgManualPage *page = self->pages->pdata[i];
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", page->title, "xalign", 0.0, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, page->title,
                                   -1);
    gtk_list_box_append(self->page_list, row);
  }
  gtk_list_box_set_header_func(self->page_list, set_row_header, self, NULL);
}

void
pg_help_window_present(GtkApplication *application)
{
  for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next) {
    if (PG_IS_HELP_WINDOW(link->data)) {
      gtk_window_present(link->data);
      return;
    }
  }
  gtk_window_present(g_object_new(PG_TYPE_HELP_WINDOW, "application", application, NULL));
}

static void
pg_help_window_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PAGE)
    g_value_set_string(value, PG_HELP_WINDOW(object)->page);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
pg_help_window_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_HELP_WINDOW);
  G_OBJECT_CLASS(pg_help_window_parent_class)->dispose(object);
}

static void
pg_help_window_finalize(GObject *object)
{
  PgHelpWindow *self = PG_HELP_WINDOW(object);

  g_ptr_array_unref(self->pages);
  g_array_unref(self->history);
  g_free(self->page);
  G_OBJECT_CLASS(pg_help_window_parent_class)->finalize(object);
}

static void
pg_help_window_class_init(PgHelpWindowClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_help_window_get_property;
  object_class->dispose = pg_help_window_dispose;
  object_class->finalize = pg_help_window_finalize;

  properties[PROP_PAGE] = g_param_spec_string("page", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_install_action(widget_class, "help.go-back", NULL, activate_go_back);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.go-back",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure(PG_TYPE_MANUAL_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("help-window.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgHelpWindow, back_button);
  gtk_widget_class_bind_template_child(widget_class, PgHelpWindow, page_list);
  gtk_widget_class_bind_template_child(widget_class, PgHelpWindow, scroll);
  gtk_widget_class_bind_template_child(widget_class, PgHelpWindow, view);
  gtk_widget_class_bind_template_callback(widget_class, is_translated);
  gtk_widget_class_bind_template_callback(widget_class, on_list_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_page_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback(widget_class, pg_help_window_follow_link);
}

static void
pg_help_window_init(PgHelpWindow *self)
{
  self->pages = pg_manual_list_pages();
  self->history = g_array_new(FALSE, FALSE, sizeof(Place));
  g_array_set_clear_func(self->history, clear_place);
  gtk_widget_init_template(GTK_WIDGET(self));
  list_pages(self);
  show_place(self, PG_MANUAL_FIRST_PAGE, NULL, 0);
  gtk_window_set_focus(GTK_WINDOW(self),
                       GTK_WIDGET(gtk_list_box_get_selected_row(self->page_list)));
}
