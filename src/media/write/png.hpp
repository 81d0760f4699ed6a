#pragma once

#include "files.hpp"
#include "jobs.hpp"
#include "picture.hpp"

#include <memory>

namespace emberfin {

/// Writes one PNG file from the top down, compressing bands of it at the same time.
class PngWriter {
public:
    /// The file takes its width, palette and alpha from `format`. `jobs` must outlive the writer.
    PngWriter(ByteStream stream, const Picture& format, int height, Jobs& jobs);

    /// The next rows. The file is closed when `jobs` delivers the last of them, which may be after the writer is gone.
    void add(Picture rows);

private:
    struct File;
    std::shared_ptr<File> file_;
    Jobs& jobs_;
    int rows_left_;
};

}  // namespace emberfin
