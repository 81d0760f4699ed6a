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

Palette clear_or_opaque(Palette palette) {
    for (Color& color : palette) color = shows_in_gif(color) ? rgb(color.argb) : clear;
    return palette;
}

/// For each entry, the first that has its colour.
std::array<std::uint8_t, 256> first_entries(const Palette& palette) {
    std::array<std::uint8_t, 256> table{};
    for (std::size_t i = 0; i < table.size(); ++i)
        table[i] = static_cast<std::uint8_t>(std::find(palette.begin(), palette.end(), palette[i]) - palette.begin());
    return table;
}

/// An entry that no visible pixel needs: one that is clear, or repeats another, or else is not in the picture.
std::optional<std::uint8_t> spare_entry(const Picture& picture, const Palette& palette,
                                        const std::array<std::uint8_t, 256>& first) {
    if (const auto found = std::find(palette.begin(), palette.end(), clear); found != palette.end())
        return found - palette.begin();
    for (std::size_t i = 0; i < first.size(); ++i)
        if (first[i] != i) return i;
    std::array<bool, 256> used{};
    for (const std::uint8_t index : picture.indices) used[index] = true;
    for (std::size_t i = used.size(); i-- > 0;)
        if (!used[i]) return i;
    return std::nullopt;
}

/// Renews what changed. `pixels` are the picture's indices or colours.
template <class Source, class IndexOf>
void convert(const Picture& picture, const Source* pixels, GifPicture& to, IndexOf index_of) {
    to.changed = {};
    for (const Rect area : picture.changed) {
        to.changed = enclose(to.changed, area);
        for (int y = area.y; y < area.bottom(); ++y) {
            const std::size_t start = picture.offset(area.x, y);
            std::transform(pixels + start, pixels + start + area.width, to.indices.data() + start, index_of);
        }
    }
}

class Gif final : public Sink {
public:
    explicit Gif(const Film& film) : film_(film), draft_(to_path(film.name), film.inputs), stream_(draft_.open()) {}

    void add(const Picture& picture) override {
        auto now = frame_.picture ? std::make_shared<GifPicture>(*frame_.picture)
                                  : std::make_shared<GifPicture>(GifPicture{film_.size, {}, Bytes(film_.size.area())});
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
    void take_indices(const Picture& picture, const Palette& palette, GifPicture& to) {
        to.palette = clear_or_opaque(palette);
        if (to.palette != std::exchange(listed_palette_, to.palette)) first_ = first_entries(to.palette);
        to.key = spare_entry(picture, to.palette, first_);
        convert(picture, picture.indices.data(), to, [this](std::uint8_t index) { return first_[index]; });
    }

    void take_colors(const Picture& picture, GifPicture& to) {
        Quantizer& colors = quantizer();
        to.palette = colors.palette();
        to.key = 0;
        convert(picture, picture.colors.data(), to,
                [&, opaque = !picture.has_alpha](std::uint32_t argb) -> std::uint8_t {
                    return opaque || shows_in_gif(Color{argb}) ? colors.entry_for(argb) : 0;
                });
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
    Palette listed_palette_{};
    std::array<std::uint8_t, 256> first_ = first_entries(listed_palette_);
    GifFrame frame_ = {.transparent = film_.transparent};
    std::int64_t added_ = 0;
};

}  // namespace

std::unique_ptr<Sink> open_gif(const Film& film) {
    return std::make_unique<Gif>(film);
}

}  // namespace emberfin
