#include "ui/list/puzzle-row.h"

#include "base/runner.h"
#include "paint/raster.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  THUMBNAIL_SIZE = 44
};

typedef struct {
  PgPuzzle *puzzle;
  PgStyle style;
  int pixels;
} PreviewInput;

typedef struct {
  cairo_surface_t *thumbnail;
  PgAnswer *answer;
} Preview;

struct _PgPuzzleRow {
  GtkBox parent_instance;

  GtkWidget *thumbnail, *hidden_icon, *name, *answer;
  PgPuzzle *puzzle;
  guint index;
  PgRunner *runner;
  gboolean up_to_date;
};

G_DEFINE_FINAL_TYPE(PgPuzzleRow, pg_puzzle_row, GTK_TYPE_BOX)

static void
free_preview_input(gpointer data)
{
  pg_puzzle_unref(((PreviewInput *)data)->puzzle);
  g_free(data);
}

static void
free_preview(gpointer data)
{
  Preview *preview = data;

  cairo_surface_destroy(preview->thumbnail);
  pg_answer_free(preview->answer);
  g_free(preview);
}

static gpointer
make_preview(gconstpointer data, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const PreviewInput *input = data;
  Preview preview = {.answer = input->puzzle->kind->solve(input->puzzle, cancellable)};

  if (preview.answer == NULL)
    return NULL;
  preview.thumbnail = pg_raster_thumbnail(input->puzzle, input->style, input->pixels);
  return g_memdup2(&preview, sizeof preview);
}

static void
show_answer(PgPuzzleRow *self, const char *headline)
{
  /* A screen reader says "Answer:" first, so that the headline is not heard without context. */
  g_autofree char *name = g_strdup_printf(_("Answer: %s"), headline);

  gtk_label_set_text(GTK_LABEL(self->answer), headline);
  pg_set_accessible_name(self->answer, name);
}

/* A puzzle that is answered on the Design page, such as a Nazo puzzle, shows its task. Counting its
 * solutions is too slow for a row, and the answer for its drawing alone would mislead. */
static void
show_task(PgPuzzleRow *self)
{
  g_autofree char *text = self->puzzle->kind->summarize_task(self->puzzle);

  gtk_label_set_text(GTK_LABEL(self->answer), text);
  pg_set_accessible_name(self->answer, text);
}

static void
on_preview_made(gpointer result, const GError *error, gpointer user_data)
{
  PgPuzzleRow *self = user_data;
  Preview *preview = result;
  g_autoptr(GdkTexture) texture = pg_texture_take_surface(g_steal_pointer(&preview->thumbnail));

  gtk_image_set_from_paintable(GTK_IMAGE(self->thumbnail), GDK_PAINTABLE(texture));
  if (pg_is_answered_in_design(self->puzzle))
    show_task(self);
  else
    show_answer(self, preview->answer->headline);
  self->up_to_date = TRUE;
  free_preview(preview);
}

/* A list keeps some 200 rows ready, and only those in view are worth solving. */
static void
update_preview(PgPuzzleRow *self)
{
  static const PgJob job = {make_preview, free_preview_input, free_preview, PG_LANE_THUMBNAIL};
  GtkWidget *widget = GTK_WIDGET(self);
  PreviewInput input;

  if (self->up_to_date || self->puzzle == NULL || !gtk_widget_get_mapped(widget)) {
    pg_runner_cancel(self->runner);
    return;
  }
  input = (PreviewInput){pg_puzzle_ref(self->puzzle), pg_get_style(),
                         THUMBNAIL_SIZE * gtk_widget_get_scale_factor(widget)};
  pg_runner_start(self->runner, &job, g_memdup2(&input, sizeof input), on_preview_made, self);
}

static void
renew_preview(PgPuzzleRow *self)
{
  self->up_to_date = FALSE;
  update_preview(self);
}

