#include "base/json/writer.h"
#include "formats/reading.h"

#include <json-glib/json-glib.h>

static PgJson
parse(const char *text)
{
  g_autoptr(GError) error = NULL;
  PgJson root;

  pg_json_parse(text, strlen(text), &root, NULL, &error);
  g_assert_no_error(error);
  return root;
}

static void
test_not_json(void)
{
  static const char *const texts[] = {
      "",           " ",        "[1] [2]",     "['a']",      "[1,]",           "[,1]",
      "[1 2]",      "[01]",     "[1.]",        "[.5]",       "[+1]",           "[1e]",
      "[-]",        "[0x10]",   "[NaN]",       "[tru]",      "[nullx]",        "[1}",
      "{\"a\":1,}", "{\"a\"}",  "{a:1}",       "{\"a\":}",   "{1:2}",          "[/**/1]",
      "[\"\\x\"]",  "[\"\t\"]", "[\"\\u12\"]", "[\"\xFF\"]", "[\"\xC0\x80\"]", "[\"\xED\xA0\x80\"]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GError) error = NULL;
    PgJson root;

    g_test_message("case %zu", i);
    g_assert_false(pg_json_parse(texts[i], strlen(texts[i]), &root, NULL, &error));
    g_assert_error(error, PG_ERROR, PG_ERROR_INVALID);
    g_assert_cmpuint(pg_error_get_line(error), ==, 1);
  }
}

static void
test_walk(void)
{
  PgJson list = parse(" [ -1.5E+3 ,\n\"a\\\\\",\"]\\\"\" , { \"k\" : [ ] }\n, null,true ] ");
  g_autoptr(GString) seen = g_string_new(NULL);

  for (PgJson value = {0}; pg_json_next(list, &value);) {
    g_string_append_printf(seen, " %u:", pg_json_line(value));
    pg_json_append_value(seen, value);
  }
  g_assert_cmpstr(seen->str, ==, " 1:-1.5E+3 2:\"a\\\\\" 2:\"]\\\"\" 2:{\"k\":[]} 3:null 3:true");
}

static void
test_escapes(void)
{
  static const char *const impossible[] = {"\"\\u0000\"", "\"\\ud83d\"", "\"\\udca3\\ud83d\"",
                                           "\"\\ud83d\\u0041\""};
  g_autoptr(GString) text = g_string_new(NULL);

  g_assert_true(pg_json_decode(parse("\"\\u00e9\\ud83d\\uDCA3\\/\\b\\f\\r\""), text));
  g_assert_cmpstr(text->str, ==, "é💣/\b\f\r");
  g_assert_true(pg_json_is(parse("\"r\\u006fws\""), "rows"));
  g_assert_false(pg_json_is(parse("\"rows\\u0000\""), "rows"));
  g_assert_false(pg_json_is(parse("\"row\""), "rows"));
  for (gsize i = 0; i < G_N_ELEMENTS(impossible); i++)
    g_assert_false(pg_json_decode(parse(impossible[i]), text));
}

static void
test_another_parser_agrees(void)
{
  g_autoptr(GString) text = g_string_new("é💣");
  g_autoptr(GString) json = g_string_new(NULL);

  for (int c = 1; c < 0x7F; c++)
    g_string_append_c(text, c);
  pg_json_write_string(&(PgJsonWriter){json}, NULL, text->str);

  g_autoptr(JsonNode) node = json_from_string(json->str, NULL);
  g_assert_cmpstr(json_node_get_string(node), ==, text->str);
}

static char *
write_sample(PgJsonStyle style)
{
  GString *text = g_string_new(NULL);
  PgJsonWriter json = {text, style};

  pg_json_begin_lines(&json, NULL, PG_JSON_OBJECT);
  pg_json_write_integer(&json, "a", G_MININT64);
  pg_json_begin(&json, "b", PG_JSON_ARRAY);
  pg_json_write_boolean(&json, NULL, TRUE);
  pg_json_write_string(&json, NULL, NULL);
  pg_json_end(&json);
  pg_json_copy_member(&json, parse("\"c\""), parse("[1.50, { }]"));
  pg_json_copy_items(&json, "", 0);
  pg_json_begin_lines(&json, "d", PG_JSON_ARRAY);
  pg_json_copy_items(&json, "1,2", 3);
  pg_json_finish(&json);
  g_assert_cmpint(json.n_values, ==, 11);
  return g_strdelimit(g_string_free(text, FALSE), "\"", '\'');
}

static void
test_styles(void)
{
  g_autofree char *one_line = write_sample(PG_JSON_ONE_LINE);
  g_autofree char *compact = write_sample(PG_JSON_COMPACT);
  g_autofree char *indented = write_sample(PG_JSON_INDENTED);

  g_assert_cmpstr(one_line, ==,
                  "{'a': -9223372036854775808, 'b': [true, null], 'c': [1.50,{}], 'd': [1,2]}\n");
  g_assert_cmpstr(compact, ==,
                  "{'a':-9223372036854775808,'b':[true,null],'c':[1.50,{}],'d':[1,2]}\n");
  g_assert_cmpstr(indented, ==,
                  "{\n\t'a': -9223372036854775808,\n\t'b': [true, null],\n\t'c': [1.50,{}],\n"
                  "\t'd': [\n\t\t1,2\n\t]\n}\n");
}

static void
test_streaming(void)
{
  g_autoptr(GString) text = g_string_new(NULL);
  PgJsonWriter json = {text};

  pg_json_begin(&json, NULL, PG_JSON_ARRAY);
  pg_json_write_integer(&json, NULL, 1);
  g_string_truncate(text, 0);
  pg_json_write_string(&json, NULL, "\xFF");
  pg_json_finish(&json);
  g_assert_cmpstr(text->str, ==, ", \"\uFFFD\"]\n");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/json/not-json", test_not_json);
  g_test_add_func("/json/walk", test_walk);
  g_test_add_func("/json/escapes", test_escapes);
  g_test_add_func("/json/another-parser-agrees", test_another_parser_agrees);
  g_test_add_func("/json/styles", test_styles);
  g_test_add_func("/json/streaming", test_streaming);
  return g_test_run();
}
