/* An open popover takes all the input of its window and that window's dialogs. If it is removed
 * with its parent, GTK 4.8 never gives the input back. */
#pragma once

/* From now on, every popover closes when its parent leaves the screen. */
void pg_popovers_follow_parents(void);
