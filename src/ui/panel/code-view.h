/* Pseudocode with one line highlighted. The view scrolls to keep that line in sight. */
#pragma once

#include "model/trace.h"

#include <adwaita.h>

#define PG_TYPE_CODE_VIEW (pg_code_view_get_type())
G_DECLARE_FINAL_TYPE(PgCodeView, pg_code_view, PG, CODE_VIEW, AdwBin)

/* `code` is static. `lit` is an index in it, or PG_TRACE_NO_LINE. */
void pg_code_view_show(PgCodeView *self, const PgCodeLine *code, guint n_lines, int lit);
