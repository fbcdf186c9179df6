/* Where the commands write: never over more than they give, and to streams as well as files. */
#include "cli/cli-path.h"
#include "cli/run.h"
#include "support/fixtures.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BOARD "..*\n..*\n**.\n"
#define TITLED(title)                                                                              \
  "{\"format\": \"popgrid\", \"version\": 1, \"puzzles\": [{\"kind\": \"mines\", \"title\": "      \
  "\"" title "\", \"rows\": [\"..*\", \"...\"]}]}"

/* Runs `script` in a scratch folder where the file "in" holds `contents`, and `cli` is a command.
 */
static Run
run_script(const char *contents, const char *script)
{
  g_autoptr(GFile) input = scratch_file("in", contents);
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(input));
  g_autofree char *whole = g_strconcat("cli() { \"$0\" \"$@\"; }; ", script, NULL);
  const char *command[] = {"/bin/sh", "-c", whole, PG_CLI_PATH, NULL};
  Run run = {0};

  g_assert_true(g_spawn_sync(folder, (char **)command, NULL, 0, NULL, NULL, &run.out, &run.err,
                             &run.status, NULL));
  g_assert_true(WIFEXITED(run.status));
  run.status = WEXITSTATUS(run.status);
  return run;
}

static void
assert_prints(const char *contents, const char *script, const char *expected)
{
  g_auto(Run) run = run_script(contents, script);

  g_assert_cmpstr(run.out, ==, expected);
  g_assert_cmpint(run.status, ==, 0);
}

static void
assert_input_is_kept(const char *contents, const char *script)
{
  g_auto(Run) run = run_script(contents, script);
  g_autoptr(GFile) input = scratch_file("in", NULL);

  g_assert_nonnull(strstr(run.err, "This is the input"));
  g_assert_cmpint(run.status, ==, 2);
  assert_contents(input, contents);
}

static void
test_the_input_under_any_name(void)
{
  static const char *const scripts[] = {
      "cli convert in --to mbf -o in",
      "cli convert in --to text -o \"$PWD/./in\"",
      "cli convert \"file://$PWD/in\" --to expected -o in",
      "cli convert --to text -o in <in",
      "cli convert /dev/stdin --to text -o in <in",
      "ln -sf in soft && cli convert in --to text -o soft",
      "ln -sf in soft && cli convert soft --to text -o in",
      "ln -f in hard && cli convert in --to text -o hard",
      "cli convert in --to popgrid >>in",
      "cli convert in --to text -o /dev/fd/3 3<>in",
      "ln -sf in a.png && cli export in -o a.png",
      "ln -sf in a.pdf && cli export --worksheet -o a.pdf <in",
      "ln -sf in b-1.svg && cli export in --steps --numbered -o b.svg",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++)
    assert_input_is_kept(TITLED("Mine"), scripts[i]);
}

static void
test_what_the_reader_skips_counts(void)
{
  assert_input_is_kept("Homework for Monday\n\n" BOARD, "cli convert in --to popgrid -o in");
  assert_input_is_kept("1\n3\n" BOARD "#1 2\n", "cli convert in --to swea -o in");
  assert_input_is_kept("Width: 3\nHeight: 1\nMines: 1\nBoard:\n00*\nEvents:\n0.000 lc 1 1 (8 8)\n",
                       "cli convert in --to rawvf -o in");
}

static void
test_lossless_rewrites(void)
{
  assert_prints(TITLED("Mine"), "cli convert in --to popgrid -o in && grep -c Mine in", "1\n");
  assert_prints(". . *\r\n. . *\r\n* * .\r\n",
                "for to in mbf popgrid swea rawvf ptt text; do "
                "cli convert in --to $to -o in || exit; done; cat in",
                BOARD);
  assert_prints("RR....\nRRG...\n", "cli convert in --to boj -o in && grep -c . in", "12\n");
  assert_prints("5x5:3,4,mfa2f220\n", "cli convert in --to tatham -o in && cat in",
                "5x5:3,4,u1001080\n");
}

