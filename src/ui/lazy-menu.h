/* A menu button makes all the widgets of its menu as soon as it has a model, which slows the
 * window's start. This function keeps the model aside until the menu is first opened. */
#pragma once

#include <gtk/gtk.h>

void pg_lazy_menu_set(GtkMenuButton *button, GMenuModel *model);
