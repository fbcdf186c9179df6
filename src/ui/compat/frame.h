/* Holds the content of a window or a panel, and asks it only how high it is for a width.
 *
 * GtkWindow also asks how wide its content is for its least height. A box answers by a search that
 * measures every child many times, and that logs a critical if a wrapping label has only just been
 * shown. The answer would also force the window wide enough for such a label not to wrap.
 * The critical was met on GTK 4.8 and could not be provoked at will, so the class has no gate. */
#pragma once

#include <adwaita.h>

#define PG_TYPE_FRAME (pg_frame_get_type())
G_DECLARE_FINAL_TYPE(PgFrame, pg_frame, PG, FRAME, AdwBin)
