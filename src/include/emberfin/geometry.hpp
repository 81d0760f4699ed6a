#pragma once

#include <algorithm>
#include <cstddef>

namespace emberfin {

// All coordinates are pixels, with the origin at the top left and y down.

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr std::size_t area() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }

    friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }

    friend constexpr bool operator==(Rect, Rect) = default;
};

struct PointF {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(PointF, PointF) = default;
};

struct RectF {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    friend constexpr bool operator==(RectF, RectF) = default;
};

/// The rectangle of that size at the origin.
constexpr Rect whole(Size size) {
    return {0, 0, size.width, size.height};
}

/// The smallest rectangle that holds both. An empty rectangle adds nothing.
constexpr Rect enclose(Rect a, Rect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

}  // namespace emberfin
