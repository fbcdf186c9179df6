#include "ui/puyo/editing.h"

#include "base/words.h"
#include "kinds/puyo/nazo/turns.h"
#include "kinds/puyo/shaper.h"

#include <glib/gi18n.h>

const PgPuzzle *
pg_get_field(PgStudio *studio)
{
  const PgPuzzle *puzzle =
      studio != NULL ? pg_document_get_puzzle(pg_studio_get_document(studio)) : NULL;

  return puzzle != NULL && puzzle->kind == &pg_puyo_kind ? puzzle : NULL;
}

const PgPuzzle *
pg_finish_field(PgStudio *studio)
{
  pg_studio_finish_puzzle(studio);
  return pg_get_field(studio);
}

static const PgPuzzle *
if_tsu(const PgPuzzle *field)
{
  return field != NULL && pg_field_is_tsu(field) ? field : NULL;
}

const PgPuyoSetup *
pg_get_nazo_setup(PgStudio *studio)
{
  static const PgPuyoSetup empty = {0};
  const PgPuzzle *field = if_tsu(pg_get_field(studio));

  return field != NULL ? pg_puyo_get_setup(field) : &empty;
}

/* Takes over `edited`. */
static gboolean
commit(PgStudio *studio, PgPuzzle *edited)
{
  gboolean done = pg_puzzle_equal(edited, pg_get_field(studio)) ||
                  pg_document_replace(pg_studio_get_document(studio), edited);

  pg_puzzle_unref(edited);
  return done;
}

void
pg_edit_goal(PgStudio *studio, PgPuyoGoal goal)
{
  const PgPuzzle *field = if_tsu(pg_finish_field(studio));
  PgPuyoSetup setup = *pg_get_nazo_setup(studio);

  setup.goal = goal;
  if (field != NULL)
    commit(studio, pg_puyo_with_setup(field, &setup));
}

void
pg_edit_turn_order(PgStudio *studio, guint from, guint to)
{
  const PgPuzzle *field = if_tsu(pg_finish_field(studio));

  if (MAX(from, to) < pg_get_nazo_setup(studio)->n_turns)
    commit(studio, pg_nazo_move_turn(field, from, to));
}

gboolean
pg_edit_turns(PgStudio *studio, guint position, guint n_removed, const PgPuyoTurn *added)
{
  const PgPuzzle *field = if_tsu(pg_finish_field(studio));
  PgPuzzle *edited;
  g_autofree char *cause = NULL;

  if (field == NULL || position + n_removed > pg_get_nazo_setup(studio)->n_turns)
    return FALSE;
  edited = pg_nazo_splice_turns(field, position, n_removed, added);
  if (edited != NULL)
    return commit(studio, edited);
  cause = g_strdup_printf(_("This puzzle already has the limit of %s pairs"),
                          pg_numeral(PG_PUYO_MAX_TURNS).text);
  g_signal_emit_by_name(pg_studio_get_document(studio), "refused", cause);
  return FALSE;
}

void
pg_add_beside_field(PgStudio *studio, const PgPuzzle *made, const char *title)
{
  PgDocument *document = pg_studio_get_document(studio);
  const PgPuzzle *field = pg_get_field(studio);
  g_autoptr(PgPuzzle) bare = pg_puzzle_new(made->kind, made->grid, made->details);
  g_autoptr(PgPuzzle) titled = pg_puzzle_with_text(bare, PG_TEXT_TITLE, title);
  g_autoptr(PgPuzzle) credited =
      pg_puzzle_with_text(titled, PG_TEXT_AUTHOR, pg_puzzle_get_text(field, PG_TEXT_AUTHOR));
  g_autoptr(PgPuzzle) tagged =
      pg_puzzle_with_text(credited, PG_TEXT_TAGS, pg_puzzle_get_text(field, PG_TEXT_TAGS));
  const PgPuzzle *added = tagged;
  guint position;

  /* A scratch field would be dropped by the edit, so it joins the document first. */
  if (pg_document_has_scratch(document) && !pg_document_keep_scratch(document))
    return;
  position = pg_document_get_index(document) + 1;
  pg_document_splice(document, position, 0, &added, 1, position);
}
