#include "ui/lazy-menu.h"

#define MODEL_KEY "lazy-menu"

static void
make_popover(GtkMenuButton *button, gpointer user_data)
{
  if (gtk_menu_button_get_popover(button) != NULL)
    return;
  gtk_menu_button_set_menu_model(button, g_object_get_data(G_OBJECT(button), MODEL_KEY));
}

void
pg_lazy_menu_set(GtkMenuButton *button, GMenuModel *model)
{
  g_object_set_data_full(G_OBJECT(button), MODEL_KEY, g_object_ref(model), g_object_unref);
  gtk_menu_button_set_create_popup_func(button, make_popover, NULL, NULL);
}
