/* The languages that Check knows, and how a source file in each becomes a program. */
#include "judge/program-private.h"
#include "judge/program-run.h"
#include "judge/program-source.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

static const PgLimits build_limits = {
    .seconds = 60, .megabytes = 2048, .output_bytes = PG_OUTPUT_BYTES};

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
compile(const PgProgram *program, const PgBuild *build, const char *const *arguments,
        GError **error)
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
build_native(PgProgram *program, const PgBuild *build, const char *language, const char *standard,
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
              PG_WORDS(build->compiler, standard, "-O2", "-w", "-DONLINE_JUDGE", "-iquote", headers,
                       "-x", language, source, "-o", binary, "-lm"),
              error);
  pg_program_add_arguments(program, PG_WORDS(binary));
  return run != NULL;
}

static gboolean
build_c(PgProgram *program, const PgBuild *build, GError **error)
{
  return build_native(program, build, "c", "-std=gnu11", error);
}

static gboolean
build_cpp(PgProgram *program, const PgBuild *build, GError **error)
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

  return pg_find_tool(PG_WORDS(g_file_test(beside, G_FILE_TEST_IS_EXECUTABLE) ? beside : "java"),
                      error);
}

static gboolean
build_java(PgProgram *program, const PgBuild *build, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *main_class = pg_source_find_java_main(build->text, &name);
  g_autofree char *java = find_java(build->compiler, error);
  g_autofree char *source = java ? write_source(program, name, build->text, error) : NULL;

  if (!source)
    return FALSE;
  g_autoptr(PgRun) run =
      compile(program, build,
              PG_WORDS(build->compiler, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                       "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp",
                       ".", "-d", ".", source),
              error);
  if (!run)
    return FALSE;
  if (!main_class) {
    g_set_error_literal(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_COMPILE,
                        _("No class has a main method."));
    return FALSE;
  }
  /* The simplest collector and compiler start soonest, and use the least processor time. */
  pg_program_add_arguments(program,
                           PG_WORDS(java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                                    "-XX:-UsePerfData", "-Xss64m", "-Dfile.encoding=UTF-8",
                                    "-DONLINE_JUDGE=1", "-cp", program->folder, main_class));
  program->limits_heap = TRUE;
  return TRUE;
}

static gboolean
build_python(PgProgram *program, const PgBuild *build, GError **error)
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
      compile(program, build, PG_WORDS(build->compiler, "-I", "-c", check_syntax, source), error);
  if (!run)
    return FALSE;

  g_autofree char *named =
      g_strndup(g_bytes_get_data(run->output, NULL), g_bytes_get_size(run->output));
  g_autofree char *script = g_canonicalize_filename(source, program->folder);
  /* With -I, a file called queue.py does not hide the module of that name. */
  pg_program_add_arguments(program,
                           PG_WORDS(named && g_path_is_absolute(named) ? named : build->compiler,
                                    "-I", "-B", "-Xutf8", script));
  return TRUE;
}

static const PgLanguage languages[] = {
    {PG_WORDS(".c"), PG_WORDS("gcc", "cc", "clang"), build_c, PG_C_COMMENTS, 1, 0},
    {PG_WORDS(".cpp", ".cc", ".cxx", ".c++", ".C"), PG_WORDS("g++", "c++", "clang++"), build_cpp,
     PG_C_COMMENTS, 1, 0},
    {PG_WORDS(".java"), PG_WORDS("javac"), build_java, PG_C_COMMENTS, 3, 256},
    {PG_WORDS(".py", ".py3"), PG_WORDS("python3", "python", "pypy3"), build_python,
     PG_PYTHON_COMMENTS, 3, 32},
};

const PgLanguage *
pg_language_find(const char *path)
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

PgProgram *
pg_program_build(const char *source_path, GCancellable *cancellable, GError **error)
{
  const PgLanguage *language = pg_language_find(source_path);

  if (!language) {
    g_autofree char *name = g_filename_display_name(source_path);
    g_set_error(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_UNAVAILABLE,
                _("“%s” is not a C, C++, Java or Python file. Give a command that runs it instead"),
                name);
    return NULL;
  }

  g_autofree char *text = pg_source_read(source_path, error);
  g_autofree char *compiler = text ? pg_find_tool(language->compilers, error) : NULL;
  g_autoptr(PgProgram) program = compiler ? pg_program_new(language, error) : NULL;
  PgBuild build = {source_path, text, compiler, cancellable};

  if (!program || !language->build(program, &build, error))
    return NULL;
  program->opens_file = pg_source_opens_file(text, language->comments);
  return g_steal_pointer(&program);
}
