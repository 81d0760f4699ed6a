#include "census.hpp"
#include "gif_frame.hpp"
#include "jobs.hpp"
#include "sink.hpp"
#include "text.hpp"

#include <utility>

namespace emberfin {
namespace {

constexpr int ticks_per_second = 100;
constexpr int census_pictures = 24;

/// A GIF's pixel is there or not, so faint ones are thinned out. The pattern is fixed, and so does not flicker.
bool is_shown(int alpha, int x, int y) {
    static constexpr std::array<std::array<int, 4>, 4> bayer = {
        {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};
    return alpha > 16 * bayer[y & 3][x & 3] + 8;
}

Palette clear_or_opaque(Palette palette) {
    for (Color& color : palette) color = color.alpha() == 0 ? clear : rgb(color.argb);
    return palette;
}

/// For each entry, the first that has its colour.
std::array<std::uint8_t, 256> first_entries(const Palette& palette) {
    std::array<std::uint8_t, 256> table{};
    for (std::size_t i = 0; i < table.size(); ++i)
        table[i] = static_cast<std::uint8_t>(std::find(palette.begin(), palette.end(), palette[i]) - palette.begin());
    return table;
}

/// An entry that no visible pixel needs: one that is clear, repeats another or, failing that, is not in the picture.
std::optional<std::uint8_t> spare_entry(const Picture& picture, const Palette& palette,
                                        const std::array<std::uint8_t, 256>& first) {
    for (std::size_t i = 0; i < first.size(); ++i)
        if (palette[i].alpha() == 0 || first[i] != i) return i;
    std::array<bool, 256> used{};
    for (const std::uint8_t index : picture.indices) used[index] = true;
    for (std::size_t i = used.size(); i-- > 0;)
        if (!used[i]) return i;
    return std::nullopt;
}

class Gif final : public Sink {
public:
    explicit Gif(const Film& film) : film_(film), draft_(to_path(film.name), film.inputs), stream_(draft_.open()) {}

    void add(const Picture& picture) override {
        auto now = frame_.picture ? std::make_shared<GifPicture>(*frame_.picture)
                                  : std::make_shared<GifPicture>(GifPicture{film_.size, {}, Bytes(film_.size.area())});
        now->changed = {};
        for (const Rect area : picture.changed) now->changed = enclose(now->changed, area);
        if (picture.palette)
            take_indices(picture, *picture.palette, *now);
        else
            take_colors(picture, *now);

        if (added_ == 0) frame_.global_palette = now->palette;
        frame_.before = std::exchange(frame_.picture, now);
        frame_.delay = static_cast<int>(film_.ticks_of(added_, ticks_per_second));
        frame_.last = ++added_ == film_.frames;
        jobs_.add(4 * film_.size.area(), [this, frame = frame_]() -> Jobs::Delivery {
            return [this, bytes = encode(frame)] { stream_.write(bytes); };
        });
    }

    void finish() override {
        jobs_.finish();
        stream_.close();
    }

    std::uintmax_t publish() override { return draft_.publish(); }

private:
    static void take_indices(const Picture& picture, const Palette& palette, GifPicture& to) {
        to.palette = clear_or_opaque(palette);
        const auto first = first_entries(to.palette);
        const auto key = spare_entry(picture, to.palette, first);
        const bool thinned = picture.has_alpha && key;
        const Rect area = thinned && key != to.key ? whole(to.size) : to.changed;
        to.key = key;
        for (int y = area.y; y < area.bottom(); ++y) {
            const std::uint8_t* from = &picture.indices[picture.offset(0, y)];
            std::uint8_t* row = &to.indices[picture.offset(0, y)];
            if (thinned)
                for (int x = area.x; x < area.right(); ++x)
                    row[x] = is_shown(palette[from[x]].alpha(), x, y) ? first[from[x]] : *key;
            else
                for (int x = area.x; x < area.right(); ++x) row[x] = first[from[x]];
        }
    }

    void take_colors(const Picture& picture, GifPicture& to) {
        Quantizer& colors = quantizer();
        to.palette = colors.palette();
        to.key = 0;
        const bool thinned = picture.has_alpha;
        for (const Rect area : picture.changed)
            for (int y = area.y; y < area.bottom(); ++y) {
                const std::uint32_t* from = &picture.colors[picture.offset(0, y)];
                std::uint8_t* row = &to.indices[picture.offset(0, y)];
                for (int x = area.x; x < area.right(); ++x)
                    row[x] = !thinned || is_shown(Color{from[x]}.alpha(), x, y) ? colors.entry_for(from[x]) : 0;
            }
    }

    /// Made at the first true-colour picture, since it takes a look at the whole film.
    Quantizer& quantizer() {
        if (!quantizer_) {
            ColorCensus census;
            film_.preview(census_pictures, [&](const Picture& picture) {
                census.add(picture);
                return true;
            });
            quantizer_ = std::make_unique<Quantizer>(census.counts());
        }
        return *quantizer_;
    }

    const Film& film_;
    Draft draft_;
    ByteStream stream_;
    Jobs jobs_;
    std::unique_ptr<Quantizer> quantizer_;
    GifFrame frame_ = {.transparent = film_.transparent};
    std::int64_t added_ = 0;
};

}  // namespace

std::unique_ptr<Sink> open_gif(const Film& film) {
    return std::make_unique<Gif>(film);
}

}  // namespace emberfin
