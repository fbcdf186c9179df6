/* What GLib and GTK print about the window may quote a file's name, a title or an option. */
#pragma once

/* From now on, control characters in such messages are spelled out. Call it once, in main(). */
void pg_escape_messages(void);
