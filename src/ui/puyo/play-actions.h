/* The actions that steer a pair, keep the moves played, and replay those that a puzzle carries. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_PLAY_ACTIONS (pg_play_actions_get_type())
G_DECLARE_FINAL_TYPE(PgPlayActions, pg_play_actions, PG, PLAY_ACTIONS, PgComponent)
