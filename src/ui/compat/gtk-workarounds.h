/* Works around faults of GTK's own widgets. Many of those widgets are private parts of others, so
 * the workarounds use emission hooks, which see a signal on every widget of the process. */
#pragma once

/* Call it once, at startup. */
void pg_install_gtk_workarounds(void);
