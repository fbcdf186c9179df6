#include "ui/board/trail.h"

#include "base/bits.h"
#include "base/signals.h"
#include "paint/canvas.h"
#include "ui/textures.h"

enum {
  DOT_SIZE = 2, /* In pixels. Larger cells need no trail. */
  LINGER_MS = 2000,
  /* An edit that changes more words than this is plain to see, and slow to mark. */
  MAX_WORDS = 1 << 16,
};

#define DOT_PIXEL 0xff1c71d8U

typedef struct {
  PgBoardView *board;
  PgGrid *latest;
  PgGrid *before; /* The grid before the latest edits; NULL once they are old. */
  guint timeout;
} Trail;

/* `dots` covers `cells`, and both grids are of bits. Returns FALSE if too much has changed. */
static gboolean
mark_changes(const Trail *self, PgRect cells, const PgCanvas *dots)
{
  int end = cells.x + cells.width;
  int words = 0;

  for (int y = 0; y < cells.height; y++) {
    const guint64 *before = pg_grid_row(self->before, cells.y + y);
    const guint64 *latest = pg_grid_row(self->latest, cells.y + y);

    for (int word = cells.x / PG_WORD_BITS; word * PG_WORD_BITS < end; word++) {
      guint64 changed = before[word] ^ latest[word];

      if (changed != 0 && ++words > MAX_WORDS)
        return FALSE;
      for (int x = word * PG_WORD_BITS; changed != 0; x++, changed >>= 1) {
        if ((changed & 1) != 0 && x >= cells.x && x < end)
          *pg_canvas_at(dots, (x - cells.x) * dots->area.width / cells.width,
                        y * dots->area.height / cells.height) = DOT_PIXEL;
      }
    }
  }
  return TRUE;
}

static void
draw(PgBoardView *board, GtkSnapshot *snapshot, const Trail *self)
{
  const PgViewport *viewport = pg_board_view_get_viewport(board);
  PgRect cells = pg_viewport_visible_cells(viewport);
  graphene_rect_t box = pg_board_view_locate(board, cells);

  if (self->before == NULL || viewport->cell_size >= DOT_SIZE || pg_rect_is_empty(cells))
    return;

  cairo_surface_t *image = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, (int)box.size.width / DOT_SIZE + 1, (int)box.size.height / DOT_SIZE + 1);
  PgCanvas dots = pg_canvas_of(image, 0, 0);
  gboolean marked = mark_changes(self, cells, &dots);
  g_autoptr(GdkTexture) texture = pg_texture_take_surface(image);

  box.size.width = MAX(box.size.width, DOT_SIZE);
  box.size.height = MAX(box.size.height, DOT_SIZE);
  if (marked)
    gtk_snapshot_append_texture(snapshot, texture, &box);
}

static void
on_lingered(gpointer user_data)
{
  Trail *self = user_data;

  self->timeout = 0;
  g_clear_pointer(&self->before, pg_grid_unref);
  gtk_widget_queue_draw(GTK_WIDGET(self->board));
}

static void
forget(Trail *self)
{
  g_clear_handle_id(&self->timeout, g_source_remove);
  g_clear_pointer(&self->before, pg_grid_unref);
  g_clear_pointer(&self->latest, pg_grid_unref);
}

static void
on_editor_changed(PgBoardView *board, PgEditor *editor)
{
  Trail *self = g_object_get_data(G_OBJECT(board), "trail");
  const PgPuzzle *puzzle = pg_editor_get_puzzle(editor);

  /* Only grids of bits can be large enough to need a trail. */
  if (puzzle == NULL || puzzle->grid->depth != PG_GRID_BITS) {
    forget(self);
    return;
  }
  if (puzzle->grid == self->latest)
    return;
  if (self->latest != NULL && !pg_grid_same_size(self->latest, puzzle->grid))
    forget(self);
  if (self->before == NULL)
    self->before = g_steal_pointer(&self->latest);
  g_clear_pointer(&self->latest, pg_grid_unref);
  self->latest = pg_grid_ref(puzzle->grid);
  g_clear_handle_id(&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once(LINGER_MS, on_lingered, self);
}

static void
on_board_changed(PgBoardView *board, PgStudio *studio)
{
  forget(g_object_get_data(G_OBJECT(board), "trail"));
  on_editor_changed(board, pg_studio_get_editor(studio));
}

static void
free_trail(gpointer self)
{
  forget(self);
  g_free(self);
}

void
pg_trail_attach(PgBoardView *board)
{
  PgStudio *studio = pg_board_view_get_studio(board);
  Trail *self = g_new0(Trail, 1);

  self->board = board;
  g_object_set_data_full(G_OBJECT(board), "trail", self, free_trail);
  g_signal_connect(board, "overlay", G_CALLBACK(draw), self);
  pg_listen(pg_studio_get_editor(studio), "changed", on_editor_changed, board);
  pg_listen(studio, "board-changed", on_board_changed, board);
}
