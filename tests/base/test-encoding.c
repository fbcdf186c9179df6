#include "base/encoding.h"
#include "base/error.h"

#include <string.h>

#define BYTES(text) text, sizeof(text) - 1

static void
test_marks(void)
{
  static const struct {
    const char *input;
    gsize size;
    const char *text; /* NULL if the input is refused. */
  } cases[] = {
      {BYTES(""), ""},
      {BYTES("*.\xB0"), "*.\xB0"},
      {BYTES("\xEF\xBB\xBF"), ""},
      {BYTES("\xEF\xBB\xBF*."), "*."},
      {BYTES("\xFF\xFE"), ""},
      {BYTES("\xFF\xFE*\0\x3D\xD8\xA3\xDC"), "*💣"},
      {BYTES("\xFE\xFF\0*\xD8\x3D\xDC\xA3"), "*💣"},
      {BYTES("\xFF\xFE*\0\n"), "*"},
      {BYTES("\xFF\xFE\x3D\xD8*\0.\0"), NULL},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GBytes) input = g_bytes_new(cases[i].input, cases[i].size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = pg_decode_by_mark(input, &error);

    if (cases[i].text == NULL)
      g_assert_error(error, PG_ERROR, PG_ERROR_INVALID);
    else
      g_assert_cmpmem(g_bytes_get_data(text, NULL), g_bytes_get_size(text), cases[i].text,
                      strlen(cases[i].text));
  }
}

static void
test_a_fault_has_its_line(void)
{
  static const char input[] = "\xFF\xFE*\0\n\0.\0\n\0\x3D\xD8*\0";
  g_autoptr(GBytes) bytes = g_bytes_new_static(input, sizeof input - 1);
  g_autoptr(GError) error = NULL;

  g_assert_null(pg_decode_by_mark(bytes, &error));
  g_assert_cmpuint(pg_error_get_line(error), ==, 3);
  g_assert_nonnull(strstr(error->message, "not valid UTF-16"));
}

static void
test_a_named_charset(void)
{
  g_autoptr(GBytes) input = g_bytes_new_static(BYTES("\x95\x5C"));
  g_autoptr(GBytes) text = pg_decode(input, "CP932", NULL);

  g_assert_cmpstr(g_bytes_get_data(text, NULL), ==, "表");
  g_assert_null(pg_decode(input, "UTF-8", NULL));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/encoding/marks", test_marks);
  g_test_add_func("/encoding/a-fault-has-its-line", test_a_fault_has_its_line);
  g_test_add_func("/encoding/a-named-charset", test_a_named_charset);
  return g_test_run();
}
