#include "judge/program.h"

#include "judge/program-private.h"
#include "judge/program-run.h"
#include "judge/program-source.h"

#include <fcntl.h>
#include <ftw.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

G_DEFINE_QUARK(pg_program_error, pg_program_error)

static int
remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
  (void)g_remove(path);
  return 0;
}

static void
remove_folder(const char *folder)
{
  nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

void
pg_program_add_arguments(PgProgram *program, const char *const *arguments)
{
  for (; *arguments; arguments++)
    g_ptr_array_add(program->arguments, g_strdup(*arguments));
}

char *
pg_find_tool(const char *const *names, GError **error)
{
  for (const char *const *name = names; *name; name++) {
    g_autofree char *path = g_find_program_in_path(*name);
    g_autofree char *current = g_get_current_dir();

    if (path)
      return g_build_filename(g_path_is_absolute(path) ? "" : current, path, NULL);
  }

  g_autofree char *shown = g_filename_display_name(names[0]);
  g_set_error(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_UNAVAILABLE,
              strchr(shown, '/') ? _("“%s” does not exist, or is not a program that can be run")
                                 : _("“%s” is not installed, or is not on the PATH"),
              shown);
  return NULL;
}

static const PgLanguage any_command = {.time_factor = 3, .runtime_megabytes = 256};

PgProgram *
pg_program_new(const PgLanguage *language, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp("popgrid-check-XXXXXX", error);

  if (!folder)
    return NULL;
  PgProgram *program = g_new0(PgProgram, 1);
  program->language = language;
  program->folder = g_canonicalize_filename(folder, NULL);
  program->arguments = g_ptr_array_new_null_terminated(16, g_free, TRUE);
  program->mirrors = g_async_queue_new_full(g_free);
  return program;
}

/* With a link to each entry of the current folder, relative names keep their meaning while new
 * files stay out of it. */
static void
mirror_folder(const char *original, const char *mirror)
{
  g_autoptr(GDir) entries = g_dir_open(original, 0, NULL);
  const char *name;

  while (entries && (name = g_dir_read_name(entries))) {
    g_autofree char *target = g_build_filename(original, name, NULL);
    g_autofree char *link = g_build_filename(mirror, name, NULL);

    if (symlink(target, link) < 0)
      g_debug("Could not link to %s: %s", target, g_strerror(errno));
  }
}

/* GLib would hand any other executable file to a shell. */
static gboolean
check_executable(const char *path, GError **error)
{
  char start[5] = "";
  int file = g_open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);

  if (file < 0)
    return TRUE; /* A program need not be readable, and a shell cannot read it either. */
  gssize length = read(file, start, sizeof start - 1);
  close(file);
  if (length > 0 && (g_str_has_prefix(start, "#!") || g_str_equal(start, "\177ELF")))
    return TRUE;

  g_autofree char *name = g_filename_display_basename(path);
  g_set_error(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_UNAVAILABLE,
              _("“%s” is neither a compiled program nor a script that starts with “#!”"), name);
  return FALSE;
}

PgProgram *
pg_program_new_for_command(const char *const *arguments, GError **error)
{
  if (!arguments[0]) {
    g_set_error_literal(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_UNAVAILABLE,
                        _("The command is empty"));
    return NULL;
  }

  g_autofree char *current = g_get_current_dir();
  g_autofree char *path = pg_find_tool(PG_WORDS(arguments[0]), error);
  PgProgram *program =
      path && check_executable(path, error) ? pg_program_new(&any_command, error) : NULL;

  if (!program)
    return NULL;
  program->origin = g_strdup(current);
  pg_program_add_arguments(program, PG_WORDS(path));
  for (const char *const *word = arguments + 1; *word; word++) {
    gboolean above = g_str_equal(*word, "..") || g_str_has_prefix(*word, "../");
    const PgLanguage *language = pg_language_find(*word);
    g_autofree char *text = language ? pg_source_read(*word, NULL) : NULL;

    g_ptr_array_add(program->arguments,
                    above ? g_build_filename(current, *word, NULL) : g_strdup(*word));
    program->opens_file |= text && pg_source_opens_file(text, language->comments);
  }
  return program;
}

