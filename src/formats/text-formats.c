/* The forms of plain text. One reader tells them all apart. */
#include "formats/text.h"

#include <glib/gi18n.h>

static gboolean
recognize_anything(GBytes *input)
{
  return TRUE;
}

const PgFormat pg_format_text = {
    .id = "text",
    .name = N_("Plain text"),
    .extension = "txt",
    .recognize = recognize_anything,
    .read = pg_text_read,
    .write = pg_text_write,
};

const PgFormat pg_format_swea = {
    .id = "swea",
    .name = N_("SWEA or Kick Start input"),
    .extension = "txt",
};

const PgFormat pg_format_boj = {
    .id = "boj",
    .name = N_("Baekjoon input"),
    .extension = "txt",
};

const PgFormat pg_format_mooyo = {
    .id = "mooyo",
    .name = N_("Mooyo Mooyo input"),
    .extension = "txt",
};
