#pragma once

#include "support/check.hpp"
#include "support/program.hpp"

#include <emberfin/image.hpp>

#define NEEDS_FFMPEG SKIP_UNLESS(emberfin::test::have_ffmpeg(), "ffmpeg is not installed")

namespace emberfin::test {

bool have_ffmpeg();

/// Every frame of a file as ffmpeg decodes it. `before_input` can choose the decoder.
std::vector<Image> decoded(const std::string& file, Size size, const Arguments& before_input = {});

/// What ffprobe prints for those entries, a line for each packet or stream.
std::string probed(const std::string& file, const std::string& entries);

}  // namespace emberfin::test
