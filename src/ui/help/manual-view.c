#include "ui/help/manual-view.h"

#include "base/properties.h"
#include "ui/help/manual.h"

enum {
  INDENT_PIXELS = 28
};

struct _PgManualView {
  GtkBox parent_instance;

  char *page;
  GHashTable *headings; /* From an anchor to its label. */
};

G_DEFINE_FINAL_TYPE(PgManualView, pg_manual_view, GTK_TYPE_BOX)

enum {
  PROP_PAGE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint link_activated_signal;

/* Returning TRUE keeps GtkLabel from giving the address to a browser. */
static gboolean
on_activate_link(PgManualView *self, const char *address)
{
  g_signal_emit(self, link_activated_signal, 0, address);
  return TRUE;
}

static GtkWidget *
new_label(PgManualView *self, const char *markup, GtkAccessibleRole role)
{
  /* A hyphen at the end of a line would look like a part of the command that was broken there. */
  g_autofree char *unhyphenated =
      g_strconcat("<span insert_hyphens=\"false\" line_height=\"1.12\">", markup, "</span>", NULL);
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "accessible-role", role, "wrap", TRUE, "wrap-mode",
                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "selectable", TRUE, NULL);

  gtk_label_set_markup(GTK_LABEL(label), unhyphenated);
  gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 gtk_label_get_text(GTK_LABEL(label)), -1);
  g_signal_connect_object(label, "activate-link", G_CALLBACK(on_activate_link), self,
                          G_CONNECT_SWAPPED);
  return label;
}

static GtkWidget *
new_heading(PgManualView *self, const PgMarkdownBlock *block)
{
  static const char *const css_classes[] = {"title-1", "title-3", "heading"};
  GtkWidget *label = new_label(self, block->markup, GTK_ACCESSIBLE_ROLE_HEADING);

  gtk_widget_add_css_class(label, css_classes[MIN(block->level, G_N_ELEMENTS(css_classes)) - 1]);
  gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LEVEL,
                                 (int)block->level, -1);
  if (!g_hash_table_contains(self->headings, block->target))
    g_hash_table_insert(self->headings, g_strdup(block->target), label);
  return label;
}

static GtkWidget *
new_code(PgManualView *self, const PgMarkdownBlock *block)
{
  GtkWidget *label = new_label(self, block->markup, GTK_ACCESSIBLE_ROLE_LABEL);

  gtk_widget_add_css_class(label, "monospace");
  return label;
}

static GtkWidget *
new_picture(const PgMarkdownBlock *block)
{
  g_autoptr(GdkTexture) texture = pg_manual_load_picture(block->target);
  GtkWidget *picture = g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "alternative-text",
                                    block->text, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 block->text, -1);
  return picture;
}

static GtkWidget *
new_table(PgManualView *self, const PgMarkdownBlock *block)
{
  static const float xaligns[] = {
      [PANGO_ALIGN_LEFT] = 0, [PANGO_ALIGN_CENTER] = 0.5F, [PANGO_ALIGN_RIGHT] = 1};
  GtkWidget *grid = gtk_grid_new();

  for (guint i = 0; i < block->cells->len; i++) {
    const PgMarkdownCell *cell = &g_array_index(block->cells, PgMarkdownCell, i);
    guint row = i / block->n_columns;
    guint column = i % block->n_columns;
    GtkWidget *label = new_label(self, cell->markup, GTK_ACCESSIBLE_ROLE_LABEL);

    gtk_label_set_xalign(GTK_LABEL(label), xaligns[cell->alignment]);
    gtk_widget_set_hexpand(label, column == block->n_columns - 1);
    gtk_widget_set_can_focus(label, cell->markup[0] != '\0');
    if (row == 0)
      gtk_widget_add_css_class(label, "column-heading");
    gtk_grid_attach(GTK_GRID(grid), label, (int)column, (int)row, 1, 1);
  }
  return grid;
}

