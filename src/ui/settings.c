#include "ui/settings.h"

#include "config.h"

GSettings *
pg_get_settings(void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new(PG_APP_ID);
  return settings;
}
