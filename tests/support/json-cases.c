#include "support/json-cases.h"

#include "support/support.h"

JsonArray *
test_load_cases(const char *name)
{
  g_autofree char *path = test_case_path(name);
  g_autoptr(JsonParser) parser = json_parser_new();

  if (path == NULL)
    return NULL;
  g_assert_true(json_parser_load_from_file(parser, path, NULL));

  JsonArray *cases = json_node_dup_array(json_parser_get_root(parser));

  g_assert_cmpuint(json_array_get_length(cases), >, 0);
  return cases;
}

void
test_each_case(const char *name, void (*check)(JsonObject *expected))
{
  g_autoptr(JsonArray) cases = test_load_cases(name);

  for (guint i = 0; cases != NULL && i < json_array_get_length(cases); i++)
    check(json_array_get_object_element(cases, i));
}

char *
test_case_rows(JsonObject *object, const char *member)
{
  JsonArray *rows = json_object_get_array_member(object, member);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < json_array_get_length(rows); i++)
    g_string_append_printf(text, "%s%s", i > 0 ? "/" : "", json_array_get_string_element(rows, i));
  return g_string_free(text, FALSE);
}
