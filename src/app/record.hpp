#pragma once

#include "timing.hpp"
#include "viewport.hpp"

#include <emberfin/error.hpp>
#include <emberfin/scene.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace emberfin {

struct RecordOptions {
    /// As typed after `--output`.
    std::string output = {};
    bool loop = false;
    bool transparent = false;
    bool sheet = false;
    /// The size of the file's pictures (`--window`). The canvas if empty.
    std::optional<Size> size = {};
    View view = {};
    /// Every file that the run has read; none of them may be overwritten.
    std::vector<std::filesystem::path> inputs = {};
};

/// Builds the scene and draws it to a file, with no display and no clock.
RunStats record(const SceneInfo& info, Setup setup, const Timing& timing, const RecordOptions& options,
                const Warn& warn);

}  // namespace emberfin
