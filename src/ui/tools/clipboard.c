/* Cut, copy, paste and select all. */
#include "ui/tools/clip.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>

static void
copy_cells(PgWindow *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(self->editor);
  g_autoptr(PgGrid) cells = pg_editor_copy_selection(self->editor);
  g_autoptr(PgPuzzle) piece = cells != NULL ? pg_puzzle_new(puzzle->kind, cells, NULL) : NULL;
  g_autoptr(GdkContentProvider) clip =
      piece != NULL ? pg_clip_new(piece, PG_MIME_PIECE) : pg_clip_new(puzzle, PG_MIME_PUZZLES);

  /* A slow Copy As that is still running must not overwrite this copy. */
  pg_runner_cancel(self->copier);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), clip);
}

static void
activate_copy(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (pg_studio_covers_cells(PG_WINDOW(self)->studio))
    g_action_group_activate_action(self, "copy-as-image", NULL);
  else
    copy_cells(self);
}

static void
activate_cut(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  copy_cells(user_data);
  pg_editor_delete_selection(PG_WINDOW(user_data)->editor);
}

static void
activate_select_all(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;

  pg_studio_return_to_drawing(self->studio);
  pg_editor_select(self->editor, pg_grid_bounds(pg_editor_get_puzzle(self->editor)->grid));
  pg_window_focus_board(self);
}

/* A piece that cannot float on this board becomes a puzzle of its own. */
static void
paste_piece(PgWindow *self, const PgPuzzle *piece)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(self->editor);

  if (puzzle != NULL && puzzle->kind == piece->kind && pg_drawing_is_enabled(self->drawing)) {
    pg_studio_return_to_drawing(self->studio);
    pg_editor_paste(self->editor, piece->grid);
    pg_board_view_reveal(self->board, pg_editor_get_selection(self->editor));
  } else {
    pg_document_append(self->document, piece);
  }
  pg_window_focus_board(self);
}

static void
on_piece_read(gpointer result, const GError *error, gpointer user_data)
{
  PgWindow *self = user_data;
  g_autoptr(PgReading) reading = result;

  if (reading == NULL)
    pg_message_bar_show_error(self->message_bar, error->message);
  else if (reading->collection->puzzles->len > 0)
    paste_piece(self, pg_collection_get(reading->collection, 0));
}

/* Some programs, such as xclip, answer a request for any type with their text. */
static gboolean
is_piece(GdkClipboard *clipboard, const char *mime_type)
{
  return g_strcmp0(mime_type, PG_MIME_PIECE) == 0 &&
         gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), mime_type);
}

static void
on_clipboard_opened(GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(PgWindow) self = user_data;
  const char *mime_type = NULL;
  g_autoptr(GInputStream) stream =
      gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, &mime_type, NULL);
  g_autoptr(PgSource) source = NULL;

  if (!gtk_widget_get_realized(GTK_WIDGET(self)))
    return;
  if (stream == NULL) {
    pg_window_toast(self, _("The clipboard holds no puzzle"));
    return;
  }
  source = pg_source_new_for_stream(stream, _("Pasted text"));
  if (is_piece(GDK_CLIPBOARD(clipboard), mime_type))
    pg_runner_start(self->paster, &pg_source_read_job, pg_source_ref(source), on_piece_read, self);
  else
    pg_window_import(self, source);
}

static void
activate_paste(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  /* Pictures are accepted only so that the reader can say that a picture is not a puzzle. */
  static const char *types[] = {PG_MIME_PIECE,   PG_MIME_PUZZLES, PG_MIME_TEXT, "text/plain",
                                "text/uri-list", "image/png",     "image/jpeg", NULL};
  PgWindow *self = user_data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
  const PgPuzzle *piece = pg_clip_peek(gdk_clipboard_get_content(clipboard), PG_MIME_PIECE);
  const PgPuzzle *puzzle = pg_clip_peek(gdk_clipboard_get_content(clipboard), PG_MIME_PUZZLES);

  pg_editor_finish(self->editor);
  pg_message_bar_hide(self->message_bar);
  /* A clip of this process is pasted at once, so that the next keys cannot overtake it. */
  if (piece != NULL) {
    paste_piece(self, piece);
  } else if (puzzle != NULL) {
    pg_document_append(self->document, puzzle);
    pg_window_focus_board(self);
  } else {
    gdk_clipboard_read_async(clipboard, types, G_PRIORITY_DEFAULT, NULL, on_clipboard_opened,
                             g_object_ref(self));
  }
}

static void
update_actions(PgWindow *self)
{
  gboolean has_puzzle = pg_editor_get_puzzle(self->editor) != NULL;

  pg_enable_action(self, "cut", !pg_rect_is_empty(pg_editor_get_selection(self->editor)));
  pg_enable_action(self, "copy", has_puzzle);
  pg_enable_action(self, "paste", !pg_presentation_is_locked(self->presentation));
  pg_enable_action(self, "select-all", has_puzzle && pg_drawing_is_enabled(self->drawing));
}

void
pg_window_init_clipboard(PgWindow *self)
{
  static const GActionEntry entries[] = {
      {"cut", activate_cut},
      {"copy", activate_copy},
      {"paste", activate_paste},
      {"select-all", activate_select_all},
  };

  self->paster = pg_runner_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_listen(self->editor, "changed", update_actions, self);
  update_actions(self);
}
