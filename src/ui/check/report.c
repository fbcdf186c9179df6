#include "ui/check/report.h"

#include "base/words.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  /* A long text is cut to this much at each of its ends. */
  END_LINES = 15,
  END_CHARACTERS = 1000,
  /* Java indents a stack trace with tabs, which would take a quarter of the panel. */
  TAB_PIXELS = 14,
};

static GtkWidget *
column_new(const char *css_class)
{
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  if (css_class != NULL)
    gtk_widget_add_css_class(column, css_class);
  return column;
}

/* The label takes the width that it is given, and asks for none. */
static GtkWidget *
add_text(GtkWidget *column, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class(label, css_class);
  gtk_box_append(GTK_BOX(column), label);
  return label;
}

static void
add_button(GtkWidget *box, GtkWidget *button, const char *action)
{
  gtk_widget_set_focus_on_click(button, FALSE);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  gtk_box_append(GTK_BOX(box), button);
}

static GtkWidget *
icon_button_new(const char *icon, const char *name)
{
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                   "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  pg_set_accessible_name(button, name);
  return button;
}

/* Keeps both ends: a compiler's first message matters most, and a traceback's last line. */
static char *
shorten(const char *text)
{
  const char *end = text + strlen(text) - g_str_has_suffix(text, "\n");
  const char *head = text;
  const char *tail = end;

  for (int n = 0, lines = 0; head < end && n < END_CHARACTERS; n++) {
    if (*head == '\n' && ++lines == END_LINES)
      break;
    head = g_utf8_next_char(head);
  }
  for (int n = 0, lines = 0; tail > head && n < END_CHARACTERS; n++) {
    if (tail[-1] == '\n' && ++lines == END_LINES)
      break;
    tail = g_utf8_prev_char(tail);
  }
  if (tail - head <= 1)
    return g_strndup(text, end - text);
  return g_strdup_printf("%.*s\n[…]\n%.*s", (int)(head - text), text, (int)(end - tail), tail);
}

/* Adds a heading over a program's text. Returns the heading's row, which can take buttons. */
static GtkWidget *
add_printed(GtkWidget *box, const char *heading, const char *text)
{
  g_autofree char *shown = shorten(text != NULL ? text : "");
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  g_autoptr(PangoTabArray) tabs =
      pango_tab_array_new_with_positions(1, TRUE, PANGO_TAB_LEFT, TAB_PIXELS);
  GtkWidget *section = column_new(NULL);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *label;

  gtk_widget_set_hexpand(add_text(row, heading, "caption-heading"), TRUE);
  gtk_box_append(GTK_BOX(section), row);
  label = add_text(section, *shown != '\0' ? shown : _("Nothing"), "printed");
  pg_set_css_class(label, "dim-label", *shown == '\0');
  /* A hyphen at a break would look as if the program had printed it. */
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  g_object_set(label, "selectable", TRUE, "attributes", attributes, "tabs", tabs, "yalign", 0.0F,
               "vexpand", TRUE, NULL);
  pg_set_accessible_description(label, heading);
  gtk_widget_set_vexpand(section, FALSE);
  gtk_box_append(GTK_BOX(box), section);
  return row;
}

static void
add_outputs(GtkWidget *report, const PgCheckResult *result)
{
  GtkWidget *pair = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);

  add_printed(pair, _("Expected"), result->expected);
  add_printed(pair, _("Your output"), result->output);
  gtk_box_append(GTK_BOX(report), pair);
}

static void
add_mistake(GtkWidget *report, const PgMistake *mistake)
{
  GtkWidget *card = column_new("warning-card");
  /* Translators: %s is the title of a known mistake. */
  g_autofree char *title = g_strdup_printf(_("Behaves like: %s"), _(mistake->title));
  g_autofree char *action = g_strconcat("win.show-check-mistake::", mistake->name, NULL);
  GtkWidget *button = gtk_button_new_with_label(_("Show Its Steps"));

  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
  add_text(card, title, "heading");
  add_text(card, _(mistake->advice), NULL);
  add_button(card, button, action);
  gtk_box_append(GTK_BOX(report), card);
}

static void
add_input(GtkWidget *report, const PgCheckResult *result)
{
  GtkWidget *row =
      add_printed(report,
                  result->smallest ? _("Smallest failing input")
                                   : _("Smallest failing input found in the time allowed"),
                  result->input);

  add_button(row, icon_button_new("view-grid-symbolic", _("Show the Board")),
             "win.show-counterexample");
  add_button(row, icon_button_new("edit-copy-symbolic", _("Copy as Judge Input")),
             "win.copy-counterexample");
}

static void
add_failure(GtkWidget *report, const PgCheckResult *result)
{
  /* If the program did not finish, the cause comes before the output, since it matters more. */
  gboolean finished =
      result->verdict == PG_VERDICT_WRONG_ANSWER || result->verdict == PG_VERDICT_WRONG_FORMAT;

  if (finished)
    add_outputs(report, result);
  for (guint i = 0; result->hints != NULL && i < result->hints->len; i++)
    add_text(report, result->hints->pdata[i], NULL);
  if (result->errors != NULL && *result->errors != '\0')
    add_printed(report, _("Standard error"), result->errors);
  if (!finished)
    add_outputs(report, result);
  for (guint i = 0; result->behaves_like != NULL && i < result->behaves_like->len; i++)
    add_mistake(report, result->behaves_like->pdata[i]);
  add_input(report, result);
}

static void
add_pass(GtkWidget *report, guint inputs)
{
  g_autofree char *text =
      g_strdup_printf(ngettext("The program was right on %s input.",
                               "The program was right on all %s inputs.", inputs),
                      pg_numeral(inputs).text);

  add_text(report, text, NULL);
}

static GtkWidget *
report_new(const char *verdict, const char *css_class)
{
  GtkWidget *report = column_new("check-report");

  gtk_widget_add_css_class(add_text(report, verdict, "title-3"), css_class);
  return report;
}

GtkWidget *
pg_check_report_new(const PgCheckResult *result)
{
  gboolean accepted = result->verdict == PG_VERDICT_ACCEPTED;
  GtkWidget *report = report_new(pg_verdict_title(result->verdict), accepted ? "success" : "error");

  if (accepted)
    add_pass(report, result->inputs_tried);
  else if (result->input != NULL)
    add_failure(report, result);
  else
    add_printed(report, _("The compiler’s messages"), result->errors);
  return report;
}

GtkWidget *
pg_check_report_new_for_error(const char *message)
{
  GtkWidget *report = report_new(_("Could not run the program"), "error");
  g_autofree char *shown = shorten(message);

  gtk_label_set_selectable(GTK_LABEL(add_text(report, shown, NULL)), TRUE);
  return report;
}
