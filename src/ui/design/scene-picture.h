/* A small board, painted to fit the width that it is given. Empty rows at the top are left out,
 * unless there is height to spare. */
#pragma once

#include "model/scene.h"

#include <gtk/gtk.h>

#define PG_TYPE_SCENE_PICTURE (pg_scene_picture_get_type())
G_DECLARE_FINAL_TYPE(PgScenePicture, pg_scene_picture, PG, SCENE_PICTURE, GtkWidget)

GtkWidget *pg_scene_picture_new(const PgScene *scene);
