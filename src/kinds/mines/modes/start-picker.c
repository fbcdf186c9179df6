#include "kinds/mines/modes/start-picker.h"

#include "base/signals.h"
#include "kinds/mines/mines.h"

#include <glib/gi18n.h>

struct _PgStartPicker {
  PgMode parent_instance;

  gboolean hit_mine;
};

G_DEFINE_FINAL_TYPE(PgStartPicker, pg_start_picker, PG_TYPE_MODE)

static guint picked_signal;

static PgScene *
make_scene(PgMode *mode)
{
  return pg_mines_kind.sketch(pg_mode_get_puzzle(mode));
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  gboolean hit_mine = PG_START_PICKER(mode)->hit_mine;

  status->heading = g_strdup(_("Where does the player start?"));
  status->sentence =
      g_strdup(hit_mine ? _("That is a mine. Choose a safe cell.")
                        : _("Click a safe cell, or move there with the arrows and press Enter."));
  status->tone = hit_mine ? PG_TONE_BAD : PG_TONE_NEUTRAL;
}

static void
press(PgMode *mode, PgPoint cell, PgPress press)
{
  if (press != PG_PRESS_PRIMARY)
    return;
  if (pg_grid_get(pg_mode_get_puzzle(mode)->grid, cell.x, cell.y) == PG_MINE) {
    PG_START_PICKER(mode)->hit_mine = TRUE;
    pg_mode_changed(mode);
  } else {
    g_signal_emit(mode, picked_signal, 0, &cell);
  }
}

static void
restart(PgMode *mode)
{
  PG_START_PICKER(mode)->hit_mine = FALSE;
  pg_mode_changed(mode);
}

PgMode *
pg_start_picker_new(const PgPuzzle *puzzle)
{
  return pg_mode_new(PG_TYPE_START_PICKER, puzzle);
}

static void
pg_start_picker_class_init(PgStartPickerClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  mode_class->edits_puzzle = TRUE;
  mode_class->scene = make_scene;
  mode_class->describe = describe;
  mode_class->press = press;
  mode_class->undo = restart;
  mode_class->restart = restart;
  picked_signal = pg_signal_new_with(class, "picked", G_TYPE_POINTER);
}

static void
pg_start_picker_init(PgStartPicker *self)
{
}
