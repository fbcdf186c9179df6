/* The forms of plain text. One reader tells them all apart. */
#include "formats/text/read.h"
#include "formats/text/write.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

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
    .write = pg_write_rows,
};

const PgFormat pg_format_swea = {
    .id = "swea",
    .name = N_("SWEA or Kick Start input"),
    .extension = "txt",
    .kind = &pg_mines_kind,
    .write = pg_write_swea,
};

const PgFormat pg_format_boj = {
    .id = "boj",
    .name = N_("Baekjoon input"),
    .extension = "txt",
    .kind = &pg_puyo_kind,
    .write = pg_write_boj,
};

const PgFormat pg_format_mooyo = {
    .id = "mooyo",
    .name = N_("Mooyo Mooyo input"),
    .extension = "txt",
    .kind = &pg_puyo_kind,
    .write = pg_write_mooyo,
};

const PgFormat pg_format_expected = {
    .id = "expected",
    .name = N_("Expected output"),
    .extension = "txt",
    .report = TRUE,
    .write = pg_write_expected,
};

const PgFormat pg_format_rounds = {
    .id = "rounds",
    .name = N_("Each round as text"),
    .extension = "txt",
    .report = TRUE,
    .write = pg_write_rounds,
};

const PgFormat pg_format_emoji = {
    .id = "emoji",
    .name = N_("Emoji"),
    .extension = "txt",
    .write = pg_write_emoji,
};

const PgFormat pg_format_discord = {
    .id = "discord",
    .name = N_("Discord spoilers"),
    .extension = "txt",
    .kind = &pg_mines_kind,
    .write = pg_write_discord,
};
