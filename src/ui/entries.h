/* Mends two faults of GTK's entries and spin buttons, for all of them at once. */
#pragma once

/* From now on, a click on the padding of one gives it the focus, and a spin button takes no more
 * digits than a number has. Call this once, at the start. */
void pg_entries_mend_all(void);
