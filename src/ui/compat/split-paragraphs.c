#include "ui/compat/split-paragraphs.h"

#include <string.h>

/* Unicode's paragraph separator marks a split. Unlike a tag, it survives the buffer's undo. */
#define SPLIT "\342\200\251"

enum {
  /* A piece ends at its first space after this many characters, or else at the greater number. */
  PIECE_CHARACTERS = 1500,
  MAX_PIECE_CHARACTERS = 1600,
};

static char *
join(const GtkTextIter *start, const GtkTextIter *end)
{
  g_autofree char *shown = gtk_text_iter_get_text(start, end);
  g_auto(GStrv) pieces = g_strsplit(shown, SPLIT, -1);

  return g_strjoinv("", pieces);
}

char *
pg_split_paragraphs_dup_text(GtkTextView *view)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds(gtk_text_view_get_buffer(view), &start, &end);
  return join(&start, &end);
}

/* Splits `text`, which is inserted after `run` characters of a piece. A separator that `text`
 * already has becomes a line break, or join() would drop it. */
static GString *
split(const char *text, int length, int run)
{
  GString *pieces = g_string_sized_new(length);

  for (const char *c = text; c < text + length; c = g_utf8_next_char(c)) {
    gunichar letter = g_utf8_get_char(c) == g_utf8_get_char(SPLIT) ? '\n' : g_utf8_get_char(c);

    if (run >= MAX_PIECE_CHARACTERS || (run >= PIECE_CHARACTERS && c > text && c[-1] == ' ')) {
      g_string_append(pieces, SPLIT);
      run = 0;
    }
    g_string_append_unichar(pieces, letter);
    run = letter == '\n' ? 0 : run + 1;
  }
  return pieces;
}

static void on_insert(GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int length);

static void
pause_splitting(GtkTextBuffer *buffer)
{
  g_signal_handlers_block_by_func(buffer, on_insert, NULL);
}

static void
resume_splitting(GtkTextBuffer *buffer)
{
  g_signal_handlers_unblock_by_func(buffer, on_insert, NULL);
}

static void
on_insert(GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int length)
{
  g_autoptr(GString) pieces = split(text, length, gtk_text_iter_get_line_offset(place));

  if (pieces->len == (gsize)length && memcmp(pieces->str, text, length) == 0)
    return;
  g_signal_stop_emission_by_name(buffer, "insert-text");
  pause_splitting(buffer);
  gtk_text_buffer_insert(buffer, place, pieces->str, (int)pieces->len);
  resume_splitting(buffer);
}

static void
on_copy(GtkTextView *view)
{
  GtkTextIter start;
  GtkTextIter end;

  g_signal_stop_emission(view, g_signal_get_invocation_hint(view)->signal_id, 0);
  if (gtk_text_buffer_get_selection_bounds(gtk_text_view_get_buffer(view), &start, &end)) {
    g_autofree char *text = join(&start, &end);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(view)), text);
  }
}

static void
on_cut(GtkTextView *view)
{
  on_copy(view);
  gtk_text_buffer_delete_selection(gtk_text_view_get_buffer(view), TRUE, TRUE);
}

void
pg_split_paragraphs_attach(GtkTextView *view)
{
  static const char *const replays[] = {"undo", "redo"};
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);

  g_signal_connect(buffer, "insert-text", G_CALLBACK(on_insert), NULL);
  /* The buffer's history holds text that is split already. */
  for (gsize i = 0; i < G_N_ELEMENTS(replays); i++) {
    g_signal_connect(buffer, replays[i], G_CALLBACK(pause_splitting), NULL);
    g_signal_connect_after(buffer, replays[i], G_CALLBACK(resume_splitting), NULL);
  }
  g_signal_connect(view, "copy-clipboard", G_CALLBACK(on_copy), NULL);
  g_signal_connect(view, "cut-clipboard", G_CALLBACK(on_cut), NULL);
}
