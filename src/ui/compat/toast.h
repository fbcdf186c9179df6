#pragma once

#include <adwaita.h>

/* Dismisses `toast` at once, or else soon unless it has been given another title by then. */
void pg_compat_dismiss_toast(AdwToast *toast);
