/* Looks for variants in which the author's solution is the only one, for as long as it is shown.
 * The cells that are selected on the board stay as they are. Choosing a variant is an edit. */
#pragma once

#include "ui/component.h"

/* Properties for the template: "search", "summary" and "note". */
#define PG_TYPE_VARIANTS_PANEL (pg_variants_panel_get_type())
G_DECLARE_FINAL_TYPE(PgVariantsPanel, pg_variants_panel, PG, VARIANTS_PANEL, PgComponent)