static GtkWidget *
new_block(PgManualView *self, const PgMarkdownBlock *block)
{
  switch (block->type) {
  case PG_MARKDOWN_HEADING:
    return new_heading(self, block);
  case PG_MARKDOWN_CODE:
    return new_code(self, block);
  case PG_MARKDOWN_PICTURE:
    return new_picture(block);
  case PG_MARKDOWN_TABLE:
    return new_table(self, block);
  case PG_MARKDOWN_RULE:
    return gtk_separator_new(GTK_ORIENTATION_HORIZONTAL);
  case PG_MARKDOWN_PARAGRAPH:
    break;
  }
  return new_label(self, block->markup, GTK_ACCESSIBLE_ROLE_LABEL);
}

static GtkWidget *
new_list_item(const char *marker, GtkWidget *first_block)
{
  GtkWidget *item = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class(item, "item");
  gtk_box_append(GTK_BOX(item),
                 g_object_new(GTK_TYPE_LABEL, "label", marker, "width-request", INDENT_PIXELS,
                              "valign", GTK_ALIGN_BASELINE, "xalign", 0.3, NULL));
  g_object_set(first_block, "hexpand", TRUE, "valign", GTK_ALIGN_BASELINE, NULL);
  gtk_box_append(GTK_BOX(item), first_block);
  return item;
}

static void
show_page(PgManualView *self)
{
  g_autoptr(GPtrArray) blocks = self->page != NULL ? pg_manual_read(self->page) : g_ptr_array_new();
  GtkWidget *child;

  g_hash_table_remove_all(self->headings);
  while ((child = gtk_widget_get_first_child(GTK_WIDGET(self))) != NULL)
    gtk_box_remove(GTK_BOX(self), child);
  for (guint i = 0; i < blocks->len; i++) {
    const PgMarkdownBlock *block = blocks->pdata[i];
    int indent = (int)block->indent;

    child = new_block(self, block);
    if (block->marker != NULL) {
      child = new_list_item(block->marker, child);
      indent--;
    }
    gtk_widget_set_margin_start(child, indent * INDENT_PIXELS);
    gtk_box_append(GTK_BOX(self), child);
  }
}

GtkWidget *
pg_manual_view_find_heading(PgManualView *self, const char *anchor)
{
  return g_hash_table_lookup(self->headings, anchor);
}

/* A label selects all its text when Tab reaches it, and Tab then skips its links. */
static gboolean
pg_manual_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *focus;

  if (!GTK_WIDGET_CLASS(pg_manual_view_parent_class)->focus(widget, direction))
    return FALSE;
  focus = gtk_root_get_focus(gtk_widget_get_root(widget));
  if (GTK_IS_LABEL(focus) && gtk_label_get_selection_bounds(GTK_LABEL(focus), NULL, NULL))
    gtk_label_select_region(GTK_LABEL(focus), 0, 0);
  return TRUE;
}

static void
pg_manual_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PAGE)
    g_value_set_string(value, PG_MANUAL_VIEW(object)->page);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
pg_manual_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PgManualView *self = PG_MANUAL_VIEW(object);

  if (id != PROP_PAGE) {
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  } else if (g_strcmp0(self->page, g_value_get_string(value)) != 0) {
    g_free(self->page);
    self->page = g_value_dup_string(value);
    show_page(self);
    g_object_notify_by_pspec(object, pspec);
  }
}

static void
pg_manual_view_finalize(GObject *object)
{
  PgManualView *self = PG_MANUAL_VIEW(object);

  g_free(self->page);
  g_hash_table_unref(self->headings);
  G_OBJECT_CLASS(pg_manual_view_parent_class)->finalize(object);
}

static void
pg_manual_view_class_init(PgManualViewClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_manual_view_get_property;
  object_class->set_property = pg_manual_view_set_property;
  object_class->finalize = pg_manual_view_finalize;
  widget_class->focus = pg_manual_view_focus;

  properties[PROP_PAGE] = g_param_spec_string("page", NULL, NULL, NULL, PG_PARAM_SETTABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
  link_activated_signal = g_signal_new("link-activated", PG_TYPE_MANUAL_VIEW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_css_name(widget_class, "manualview");
}

static void
pg_manual_view_init(PgManualView *self)
{
  self->headings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}
