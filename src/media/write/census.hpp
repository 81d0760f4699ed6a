#pragma once

#include "picture.hpp"
#include "quantizer.hpp"

namespace emberfin {

/// How often each opaque colour occurs in some pictures.
class ColorCensus {
public:
    void add(const Picture& picture);
    [[nodiscard]] const ColorCounts& counts() const { return counts_; }

private:
    ColorCounts counts_;
};

}  // namespace emberfin