static void
test_streams(void)
{
  assert_prints(BOARD, "cli convert in --to text -o /dev/stdout", BOARD);
  assert_prints(BOARD, "cli convert in --to text -o /dev/fd/3 3>&1 >/dev/null", BOARD);
  assert_prints(BOARD, "cli convert in --to mbf -o /dev/null", "");
  assert_prints(BOARD, "(echo a; cli convert in --to text -o /dev/stdout; echo b) >log; cat log",
                "a\n" BOARD "b\n");
  assert_prints(BOARD, "mkfifo pipe; cli convert in --to text -o pipe & cat pipe; wait $!", BOARD);
  assert_prints("", "cli generate mines --size 2x1 --mines 0 --to text -o /dev/stdout", "..\n");
  assert_prints(BOARD, "cli export in -o x.png && cli export in -o /dev/stdout | cmp - x.png", "");
  assert_prints(BOARD, "cli export in --to gif -o - | head -c 3", "GIF");
  assert_prints(BOARD, "cli export in --worksheet -o /dev/stdout | head -c 4", "%PDF");
  assert_prints(BOARD, "cli convert in --to text -o /dev/full; echo $?", "2\n");
  assert_prints(BOARD, "cli convert in --to text -o /dev/fd/9; echo $?", "2\n");
}

static void
test_names_are_escaped(void)
{
  g_auto(Run) missing = run_cli("", "solve", "a\033[2J\n\302\233");
  g_auto(Run) value = run_cli("", "convert", "--to", "\033]0;x\a");

  g_assert_true(g_str_has_prefix(missing.err, "popgrid-cli: a\\x1b[2J\\x0a\\u009b: "));
  g_assert_nonnull(strstr(value.err, "\\x1b]0;x\\x07"));
  assert_prints(BOARD, "cp in 'a\033b' && cli chords 'a\033b' in | head -n 1", "# a\\x1bb\n");
}

static void
test_titles_are_escaped_only_on_a_terminal(void)
{
  int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  g_autoptr(GString) shown = g_string_new(NULL);
  char letter;

  if (terminal < 0) {
    g_test_skip("There are no pseudo-terminals");
    return;
  }
  g_assert_cmpint(grantpt(terminal), ==, 0);
  g_assert_cmpint(unlockpt(terminal), ==, 0);

  g_auto(Run) piped = run_cli(TITLED("a\\u009bb"), "convert", "--to", "popgrid");
  g_auto(Run) run = run_with(TITLED("a\\u009bb"), ptsname(terminal),
                             (const char *[]){"convert", "--to", "popgrid", NULL});

  while (read(terminal, &letter, 1) == 1)
    g_string_append_c(shown, letter);
  g_assert_cmpint(run.status, ==, 0);
  g_assert_nonnull(strstr(shown->str, "\"a\\u009bb\""));
  g_assert_nonnull(strstr(piped.out, "\"a\302\233b\""));
  close(terminal);
}

/* The output is large, so that its draft lasts long enough to be seen. */
static void
test_a_signal_leaves_no_draft(void)
{
  static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
  g_autofree char *cells = g_strnfill(4096 * 4096 / 4, '0');
  g_autofree char *id = g_strconcat("4096x4096:u", cells, NULL);
  g_autoptr(GFile) input = scratch_file("large.txt", id);
  g_autoptr(GFile) output = scratch_file("out.txt", "old");
  guint n_files = count_scratch_files();

  for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
    /* A shell's background jobs ignore some of these, and pass that on. */
    g_assert_true(signal(numbers[i], SIG_DFL) != SIG_ERR);

    g_autoptr(GSubprocess) program =
        g_subprocess_new(0, NULL, PG_CLI_PATH, "convert", g_file_peek_path(input), "--to", "text",
                         "-o", g_file_peek_path(output), NULL);

    while (count_scratch_files() == n_files && g_subprocess_get_identifier(program) != NULL)
      g_usleep(100);
    g_subprocess_send_signal(program, numbers[i]);
    g_assert_true(g_subprocess_wait(program, NULL, NULL));
    g_assert_cmpuint(count_scratch_files(), ==, n_files);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/outputs/the-input-under-any-name", test_the_input_under_any_name);
  g_test_add_func("/outputs/what-the-reader-skips-counts", test_what_the_reader_skips_counts);
  g_test_add_func("/outputs/lossless-rewrites", test_lossless_rewrites);
  g_test_add_func("/outputs/streams", test_streams);
  g_test_add_func("/outputs/names-are-escaped", test_names_are_escaped);
  g_test_add_func("/outputs/titles-are-escaped-only-on-a-terminal",
                  test_titles_are_escaped_only_on_a_terminal);
  g_test_add_func("/outputs/a-signal-leaves-no-draft", test_a_signal_leaves_no_draft);
  return g_test_run();
}
