#include "viewport.hpp"

#include <algorithm>
#include <cstdint>

namespace emberfin {
namespace {

int rounded_share(int length, int numerator, int denominator) {
    const std::int64_t share = (std::int64_t{length} * numerator + denominator / 2) / denominator;
    return static_cast<int>(std::max<std::int64_t>(share, 1));
}

Size shown_size(Size canvas, Size target, Scaling scaling) {
    if (scaling == Scaling::stretch) return target;
    const int factor = std::min(target.width / canvas.width, target.height / canvas.height);
    if (scaling == Scaling::integer && factor >= 1) return {canvas.width * factor, canvas.height * factor};
    return {std::min(target.width, rounded_share(canvas.width, target.height, canvas.height)),
            std::min(target.height, rounded_share(canvas.height, target.width, canvas.width))};
}

}  // namespace

Rect viewport_for(Size canvas, Size target, Scaling scaling) {
    const Size shown = shown_size(canvas, target, scaling);
    return {(target.width - shown.width) / 2, (target.height - shown.height) / 2, shown.width, shown.height};
}

}  // namespace emberfin
