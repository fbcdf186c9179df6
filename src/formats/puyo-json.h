/* Puyo rules, entries of the list of pairs and goals as JSON objects, spelled alike in files and in
 * the output of commands. */
#pragma once

#include "base/json/json.h"
#include "kinds/puyo/puyo.h"

/* These append the members that they do not know to `unknown`. */
gboolean pg_puyo_json_read_rules(PgJson object, int height, PgPuyoRules *rules, GString *unknown,
                                 GError **error);
gboolean pg_puyo_json_read_turn(PgJson object, PgPuyoTurn *turn, GString *unknown, GError **error);
gboolean pg_puyo_json_read_goal(PgJson object, PgPuyoGoal *goal, GString *unknown, GError **error);

/* These write the members without the braces, so that the caller can add more. */
void pg_puyo_json_append_rules(GString *json, PgPuyoRules rules);
void pg_puyo_json_append_turn(GString *json, const PgPuyoTurn *turn);
void pg_puyo_json_append_goal(GString *json, const PgPuyoGoal *goal);
/* The whole list, on one line. */
void pg_puyo_json_append_turns(GString *json, const PgPuyoSetup *setup);

/* A placed move in players' notation, such as "3N" or "34". Only two characters are read. */
gboolean pg_puyo_move_parse(const char *text, PgPuyoMove *move);
void pg_puyo_move_append(GString *text, PgPuyoMove move);
