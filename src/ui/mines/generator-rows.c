/* The Generate dialog's rows for Minesweeper: size, mines, a range of clicks, and no guessing. */
#include "base/words.h"
#include "kinds/mines/generator.h"
#include "ui/kind-ui.h"

#include <glib/gi18n.h>

enum {
  MAX_CELLS = PG_MINES_MAX_SIDE * PG_MINES_MAX_SIDE,
};

typedef struct {
  int width, height, mines;
  int min_clicks, max_clicks; /* Many boards of the level are in this range. */
} Level;

/* These are in the order of the choices of `size`, whose last choice is a custom size. */
static const Level levels[] = {{9, 9, 10, 10, 20}, {16, 16, 40, 50, 80}, {30, 16, 99, 150, 200}};

typedef struct {
  AdwComboRow *size;
  PgNumberRow *width, *height, *mines, *min_clicks, *max_clicks;
  GtkSwitch *no_guess, *has_range;
  int seen_width, seen_height; /* The board's size when the dialog last opened. */
} Rows;

/* A custom level is as dense as the intermediate one, which takes about a click for four cells. */
static Level
make_custom_level(int width, int height)
{
  int cells = width * height;

  return (Level){width, height, cells / 6, cells / 5, cells / 3 + 1};
}

static void
set_level(Rows *rows, Level level)
{
  pg_number_row_set_value(rows->width, level.width);
  pg_number_row_set_value(rows->height, level.height);
  pg_number_row_set_value(rows->mines, level.mines);
  pg_number_row_set_value(rows->min_clicks, level.min_clicks);
  pg_number_row_set_value(rows->max_clicks, level.max_clicks);
}

static void
on_size_chosen(Rows *rows)
{
  guint choice = adw_combo_row_get_selected(rows->size);
  gboolean is_custom = choice >= G_N_ELEMENTS(levels);

  gtk_widget_set_visible(GTK_WIDGET(rows->width), is_custom);
  gtk_widget_set_visible(GTK_WIDGET(rows->height), is_custom);
  if (!is_custom)
    set_level(rows, levels[choice]);
}

static void
build_rows(PgGeneratorForm *form, gpointer data)
{
  const char *const sizes[] = {_("Beginner (9 × 9)"), _("Intermediate (16 × 16)"),
                               _("Expert (30 × 16)"), _("Custom"), NULL};
  Rows *rows = data;

  rows->size = pg_generator_form_add_choice(form, _("Size"), sizes, 0);
  rows->width = pg_generator_form_add_number(form, _("Columns"), 1, 1, PG_MINES_MAX_SIDE);
  rows->height = pg_generator_form_add_number(form, _("Rows"), 1, 1, PG_MINES_MAX_SIDE);
  rows->mines = pg_generator_form_add_number(form, _("Mines"), 0, 0, MAX_CELLS);
  rows->no_guess = pg_generator_form_add_switch(form, _("No Guessing"));
  rows->has_range = pg_generator_form_add_switch(form, _("Limit the Clicks (3BV)"));
  rows->min_clicks = pg_generator_form_add_number(form, _("At Least"), 0, 0, MAX_CELLS);
  rows->max_clicks = pg_generator_form_add_number(form, _("At Most"), 0, 0, MAX_CELLS);
  g_object_bind_property(rows->has_range, "active", rows->min_clicks, "visible",
                         G_BINDING_SYNC_CREATE);
  g_object_bind_property(rows->has_range, "active", rows->max_clicks, "visible",
                         G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped(rows->size, "notify::selected", G_CALLBACK(on_size_chosen), rows);
  on_size_chosen(rows);
}

static void
read_rows(gconstpointer data, gpointer options)
{
  const Rows *rows = data;
  gboolean has_range = gtk_switch_get_active(rows->has_range);

  *(PgMinesGeneratorOptions *)options = (PgMinesGeneratorOptions){
      .width = pg_number_row_get_value(rows->width),
      .height = pg_number_row_get_value(rows->height),
      .mines = pg_number_row_get_value(rows->mines),
      .min_clicks = has_range ? pg_number_row_get_value(rows->min_clicks) : 0,
      .max_clicks = has_range ? (guint)pg_number_row_get_value(rows->max_clicks) : G_MAXUINT,
      .no_guess = gtk_switch_get_active(rows->no_guess),
  };
}

/* The rows keep their values, unless the board in view has a new size that they do not have. */
static void
follow(gpointer data, const PgPuzzle *puzzle)
{
  Rows *rows = data;
  int width = puzzle->grid->width, height = puzzle->grid->height;
  gboolean seen = width == rows->seen_width && height == rows->seen_height;
  guint choice = 0;

  rows->seen_width = width;
  rows->seen_height = height;
  if (seen || (width == pg_number_row_get_value(rows->width) &&
               height == pg_number_row_get_value(rows->height)))
    return;
  while (choice < G_N_ELEMENTS(levels) &&
         (levels[choice].width != width || levels[choice].height != height))
    choice++;
  set_level(rows,
            choice < G_N_ELEMENTS(levels) ? levels[choice] : make_custom_level(width, height));
  adw_combo_row_set_selected(rows->size, choice);
}

static char *
summarize(gconstpointer data)
{
  const PgMinesGeneratorOptions *options = data;
  GString *text = g_string_new(NULL);

  if (options->max_clicks == G_MAXUINT)
    g_string_append(text, _("Each board takes any number of clicks."));
  else if (options->min_clicks == options->max_clicks)
    g_string_printf(text,
                    ngettext("Each board takes exactly %s click.",
                             "Each board takes exactly %s clicks.", options->max_clicks),
                    pg_numeral(options->max_clicks).text);
  else
    g_string_printf(text,
                    ngettext("Each board takes from %s to %s click.",
                             "Each board takes from %s to %s clicks.", options->max_clicks),
                    pg_numeral(options->min_clicks).text, pg_numeral(options->max_clicks).text);
  g_string_append_printf(text, "\n%s",
                         options->no_guess ? _("Logic alone clears it from its start.")
                                           : _("It may need a guess."));
  return g_string_free(text, FALSE);
}

const PgGeneratorRows pg_mines_generator_rows = {
    &pg_mines_generator, sizeof(Rows), build_rows, read_rows, summarize, follow,
};