void
pg_puzzle_row_show(PgPuzzleRow *self, PgDocument *document, guint index)
{
  const PgPuzzle *puzzle = pg_collection_get(pg_document_get_collection(document), index);
  gboolean same_place = index == self->index;
  g_autofree char *name = NULL;
  g_autoptr(PgPuzzle) old = NULL;

  /* The list refills every row after every edit, and nearly all of them are unchanged. */
  if (puzzle == self->puzzle && same_place)
    return;
  name = pg_document_name_puzzle(document, index);
  old = g_steal_pointer(&self->puzzle);
  self->puzzle = pg_puzzle_ref(puzzle);
  self->index = index;
  gtk_label_set_text(GTK_LABEL(self->name), name);
  pg_set_accessible_name(gtk_widget_get_parent(GTK_WIDGET(self)), name);
  if (old != NULL && pg_puzzle_same_problem(old, puzzle))
    return;
  /* After an edit the old thumbnail stays until the new one comes, so the row does not blink. */
  if (!same_place || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_image_clear(GTK_IMAGE(self->thumbnail));
  show_answer(self, "…");
  renew_preview(self);
}

void
pg_puzzle_row_conceal(PgPuzzleRow *self, gboolean answer, gboolean thumbnail)
{
  gtk_widget_set_visible(self->answer, !answer);
  gtk_widget_set_visible(self->thumbnail, !thumbnail);
  gtk_widget_set_visible(self->hidden_icon, thumbnail);
}

guint
pg_puzzle_row_get_index(PgPuzzleRow *self)
{
  return self->index;
}

PgPuzzleRow *
pg_puzzle_row_nearest(GtkWidget *view, double y)
{
  PgPuzzleRow *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (GtkWidget *item = gtk_widget_get_first_child(view); item != NULL;
       item = gtk_widget_get_next_sibling(item)) {
    GtkWidget *row = gtk_widget_get_first_child(item);
    graphene_rect_t box;
    double distance;

    if (!PG_IS_PUZZLE_ROW(row) || !gtk_widget_get_mapped(row) ||
        !gtk_widget_compute_bounds(item, view, &box))
      continue;
    distance = ABS(box.origin.y + box.size.height / 2 - y);
    if (distance < least) {
      least = distance;
      nearest = PG_PUZZLE_ROW(row);
    }
  }
  return nearest;
}

PgPuzzleRow *
pg_puzzle_row_at(GtkWidget *view, double x, double y)
{
  return gtk_widget_pick(view, x, y, GTK_PICK_DEFAULT) != view ? pg_puzzle_row_nearest(view, y)
                                                               : NULL;
}

static void
pg_puzzle_row_finalize(GObject *object)
{
  PgPuzzleRow *self = PG_PUZZLE_ROW(object);

  g_object_unref(self->runner);
  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  G_OBJECT_CLASS(pg_puzzle_row_parent_class)->finalize(object);
}

static void
pg_puzzle_row_class_init(PgPuzzleRowClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_puzzle_row_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "puzzle");
}

static void
pg_puzzle_row_init(PgPuzzleRow *self)
{
  GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  self->runner = pg_runner_new();
  self->thumbnail = g_object_new(GTK_TYPE_IMAGE, "pixel-size", THUMBNAIL_SIZE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->hidden_icon = pg_decorative_icon_new("view-conceal-symbolic");
  self->name = pg_label_new(NULL);
  self->answer = pg_label_new("aside");

  g_object_set(self->name, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, NULL);
  gtk_widget_set_size_request(self->hidden_icon, THUMBNAIL_SIZE, THUMBNAIL_SIZE);
  gtk_widget_set_hexpand(words, TRUE);
  gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
  gtk_box_append(GTK_BOX(words), self->name);
  gtk_box_append(GTK_BOX(words), self->answer);
  gtk_box_append(GTK_BOX(self), self->thumbnail);
  gtk_box_append(GTK_BOX(self), self->hidden_icon);
  gtk_box_append(GTK_BOX(self), words);

  g_signal_connect_after(self, "map", G_CALLBACK(update_preview), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(update_preview), NULL);
  pg_watch_style(GTK_WIDGET(self), G_CALLBACK(renew_preview));
}
