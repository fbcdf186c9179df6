#include "judge/program.h"

#include "judge/program-run.h"
#include "judge/program-source.h"

#include <fcntl.h>
#include <ftw.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define OUTPUT_BYTES ((gsize)8 << 20)

static const PgLimits build_limits = {
    .seconds = 60, .megabytes = 2048, .output_bytes = OUTPUT_BYTES};

typedef struct {
  const char *path, *text;
  const char *compiler;
  GCancellable *cancellable;
} Build;

typedef struct {
  const char *const *suffixes;
  const char *const *compilers; /* The first that is on the PATH is used. */
  gboolean (*build)(PgProgram *program, const Build *build, GError **error);
  const char *comments;
  double time_factor;
  guint runtime_megabytes;
} Language;

struct PgProgram {
  const Language *language;
  char *folder;
  GPtrArray *arguments;
  char *origin;         /* Of a command: the folder in which it was given. */
  GAsyncQueue *mirrors; /* Folders that mirror `origin`, and that no run is using. */
  gboolean limits_heap; /* Whether it takes Java's -Xmx. */
  gboolean opens_file;
};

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

static void
add_arguments(PgProgram *program, const char *const *arguments)
{
  for (; *arguments; arguments++)
    g_ptr_array_add(program->arguments, g_strdup(*arguments));
}

/* The absolute path of the first that exists, since programs run in another folder. */
static char *
find_tool(const char *const *names, GError **error)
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

/* Compilers get a copy, so that nothing is written beside the user's file. Returns the copy's name
 * in a form that cannot be taken for an option. */
static char *
write_source(const PgProgram *program, const char *original, const char *text, GError **error)
{
  g_autofree char *name = g_path_get_basename(original);
  g_autofree char *path = g_build_filename(program->folder, name, NULL);

  if (!g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error))
    return NULL;
  return g_strconcat(strchr("-@", *name) ? "./" : "", name, NULL);
}

static PgRun *
compile(const PgProgram *program, const Build *build, const char *const *arguments, GError **error)
{
  g_autoptr(PgRun) run =
      pg_run_command(arguments, program->folder, "", build_limits, build->cancellable, error);

  if (!run || run->end == PG_RUN_FINISHED)
    return g_steal_pointer(&run);

  const char *message = _("The compiler needed too much time or memory, and was stopped.");
  if (run->end == PG_RUN_CRASHED)
    message = *run->errors ? run->errors : _("The compiler failed without a message.");
  g_set_error_literal(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_COMPILE, message);
  return NULL;
}

static gboolean
build_native(PgProgram *program, const Build *build, const char *language, const char *standard,
             GError **error)
{
  g_autofree char *source = write_source(program, build->path, build->text, error);
  g_autofree char *original = g_canonicalize_filename(build->path, NULL);
  g_autofree char *headers = g_path_get_dirname(original);
  g_autofree char *binary = g_build_filename(program->folder, "program", NULL);

  if (!source)
    return FALSE;
  g_autoptr(PgRun) run =
      compile(program, build,
              WORDS(build->compiler, standard, "-O2", "-w", "-DONLINE_JUDGE", "-iquote", headers,
                    "-x", language, source, "-o", binary, "-lm"),
              error);
  add_arguments(program, WORDS(binary));
  return run != NULL;
}

static gboolean
build_c(PgProgram *program, const Build *build, GError **error)
{
  return build_native(program, build, "c", "-std=gnu11", error);
}

static gboolean
build_cpp(PgProgram *program, const Build *build, GError **error)
{
  return build_native(program, build, "c++", "-std=gnu++20", error);
}

/* The one beside the compiler comes first: another may be too old for its classes. */
static char *
find_java(const char *compiler, GError **error)
{
  g_autofree char *real = realpath(compiler, NULL);
  g_autofree char *folder = g_path_get_dirname(real ? real : compiler);
  g_autofree char *beside = g_build_filename(folder, "java", NULL);

  return find_tool(WORDS(g_file_test(beside, G_FILE_TEST_IS_EXECUTABLE) ? beside : "java"), error);
}

static gboolean
build_java(PgProgram *program, const Build *build, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *main_class = pg_source_find_java_main(build->text, &name);
  g_autofree char *java = find_java(build->compiler, error);
  g_autofree char *source = java ? write_source(program, name, build->text, error) : NULL;

  if (!source)
    return FALSE;
  g_autoptr(PgRun) run =
      compile(program, build,
              WORDS(build->compiler, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                    "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", ".",
                    "-d", ".", source),
              error);
  if (!run)
    return FALSE;
  if (!main_class) {
    g_set_error_literal(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_COMPILE,
                        _("No class has a main method."));
    return FALSE;
  }
  /* The simplest collector and compiler start soonest, and use the least processor time. */
  add_arguments(program, WORDS(java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                               "-XX:-UsePerfData", "-Xss64m", "-Dfile.encoding=UTF-8",
                               "-DONLINE_JUDGE=1", "-cp", program->folder, main_class));
  program->limits_heap = TRUE;
  return TRUE;
}

