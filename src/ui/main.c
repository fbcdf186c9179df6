#include "base/words.h"
#include "ui/application.h"
#include "ui/messages.h"

int
main(int argc, char **argv)
{
  g_autoptr(PgApplication) application = NULL;

  pg_words_init();
  pg_escape_messages();
  application = pg_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
