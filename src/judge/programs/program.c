#include "judge/programs/program.h"

#include "judge/programs/judge-files.h"
#include "judge/programs/private.h"
#include "judge/programs/run.h"
#include "judge/programs/source.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

G_DEFINE_QUARK(pg_program_error, pg_program_error)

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

PgProgram *
pg_program_new(const PgLanguage *language, const PgProblem *problem, PgFileList *files,
               GError **error)
{
  g_autoptr(PgFileList) owned = files;
  g_autofree char *folder = g_dir_make_tmp("popgrid-check-XXXXXX", error);

  if (!folder)
    return NULL;
  PgProgram *program = g_new0(PgProgram, 1);
  program->language = language;
  program->problem = problem;
  program->folder = g_canonicalize_filename(folder, NULL);
  program->arguments = g_ptr_array_new_null_terminated(16, g_free, TRUE);
  program->run_folders = pg_run_folders_new(program->folder, g_steal_pointer(&owned));
  return program;
}

/* GLib would hand any other executable file to a shell. */
static gboolean
check_executable(const char *path, gboolean *is_script, GError **error)
{
  char start[5] = "";
  int file = g_open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);

  if (file < 0)
    return TRUE; /* A program need not be readable, and a shell cannot read it either. */
  gssize length = read(file, start, sizeof start - 1);
  close(file);
  *is_script = g_str_has_prefix(start, "#!");
  if (length > 0 && (*is_script || g_str_equal(start, "\177ELF")))
    return TRUE;

  g_autofree char *name = g_filename_display_basename(path);
  g_set_error(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_UNAVAILABLE,
              _("“%s” is neither a compiled program nor a script that starts with “#!”"), name);
  return FALSE;
}

static gboolean
leads_up(const char *word)
{
  return g_str_equal(word, "..") || g_str_has_prefix(word, "../");
}

PgProgram *
pg_program_new_for_command(const char *const *arguments, const PgProblem *problem, GError **error)
{
  static const PgLanguage any_command = {.time_factor = 3, .runtime_megabytes = 256};

  if (!arguments[0]) {
    g_set_error_literal(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_UNAVAILABLE,
                        _("The command is empty"));
    return NULL;
  }

  g_autofree char *current = g_get_current_dir();
  g_autofree char *path = pg_find_tool(PG_WORDS(arguments[0]), error);
  gboolean is_script = FALSE;

  if (!path || !check_executable(path, &is_script, error))
    return NULL;

  PgFileList *files = pg_file_list_choose(current, arguments);
  g_autofree char *given = g_canonicalize_filename(arguments[0], current);
  g_autoptr(GFile) origin = g_file_new_for_path(current);
  g_autoptr(GFile) target = g_file_new_for_path(given);
  g_autofree char *name = g_file_get_relative_path(origin, target);
  /* A script often changes to its own folder, so its copy is run. A compiled program stays where it
   * is, since it may find its libraries from there, as the Python of a virtual environment does. */
  gboolean runs_copy = is_script && strchr(arguments[0], '/') &&
                       !g_path_is_absolute(arguments[0]) && name && pg_file_list_find(files, name);
  PgProgram *program = pg_program_new(&any_command, problem, files, error);

  if (!program)
    return NULL;
  g_ptr_array_add(program->arguments,
                  runs_copy ? g_build_filename(".", name, NULL) : g_steal_pointer(&path));
  for (const char *const *word = arguments + 1; *word; word++) {
    const PgLanguage *language = pg_language_find(*word);
    g_autoptr(GBytes) source = language ? pg_source_read(*word, NULL) : NULL;

    g_ptr_array_add(program->arguments,
                    leads_up(*word) ? g_build_filename(current, *word, NULL) : g_strdup(*word));
    program->opens_file |= source && pg_source_opens_file(source, language->comments, problem);
  }
  return program;
}

void
pg_program_free(PgProgram *program)
{
  if (!program)
    return;
  pg_remove_tree(program->folder);
  g_free(program->folder);
  g_ptr_array_unref(program->arguments);
  pg_run_folders_free(program->run_folders);
  g_free(program);
}

PgLimits
pg_program_get_limits(const PgProgram *program)
{
  const PgProblem *problem = program->problem;

  return (PgLimits){problem->seconds * program->language->time_factor,
                    problem->megabytes + program->language->runtime_megabytes, PG_OUTPUT_BYTES};
}

PgRun *
pg_program_run_in(const PgProgram *program, const char *const *arguments, const char *folder,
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

static GStrv
list_arguments(const PgProgram *program, PgLimits limits)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  int heap = MAX((int)limits.megabytes - (int)program->language->runtime_megabytes, 16);
  g_autofree char *heap_option = g_strdup_printf("-Xmx%dm", heap);

  g_strv_builder_add(builder, program->arguments->pdata[0]);
  if (program->limits_heap)
    g_strv_builder_add(builder, heap_option);
  g_strv_builder_addv(builder, (const char **)program->arguments->pdata + 1);
  return g_strv_builder_end(builder);
}

PgRun *
pg_program_run(const PgProgram *program, const char *input, PgLimits limits,
               GCancellable *cancellable, GError **error)
{
  g_auto(GStrv) arguments = list_arguments(program, limits);
  char *folder = pg_run_folders_take(program->run_folders);
  PgRun *run = NULL;

  if (pg_run_folders_reset(program->run_folders, folder, error) &&
      pg_judge_files_prepare(program->problem, folder, input, error))
    run = pg_program_run_in(program, (const char *const *)arguments, folder, input, limits,
                            cancellable, error);
  if (run)
    pg_judge_files_collect(program->problem, folder, limits.output_bytes, run);
  pg_run_folders_give_back(program->run_folders, folder);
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
