#include "ui/mines/generator-form.h"

#include "base/words.h"
#include "kinds/mines/generator.h"
#include "ui/resource-path.h"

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

struct _PgMinesGeneratorForm {
  PgGeneratorForm parent_instance;

  AdwComboRow *size;
  PgNumberRow *width, *height, *mines, *min_clicks, *max_clicks;
  GtkSwitch *no_guess, *has_range;

  int seen_width, seen_height; /* The board's size when the dialog last opened. */
};

G_DEFINE_FINAL_TYPE(PgMinesGeneratorForm, pg_mines_generator_form, PG_TYPE_GENERATOR_FORM)

/* A custom level is as dense as the intermediate one, which takes about a click for four cells. */
static Level
make_custom_level(int width, int height)
{
  int cells = width * height;

  return (Level){width, height, cells / 6, cells / 5, cells / 3 + 1};
}

static void
set_level(PgMinesGeneratorForm *self, Level level)
{
  pg_number_row_set_value(self->width, level.width);
  pg_number_row_set_value(self->height, level.height);
  pg_number_row_set_value(self->mines, level.mines);
  pg_number_row_set_value(self->min_clicks, level.min_clicks);
  pg_number_row_set_value(self->max_clicks, level.max_clicks);
}

static gboolean
is_custom(PgMinesGeneratorForm *self, guint choice)
{
  return choice >= G_N_ELEMENTS(levels);
}

static void
on_size_chosen(PgMinesGeneratorForm *self)
{
  guint choice = adw_combo_row_get_selected(self->size);

  if (!is_custom(self, choice))
    set_level(self, levels[choice]);
}

static void
read_rows(PgGeneratorForm *form, gpointer options)
{
  PgMinesGeneratorForm *self = PG_MINES_GENERATOR_FORM(form);
  gboolean has_range = gtk_switch_get_active(self->has_range);

  *(PgMinesGeneratorOptions *)options = (PgMinesGeneratorOptions){
      .width = pg_number_row_get_value(self->width),
      .height = pg_number_row_get_value(self->height),
      .mines = pg_number_row_get_value(self->mines),
      .min_clicks = has_range ? pg_number_row_get_value(self->min_clicks) : 0,
      .max_clicks = has_range ? (guint)pg_number_row_get_value(self->max_clicks) : G_MAXUINT,
      .no_guess = gtk_switch_get_active(self->no_guess),
  };
}

/* The rows keep their values, unless the board in view has a new size that they do not have. */
static void
follow(PgGeneratorForm *form, const PgPuzzle *puzzle)
{
  PgMinesGeneratorForm *self = PG_MINES_GENERATOR_FORM(form);
  int width = puzzle->grid->width, height = puzzle->grid->height;
  gboolean seen = width == self->seen_width && height == self->seen_height;
  guint choice = 0;

  self->seen_width = width;
  self->seen_height = height;
  if (seen || (width == pg_number_row_get_value(self->width) &&
               height == pg_number_row_get_value(self->height)))
    return;
  while (choice < G_N_ELEMENTS(levels) &&
         (levels[choice].width != width || levels[choice].height != height))
    choice++;
  set_level(self,
            choice < G_N_ELEMENTS(levels) ? levels[choice] : make_custom_level(width, height));
  adw_combo_row_set_selected(self->size, choice);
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

static void
pg_mines_generator_form_class_init(PgMinesGeneratorFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  PgGeneratorFormClass *form_class = PG_GENERATOR_FORM_CLASS(class);

  form_class->generator = &pg_mines_generator;
  form_class->read = read_rows;
  form_class->summarize = summarize;
  form_class->follow = follow;

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("mines-generator-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgMinesGeneratorForm, size);
  gtk_widget_class_bind_template_child(widget_class, PgMinesGeneratorForm, width);
  gtk_widget_class_bind_template_child(widget_class, PgMinesGeneratorForm, height);
  gtk_widget_class_bind_template_child(widget_class, PgMinesGeneratorForm, mines);
  gtk_widget_class_bind_template_child(widget_class, PgMinesGeneratorForm, min_clicks);
  gtk_widget_class_bind_template_child(widget_class, PgMinesGeneratorForm, max_clicks);
  gtk_widget_class_bind_template_child(widget_class, PgMinesGeneratorForm, no_guess);
  gtk_widget_class_bind_template_child(widget_class, PgMinesGeneratorForm, has_range);
  gtk_widget_class_bind_template_callback(widget_class, is_custom);
  gtk_widget_class_bind_template_callback(widget_class, on_size_chosen);
  gtk_widget_class_bind_template_callback(widget_class, pg_generator_form_changed);
}

static void
pg_mines_generator_form_init(PgMinesGeneratorForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_number_row_configure(self->width, 1, 1, PG_MINES_MAX_SIDE);
  pg_number_row_configure(self->height, 1, 1, PG_MINES_MAX_SIDE);
  pg_number_row_configure(self->mines, 0, 0, MAX_CELLS);
  pg_number_row_configure(self->min_clicks, 0, 0, MAX_CELLS);
  pg_number_row_configure(self->max_clicks, 0, 0, MAX_CELLS);
  on_size_chosen(self);
}