static gboolean
build_python(PgProgram *program, const Build *build, GError **error)
{
  /* It also names the interpreter, since the one on the PATH may be a slow wrapper script. */
  static const char check_syntax[] =
      "import os, sys\n"
      "sys.tracebacklimit = 0\n"
      "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
      "os.write(1, os.fsencode(sys.executable))\n";
  g_autofree char *text = pg_source_drop_coding(build->text);
  g_autofree char *source = write_source(program, build->path, text, error);

  if (!source)
    return FALSE;
  g_autoptr(PgRun) run =
      compile(program, build, WORDS(build->compiler, "-I", "-c", check_syntax, source), error);
  if (!run)
    return FALSE;

  g_autofree char *named =
      g_strndup(g_bytes_get_data(run->output, NULL), g_bytes_get_size(run->output));
  g_autofree char *script = g_canonicalize_filename(source, program->folder);
  /* With -I, a file called queue.py does not hide the module of that name. */
  add_arguments(program, WORDS(named && g_path_is_absolute(named) ? named : build->compiler, "-I",
                               "-B", "-Xutf8", script));
  return TRUE;
}

static const Language languages[] = {
    {WORDS(".c"), WORDS("gcc", "cc", "clang"), build_c, PG_C_COMMENTS, 1, 0},
    {WORDS(".cpp", ".cc", ".cxx", ".c++", ".C"), WORDS("g++", "c++", "clang++"), build_cpp,
     PG_C_COMMENTS, 1, 0},
    {WORDS(".java"), WORDS("javac"), build_java, PG_C_COMMENTS, 3, 256},
    {WORDS(".py", ".py3"), WORDS("python3", "python", "pypy3"), build_python, PG_PYTHON_COMMENTS, 3,
     32},
};

static const Language any_command = {.time_factor = 3, .runtime_megabytes = 256};

static const Language *
find_language(const char *path)
{
  const char *suffix = strrchr(path, '.');

  if (!suffix)
    return NULL;
  /* Case matters only in ".C", which is C++. */
  g_autofree char *key = g_str_equal(suffix, ".C") ? g_strdup(suffix) : g_ascii_strdown(suffix, -1);
  for (gsize i = 0; i < G_N_ELEMENTS(languages); i++)
    if (g_strv_contains(languages[i].suffixes, key))
      return &languages[i];
  return NULL;
}

GStrv
pg_program_list_suffixes(void)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (gsize i = 0; i < G_N_ELEMENTS(languages); i++)
    g_strv_builder_addv(builder, (const char **)languages[i].suffixes);
  return g_strv_builder_end(builder);
}

static PgProgram *
program_new(const Language *language, GError **error)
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

PgProgram *
pg_program_build(const char *source_path, GCancellable *cancellable, GError **error)
{
  const Language *language = find_language(source_path);

  if (!language) {
    g_autofree char *name = g_filename_display_name(source_path);
    g_set_error(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_UNAVAILABLE,
                _("“%s” is not a C, C++, Java or Python file. Give a command that runs it instead"),
                name);
    return NULL;
  }

  g_autofree char *text = pg_source_read(source_path, error);
  g_autofree char *compiler = text ? find_tool(language->compilers, error) : NULL;
  g_autoptr(PgProgram) program = compiler ? program_new(language, error) : NULL;
  Build build = {source_path, text, compiler, cancellable};

  if (!program || !language->build(program, &build, error))
    return NULL;
  program->opens_file = pg_source_opens_file(text, language->comments);
  return g_steal_pointer(&program);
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
  g_autofree char *path = find_tool(WORDS(arguments[0]), error);
  PgProgram *program =
      path && check_executable(path, error) ? program_new(&any_command, error) : NULL;

  if (!program)
    return NULL;
  program->origin = g_strdup(current);
  add_arguments(program, WORDS(path));
  for (const char *const *word = arguments + 1; *word; word++) {
    gboolean above = g_str_equal(*word, "..") || g_str_has_prefix(*word, "../");
    const Language *language = find_language(*word);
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
                    problem->megabytes + program->language->runtime_megabytes, OUTPUT_BYTES};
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
