#pragma once

#include "files.hpp"
#include "jobs.hpp"
#include "picture.hpp"

#include <memory>

namespace emberfin {

/// What the compression looks for.
enum class Packing {
    /// For fire, water and single frames: after the Paeth filter, a search for more is slower and no smaller.
    runs,
    /// For the same sprites side by side.
    repeats,
    /// For point-sampled sprites, whose few colours a filter would only turn into many differences.
    colors,
};

/// Writes one PNG file from the top down, compressing bands of it at the same time.
class PngWriter {
public:
    /// The file takes its width, palette and alpha from `format`. `jobs` must outlive the writer.
    PngWriter(ByteStream stream, const Picture& format, int height, Jobs& jobs, Packing packing = Packing::runs);

    /// The next rows. The file is closed when `jobs` delivers the last of them, which may be after the writer is gone.
    void add(Picture rows);

private:
    struct File;
    std::shared_ptr<File> file_;
    Jobs& jobs_;
    Packing packing_;
    int rows_left_;
};

}  // namespace emberfin
