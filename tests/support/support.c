#include "support/support.h"

char *
test_case_path(const char *name)
{
  char *path = g_test_build_filename(G_TEST_DIST, "../../shared/cases", name, NULL);

  if (g_file_test(path, G_FILE_TEST_EXISTS))
    return path;

  g_test_skip("the optional conformance cases are not here");
  g_free(path);
  return NULL;
}

char *
test_rows(const PgKind *kind, const PgGrid *grid)
{
  GString *rows = g_string_new(NULL);

  for (int y = 0; y < grid->height; y++) {
    if (y > 0)
      g_string_append_c(rows, '/');
    pg_kind_append_row(kind, grid, y, rows);
  }
  return g_string_free(rows, FALSE);
}
