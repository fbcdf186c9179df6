/* 3BV by image processing, on one thread: dilate the mines, label the zeros, dilate the zeros. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

enum {
  OPENCV_N_ALGORITHMS = 3
};

/* `cells` is as for bfs_count_clicks(). `algorithm` is the number of a way to label. */
unsigned opencv_count_clicks(const unsigned char *cells, int width, int height, int algorithm);

#ifdef __cplusplus
}
#endif
