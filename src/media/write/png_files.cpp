#include "png.hpp"
#include "sink.hpp"
#include "text.hpp"

namespace emberfin {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t most_files = 1'000'000;

/// Where a `%0Nd` stands in a file's name.
struct Counter {
    std::size_t start = 0;
    std::size_t length = 0;
    std::size_t digits = 0;
};

std::optional<Counter> find_counter(const std::string& name, std::size_t from = 0) {
    from = std::max(from, name.size() - to_text(to_path(name).filename()).size());
    for (std::size_t at = name.find("%0", from); at != std::string::npos; at = name.find("%0", at + 1)) {
        const std::size_t end = name.find_first_not_of("0123456789", at + 2);
        if (end != std::string::npos && name[end] == 'd' && end > at + 2 && end <= at + 4)
            return Counter{at, end + 1 - at, std::stoul(name.substr(at + 2))};
    }
    return std::nullopt;
}

class PngFiles final : public Sink {
public:
    explicit PngFiles(const Film& film) : film_(film), counter_(find_counter(film.name)), drafts_(checked_first()) {}

    void add(const Picture& picture) override {
        PngWriter(drafts_.open(file(added_++)), picture, picture.size.height, jobs_,
                  film_.plain_sprites ? Packing::colors : Packing::runs)
            .add(picture);
    }

    void finish() override { jobs_.finish(); }

    std::uintmax_t publish() override {
        std::uintmax_t bytes = 0;
        for (std::int64_t number = 0; number < film_.frames; ++number) bytes += drafts_.publish(file(number));
        if (std::error_code ignored; counter_ && fs::exists(file(film_.frames), ignored))
            film_.warn(in_quotes(to_text(file(film_.frames))) + " and any later files are not from this recording");
        return bytes;
    }

private:
    [[nodiscard]] fs::path file(std::int64_t number) const {
        if (!counter_) return to_path(film_.name);
        std::string digits = std::to_string(number);
        digits.insert(0, counter_->digits - std::min(counter_->digits, digits.size()), '0');
        return to_path(std::string(film_.name).replace(counter_->start, counter_->length, digits));
    }

    [[nodiscard]] fs::path checked_first() const {
        const std::string name = in_quotes(film_.name);
        if (!counter_ && film_.frames > 1)
            throw InputError(name + " holds one frame, not " + std::to_string(film_.frames) +
                             "; put %04d in the name for a sequence, or add --sheet");
        if (counter_ && find_counter(film_.name, counter_->start + 1))
            throw InputError(name + " holds more than one %0Nd; a sequence needs just one");
        if (film_.frames > most_files)
            throw InputError(name + " would be " + std::to_string(film_.frames) + " files; the limit is " +
                             std::to_string(most_files));
        for (std::int64_t number = 1; number < film_.frames; ++number) checked_target(file(number), film_.inputs);
        return checked_target(file(0), film_.inputs);
    }

    const Film& film_;
    std::optional<Counter> counter_;
    Drafts drafts_;
    Jobs jobs_;
    std::int64_t added_ = 0;
};

}  // namespace

bool is_numbered(const std::string& name) {
    return find_counter(name).has_value();
}

std::unique_ptr<Sink> open_png_files(const Film& film) {
    return std::make_unique<PngFiles>(film);
}

}  // namespace emberfin
