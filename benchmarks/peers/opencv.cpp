#include "opencv.h"

#include <opencv2/imgproc.hpp>

unsigned
opencv_count_clicks(const unsigned char *cells, int width, int height, int algorithm)
{
  static const int algorithms[OPENCV_N_ALGORITHMS] = {cv::CCL_SAUF, cv::CCL_BBDT,
                                                      cv::CCL_SPAGHETTI};
  // Kept between calls, so that allocation is not measured.
  static cv::Mat near_mine, zeros, labels, opened;
  const cv::Mat mines(height, width, CV_8U, const_cast<unsigned char *>(cells));

  if (cv::getNumThreads() > 1)
    cv::setNumThreads(0);
  cv::dilate(mines, near_mine, cv::Mat());
  cv::compare(near_mine, 0, zeros, cv::CMP_EQ);
  int openings = cv::connectedComponents(zeros, labels, 8, CV_32S, algorithms[algorithm]) - 1;
  cv::dilate(zeros, opened, cv::Mat());
  return openings + width * height - cv::countNonZero(opened) - cv::countNonZero(mines);
}
