/* Preloaded into a GTK program, it notes what the main thread does in the file that
 * POPGRID_PROBE_LOG names. A line is "WHAT SECONDS CPU_SECONDS [TEXT]", where WHAT is one of:
 *
 *   wake, sleep  the main loop starts or ends a turn
 *   input        a window gets a motion, a scroll or, with the text "press", a press
 *   key          a window gets a key press
 *   frame        a frame has been drawn and sent to the display
 *   chosen       a file chooser has been answered
 *   label        a label is given the text */
#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

static FILE *log_file;
static gboolean has_rendered;

static double
read_clock(clockid_t clock)
{
  struct timespec now;

  clock_gettime(clock, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void
note(const char *what, const char *text)
{
  fprintf(log_file, "%s %.6f %.6f %.*s\n", what, read_clock(CLOCK_MONOTONIC),
          read_clock(CLOCK_THREAD_CPUTIME_ID), (int)strcspn(text, "\n"), text);
}

static int
poll_between_turns(GPollFD *files, guint n_files, int timeout)
{
  int n_ready;

  note("sleep", "");
  fflush(log_file);
  n_ready = g_poll(files, n_files, timeout);
  note("wake", "");
  fflush(log_file);
  return n_ready;
}

static gboolean
on_event(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GdkEventType type = gdk_event_get_event_type(g_value_peek_pointer(&values[1]));

  if (type == GDK_BUTTON_PRESS || type == GDK_MOTION_NOTIFY || type == GDK_SCROLL)
    note("input", type == GDK_BUTTON_PRESS ? "press" : "");
  if (type == GDK_KEY_PRESS)
    note("key", "");
  return TRUE;
}

static gboolean
on_render(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  has_rendered = TRUE;
  return TRUE;
}

static gboolean
on_painted(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  if (has_rendered)
    note("frame", "");
  has_rendered = FALSE;
  return TRUE;
}

static gboolean
on_chosen(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  note("chosen", "");
  return TRUE;
}

/* This stands in front of GObject's own, since "notify" takes no emission hook. */
void
g_object_notify_by_pspec(GObject *object, GParamSpec *pspec)
{
  static void (*notify)(GObject *, GParamSpec *);

  if (notify == NULL)
    notify = dlsym(RTLD_NEXT, "g_object_notify_by_pspec");
  if (g_str_equal(pspec->name, "label") && GTK_IS_LABEL(object))
    note("label", gtk_label_get_label(GTK_LABEL(object)));
  notify(object, pspec);
}

static void
watch(GType type, const char *signal, GSignalEmissionHook hook)
{
  g_type_class_ref(type);
  g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, hook, NULL, NULL);
}

__attribute__((constructor)) static void
start(void)
{
  log_file = fopen(g_getenv("POPGRID_PROBE_LOG"), "we");
  g_assert(log_file != NULL);
  g_unsetenv("LD_PRELOAD"); /* Leaves the program's children alone. */
  g_main_context_set_poll_func(NULL, poll_between_turns);
  watch(GDK_TYPE_SURFACE, "event", on_event);
  watch(GDK_TYPE_SURFACE, "render", on_render);
  watch(GDK_TYPE_FRAME_CLOCK, "after-paint", on_painted);
  watch(GTK_TYPE_NATIVE_DIALOG, "response", on_chosen);
}
