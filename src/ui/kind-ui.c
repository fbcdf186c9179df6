#include "ui/kind-ui.h"

#include "kinds/mines/mines.h"
#include "kinds/position/position.h"
#include "kinds/puyo/puyo.h"
#include "ui/design/overlay-chooser.h"
#include "ui/mines/checks-section.h"
#include "ui/mines/generator-form.h"
#include "ui/mines/heat-section.h"
#include "ui/position/generator-form.h"
#include "ui/position/review-section.h"
#include "ui/position/total-section.h"
#include "ui/puyo/extend/extend-section.h"
#include "ui/puyo/generator-form.h"
#include "ui/puyo/pairs-section.h"
#include "ui/puyo/play-panel.h"
#include "ui/puyo/rules-form.h"
#include "ui/puyo/score-section.h"
#include "ui/puyo/solutions-section.h"

static const PgSectionFactory mines_sections[] = {
    pg_checks_section_new,
    pg_heat_section_new,
    NULL,
};

static const PgSectionFactory position_sections[] = {
    pg_total_section_new,
    pg_review_section_new,
    pg_overlay_chooser_new,
    NULL,
};

static const PgSectionFactory puyo_sections[] = {
    pg_extend_section_new,    pg_pairs_section_new, pg_overlay_chooser_new,
    pg_solutions_section_new, pg_score_section_new, NULL,
};

const PgKindUi *
pg_kind_ui(const PgKind *kind)
{
  static const PgSectionFactory plain_sections[] = {pg_overlay_chooser_new, NULL};
  static const PgKindUi plain = {.sections = plain_sections};
  static const PgKindUi rows[] = {
      {&pg_mines_kind, mines_sections, pg_mines_generator_form_get_type},
      {&pg_puyo_kind, puyo_sections, pg_puyo_generator_form_get_type, pg_puyo_rules_form_get_type,
       pg_play_panel_new},
      {&pg_position_kind, position_sections, pg_position_generator_form_get_type},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    if (rows[i].kind == kind)
      return &rows[i];
  }
  return &plain;
}
