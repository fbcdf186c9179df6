/* Binary files, built here around one board: whole, cut short and damaged. */
#include "formats/mines/formats.h"
#include "formats/reading.h"

#include <string.h>

#define ROWS "..*.../....../*....."
#define MBF "06 03 00 02 00 02 02 00 "
#define MBF_FROM_ONE "06 03 00 02 01 03 03 01 "
#define EVF_FIGURES "03 06 00 02 10 00 00 00 03 "
#define EVF_CELLS "20 08 00 "
#define CLONE "11 4d 69 6e 65 20*22 "

/* Bytes in hex; "41*3" is three of them. Each ends with the last byte that the reader needs. */
static const struct {
  const PgFormat *format;
  const char *bytes;
} samples[] = {
    {&pg_format_mbf, MBF},
    {&pg_format_avf, "34 01 02 03 04 06 05 02 00 02 03 01 01 03 5b 07 5b 33 7c"},
    {&pg_format_rmv, "2a 72 6d 76 00 01 00*4 00 03 00 02 00 01 00*12 41*6 09*4 " MBF},
    {&pg_format_rmv, "2a 72 6d 76 00 02 01 05 00*4 00 03 00 02 00*14 41*5 09*4 " MBF},
    {&pg_format_mvf, CLONE "35 20*69 " MBF_FROM_ONE},
    {&pg_format_mvf, CLONE "36 20*56 " MBF_FROM_ONE},
    {&pg_format_mvf, CLONE "37 20*56 " MBF_FROM_ONE},
    {&pg_format_mvf, CLONE "38 20*69 " MBF_FROM_ONE},
    {&pg_format_mvf, "00*30 " MBF_FROM_ONE "00*32"},
    {&pg_format_mvf, MBF "00*32"},
    {&pg_format_evf, "00 00 " EVF_FIGURES "01*3 41 00*7 " EVF_CELLS},
    {&pg_format_evf, "01 80 " EVF_FIGURES "01*3 41 00*7 " EVF_CELLS},
    {&pg_format_evf, "02 80 " EVF_FIGURES "01*3 41 00*8 " EVF_CELLS},
    {&pg_format_evf, "03 80 00 " EVF_FIGURES "01*3 41 00*8 " EVF_CELLS},
    {&pg_format_evf, "04 80 00 " EVF_FIGURES "00*22 41 00*4 00 02 00 07 " EVF_CELLS},
    {&pg_format_evf, "04 88 00 " EVF_FIGURES "00*22 41 00*6 00 02 00 07 " EVF_CELLS},
};

static GString *
build(const char *recipe)
{
  GString *bytes = g_string_new(NULL);

  for (char *p = (char *)recipe; *p != '\0'; p += strspn(p, " ")) {
    char byte = (char)g_ascii_strtoull(p, &p, 16);

    for (guint64 times = *p == '*' ? g_ascii_strtoull(p + 1, &p, 10) : 1; times > 0; times--)
      g_string_append_c(bytes, byte);
  }
  return bytes;
}

static void
assert_reads(const GString *bytes, const PgFormat *format, const char *rows)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(PgReading) reading = test_try_read(bytes->str, bytes->len, NULL, &error);

  g_assert_no_error(error);
  g_assert_cmpstr(reading->format->id, ==, format->id);
  assert_rows(pg_collection_get(reading->collection, 0), rows);
  g_assert_cmpuint(reading->notes->len, ==, format != &pg_format_mbf);
}

static void
test_whole(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autoptr(GString) bytes = build(samples[i].bytes);

    g_test_message("%s", samples[i].bytes);
    assert_reads(bytes, samples[i].format, ROWS);
    if (samples[i].format != &pg_format_mbf)
      assert_reads(g_string_append(bytes, "events"), samples[i].format, ROWS);
  }
}

static void
test_avf_level(void)
{
  g_autoptr(GString) bytes =
      build("31 00*4 03 01*3 02 01 03 01 04 01 05 01 06 01 07 01 08 02 01 08 08 5b 30 7c");

  assert_reads(bytes, &pg_format_avf,
               "********/*......./......../......../......../......../......../.......*");
}

/* An old MVF that has lost all its events is an MBF of the same board. A byte or two may be text.
 */
static void
test_cut_short(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autoptr(GString) bytes = build(samples[i].bytes);

    for (gsize length = 3; length < bytes->len; length++) {
      g_autoptr(GError) error = NULL;
      g_autoptr(PgReading) reading = test_try_read(bytes->str, length, NULL, &error);

      if (reading == NULL) {
        g_assert_true(error->domain == PG_ERROR);
      } else {
        g_assert_cmpstr(reading->format->id, ==, "mbf");
        assert_rows(pg_collection_get(reading->collection, 0), ROWS);
      }
    }
  }
}

static void
test_faults(void)
{
  static const struct {
    const char *bytes, *cause;
  } faults[] = {
      {"06 03 00 02 00 02 02", "cut short at byte 7"},
      {"06 03 00 02 00 02 06 00", "byte 6 lies outside"},
      {"06 03 00 02 00 02 00 02", "byte 6 is on the same cell"},
      {"06 03 00 01 00 02 02 00", "should end at byte 6"},
      {"01 01 00 02 00*4", "byte 0 is impossible"},
      {"2a 72 6d 76 00 03 00*40", "version 3"},
      {"2a 72 6d 76 00 01 00*4 ff*20", "cut short at byte 30"},
      {CLONE "39 00*90", "Byte 27"},
      {CLONE "36 20*56 " MBF, "byte 88 lies outside"},
      {"34 01 02 03 04 06 05 02 00 02 03 01", "cut short at byte 12"},
      {"03 80 00 " EVF_FIGURES "01*3 41*9", "cut short at byte 24"},
      {"03 80 00 " EVF_FIGURES "01*3 00*8 21 08 00", "byte 23 is 3, but the header says 2"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autoptr(GString) bytes = build(faults[i].bytes);
    g_autoptr(GError) error = NULL;
    g_autoptr(PgReading) reading = test_try_read(bytes->str, bytes->len, NULL, &error);

    g_assert_null(reading);
    g_test_message("%s", error->message);
    g_assert_nonnull(strstr(error->message, faults[i].cause));
  }
}

static void
test_damaged(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(4);

  for (guint round = 0; round < 5000; round++) {
    g_autoptr(GString) bytes = build(samples[round % G_N_ELEMENTS(samples)].bytes);
    g_autoptr(GError) error = NULL;

    bytes->str[g_rand_int(random) % bytes->len] = (char)g_rand_int(random);
    g_autoptr(PgReading) reading = test_try_read(bytes->str, bytes->len, NULL, &error);
    g_assert_true(reading != NULL ? reading->collection->puzzles->len == 1
                                  : error->domain == PG_ERROR);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mines-replays/whole", test_whole);
  g_test_add_func("/mines-replays/avf-level", test_avf_level);
  g_test_add_func("/mines-replays/cut-short", test_cut_short);
  g_test_add_func("/mines-replays/faults", test_faults);
  g_test_add_func("/mines-replays/damaged", test_damaged);
  return g_test_run();
}
