#include "png.hpp"
#include "sink.hpp"
#include "text.hpp"

#include <emberfin/image.hpp>

#include <sstream>

namespace emberfin {
namespace {

std::int64_t divided_up(std::int64_t count, std::int64_t share) {
    return (count + share - 1) / share;
}

/// Columns and rows, for a sheet about as wide as it is high.
Size grid_for(const Film& film) {
    const Size cell = film.size;
    const Size most = {max_side / cell.width, max_side / cell.height};
    if (film.frames > static_cast<std::int64_t>(most.area()))
        throw InputError("a sheet is at most " + to_text(Size{max_side, max_side}) + " pixels, which holds " +
                         std::to_string(most.area()) + " frames of " + to_text(cell) + ", not " +
                         std::to_string(film.frames) + "; lower --size, --fps or --frames");
    const auto square = std::llround(std::sqrt(static_cast<double>(film.frames) * cell.height / cell.width));
    const std::int64_t rows =
        divided_up(film.frames, std::clamp<std::int64_t>(square, divided_up(film.frames, most.height), most.width));
    return {static_cast<int>(divided_up(film.frames, rows)), static_cast<int>(rows)};
}

std::string json_string(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string result = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') result += '\\';
        if (static_cast<unsigned char>(letter) < 0x20)
            result += {'\\', 'u', '0', '0', hex[letter / 16], hex[letter % 16]};
        else
            result += letter;
    }
    return result + '"';
}

std::string json_sides(Size size) {
    return "\"w\": " + std::to_string(size.width) + ", \"h\": " + std::to_string(size.height);
}

class Sheet final : public Sink {
public:
    explicit Sheet(const Film& film)
        : film_(film),
          grid_(grid_for(film)),
          size_{grid_.width * film.size.width, grid_.height * film.size.height},
          image_(to_path(film.name), film.inputs),
          atlas_(to_path(film.name).replace_extension(".json"), film.inputs) {}

    void add(const Picture& picture) override {
        if (!writer_) start();
        const int column = static_cast<int>(added_++ % grid_.width);
        if (column == 0) clear_strip();
        std::vector<std::uint32_t> room;
        const int width = picture.size.width;
        for (int y = 0; y < picture.size.height; ++y) {
            const std::size_t to = strip_.offset(column * width, y);
            if (palette_)
                std::copy_n(&picture.indices[picture.offset(0, y)], width, &strip_.indices[to]);
            else
                std::copy_n(picture.colors_at(0, y, width, room).begin(), width, &strip_.colors[to]);
        }
        if (column + 1 == grid_.width || added_ == film_.frames) writer_->add(std::move(strip_));
    }

    void finish() override {
        jobs_.finish();
        write_atlas();
    }

    std::uintmax_t publish() override {
        const std::uintmax_t bytes = image_.publish();
        return bytes + atlas_.publish();
    }

private:
    /// The file has one palette, so it is 8-bit only if every frame has the same.
    void start() {
        film_.preview(film_.frames, [&](const Picture& picture) {
            palette_ = !palette_ || palette_ == picture.palette ? picture.palette : std::nullopt;
            return palette_.has_value();
        });
        const Picture format = {.size = size_, .has_alpha = film_.transparent, .palette = palette_};
        writer_ = std::make_unique<PngWriter>(image_.open(), format, size_.height, jobs_,
                                              palette_ ? Packing::runs : Packing::repeats);
    }

    void clear_strip() {
        strip_ = {.size = {size_.width, film_.size.height}, .has_alpha = film_.transparent, .palette = palette_};
        const auto fainter = [](Color a, Color b) { return a.alpha() < b.alpha(); };
        if (palette_) {
            const auto faintest = std::min_element(palette_->begin(), palette_->end(), fainter) - palette_->begin();
            strip_.indices.resize(strip_.size.area(), static_cast<std::uint8_t>(faintest));
        } else {
            strip_.colors.resize(strip_.size.area());
        }
    }

    /// Aseprite's "hash" layout. Phaser looks its frames up by their bare numbers.
    void write_atlas() const {
        ByteStream stream = atlas_.open();
        const std::string cell = json_sides(film_.size);
        stream.write("{\n  \"frames\": {\n");
        for (std::int64_t frame = 0; frame < film_.frames; ++frame) {
            std::ostringstream line;
            line << "    \"" << frame << R"(": {"frame": {"x": )" << frame % grid_.width * film_.size.width
                 << R"(, "y": )" << frame / grid_.width * film_.size.height << ", " << cell
                 << R"(}, "rotated": false, "trimmed": false, "spriteSourceSize": {"x": 0, "y": 0, )" << cell
                 << R"(}, "sourceSize": {)" << cell << R"(}, "duration": )" << film_.ticks_of(frame, 1000)
                 << (frame + 1 < film_.frames ? "},\n" : "}\n");
            stream.write(line.str());
        }
        std::ostringstream meta;
        meta << "  },\n  \"meta\": {\n    \"image\": " << json_string(to_text(to_path(film_.name).filename()))
             << ",\n    \"format\": " << (palette_ ? R"("I8")" : R"("RGBA8888")") << ",\n    \"size\": {"
             << json_sides(size_)
             << "},\n    \"scale\": \"1\",\n    \"frameTags\": [{\"name\": " << json_string(film_.scene)
             << R"(, "from": 0, "to": )" << film_.frames - 1 << ", \"direction\": \"forward\"}]\n  }\n}\n";
        stream.write(meta.str());
        stream.close();
    }

    const Film& film_;
    Size grid_;
    Size size_;
    Draft image_;
    Draft atlas_;
    Jobs jobs_;
    std::optional<Palette> palette_;
    std::unique_ptr<PngWriter> writer_;
    /// The row of frames that is being filled.
    Picture strip_;
    std::int64_t added_ = 0;
};

}  // namespace

std::unique_ptr<Sink> open_sheet(const Film& film) {
    return std::make_unique<Sheet>(film);
}

}  // namespace emberfin
