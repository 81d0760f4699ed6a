#pragma once

#include "raster.hpp"

#include <optional>

namespace emberfin {

/// The flat background behind a picture's subject.
struct Backdrop {
    Color color = black;
    /// How far, by `color_distance`, noise takes its pixels from `color`. Zero in a clean drawing.
    int tolerance = 0;
    /// A colour such as pure green or magenta, which artists keep out of the subject, so that it is background even
    /// where the subject encloses it.
    bool is_key_color = false;
};

/// Goes by the picture's border. Empty if that is not mostly of one colour.
std::optional<Backdrop> find_backdrop(const Raster& raster);

/// The value of `measure` that `percent` of the items stay within. There must be at least one.
template <class Item, class Measure> int percentile(const std::vector<Item>& items, int percent, Measure measure) {
    std::vector<int> values(items.size());
    std::transform(items.begin(), items.end(), values.begin(), measure);
    const auto nth = values.begin() + static_cast<std::ptrdiff_t>(std::uint64_t{values.size()} * percent / 100);
    std::nth_element(values.begin(), nth, values.end());
    return *nth;
}

}  // namespace emberfin
