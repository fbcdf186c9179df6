/* 3BV as a student writes it: count the mines around each cell, search from each zero, and count
 * what is still closed. */
#pragma once

/* `cells` holds the rows one after another, 1 for a mine. The sides are at most 4,096. */
unsigned bfs_count_clicks(const unsigned char *cells, int width, int height);
