/* Replays the fuzzer's seeds and the inputs with which it once found a fault. */
#include "fuzz/exercise.h"

static void
test_input(gconstpointer path)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true(g_file_get_contents(path, &data, &size, NULL));
  exercise((const guint8 *)data, size);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "fuzz", "kept", NULL);
  g_autoptr(GDir) inputs = g_dir_open(folder, 0, NULL);

  g_assert_nonnull(inputs);
  for (const char *name; (name = g_dir_read_name(inputs)) != NULL;) {
    g_autofree char *test = g_strconcat("/kept/", name, NULL);
    g_test_add_data_func_full(test, g_build_filename(folder, name, NULL), test_input, g_free);
  }
  return g_test_run();
}