void
pg_program_free(PgProgram *program)
{
  if (!program)
    return;
  remove_folder(program->folder);
  g_free(program->folder);
  g_ptr_array_unref(program->arguments);
  g_free(program->origin);
  g_async_queue_unref(program->mirrors);
  g_free(program);
}

PgLimits
pg_program_get_limits(const PgProgram *program, const PgProblem *problem)
{
  return (PgLimits){problem->seconds * program->language->time_factor,
                    problem->megabytes + program->language->runtime_megabytes, PG_OUTPUT_BYTES};
}

static char *
make_run_folder(const PgProgram *program, GError **error)
{
  g_autofree char *folder = g_build_filename(program->folder, "run-XXXXXX", NULL);

  if (g_mkdtemp(folder))
    return g_steal_pointer(&folder);
  g_set_error(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_UNAVAILABLE,
              _("A temporary folder could not be made: %s"), g_strerror(errno));
  return NULL;
}

/* Messages then name "main.py", as the student does, and not its copy in the temporary folder. */
static PgRun *
run_in(const PgProgram *program, const char *const *arguments, const char *folder,
       const char *input, PgLimits limits, GCancellable *cancellable, GError **error)
{
  PgRun *run = pg_run_command(arguments, folder, input, limits, cancellable, error);

  if (run && run->errors && *run->errors) {
    g_autofree char *own = g_strconcat(folder, "/", NULL);
    g_autofree char *shared = g_strconcat(program->folder, "/", NULL);
    GString *errors = g_string_new(run->errors);

    g_string_replace(errors, own, "", 0);
    g_string_replace(errors, shared, "", 0);
    g_free(run->errors);
    run->errors = g_string_free(errors, FALSE);
  }
  return run;
}

/* Runs that overlap must not share their scratch files. A mirror is used again afterwards, since
 * it may have thousands of links. */
static PgRun *
run_in_mirror(const PgProgram *program, const char *input, PgLimits limits,
              GCancellable *cancellable, GError **error)
{
  char *mirror = g_async_queue_try_pop(program->mirrors);

  if (!mirror) {
    mirror = make_run_folder(program, error);
    if (!mirror)
      return NULL;
    mirror_folder(program->origin, mirror);
  }
  PgRun *run = run_in(program, (const char *const *)program->arguments->pdata, mirror, input,
                      limits, cancellable, error);
  g_async_queue_push(program->mirrors, mirror);
  return run;
}

PgRun *
pg_program_run(const PgProgram *program, const char *input, PgLimits limits,
               GCancellable *cancellable, GError **error)
{
  if (program->language == &any_command)
    return run_in_mirror(program, input, limits, cancellable, error);

  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  int heap = MAX((int)limits.megabytes - (int)program->language->runtime_megabytes, 16);
  g_autofree char *heap_option = g_strdup_printf("-Xmx%dm", heap);

  g_strv_builder_add(builder, program->arguments->pdata[0]);
  if (program->limits_heap)
    g_strv_builder_add(builder, heap_option);
  g_strv_builder_addv(builder, (const char **)program->arguments->pdata + 1);
  g_auto(GStrv) arguments = g_strv_builder_end(builder);

  /* Each run has an empty folder, so that none sees what another wrote. */
  g_autofree char *folder = make_run_folder(program, error);
  if (!folder)
    return NULL;
  PgRun *run =
      run_in(program, (const char *const *)arguments, folder, input, limits, cancellable, error);
  remove_folder(folder);
  return run;
}

char *
pg_program_hint(const PgProgram *program, const PgRun *run)
{
  const char *errors = run->errors ? run->errors : "";

  if (strstr(errors, "RecursionError"))
    return g_strdup(_("The program passed Python’s recursion limit. Raise it with "
                      "sys.setrecursionlimit(), or search with a queue."));
  if (strstr(errors, "StackOverflowError") || strstr(errors, "stack-overflow"))
    return g_strdup(_("The stack overflowed. Check that a cell is marked as visited before the "
                      "search goes on from it, or search with a queue."));
  if (program->opens_file || g_regex_match_simple("FileNotFound|NoSuchFileException", errors, 0, 0))
    return g_strdup(
        _("The program seems to open a local file. Here, as on most judges, it must read "
          "standard input and write standard output."));
  if (run->bad_address)
    return g_strdup(_("Look for an index outside an array, or for recursion that never ends and "
                      "overflows the stack."));
  return NULL;
}
