/* The optional conformance cases that are a JSON array of objects. */
#pragma once

#include <json-glib/json-glib.h>

/* Never empty. Without the file, marks the test as skipped and returns NULL. */
JsonArray *test_load_cases(const char *name);
/* Calls `check` on each case, or marks the test as skipped. */
void test_each_case(const char *name, void (*check)(JsonObject *expected));

/* The strings of an array member joined by "/", as test_rows() gives them. */
char *test_case_rows(JsonObject *object, const char *member);
