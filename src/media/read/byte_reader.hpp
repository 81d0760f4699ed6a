#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string_view>

namespace emberfin {

using ByteSpan = std::span<const std::uint8_t>;

/// What is wrong with a file, as a clause. Whoever knows the file's name turns it into an InputError.
class BadContent : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline std::string_view as_text(ByteSpan bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteSpan as_byte_span(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline bool has_text_at(ByteSpan bytes, std::size_t offset, std::string_view text) {
    return offset <= bytes.size() && as_text(bytes.subspan(offset)).starts_with(text);
}

enum class ByteOrder { little, big };

/// Reads borrowed bytes in sequence. Going past their end throws BadContent, so parsers check no lengths.
class ByteReader {
public:
    explicit ByteReader(ByteSpan bytes, ByteOrder order = ByteOrder::little) : rest_(bytes), order_(order) {}

    /// What has not been read yet.
    [[nodiscard]] ByteSpan rest() const { return rest_; }

    ByteSpan take(std::uint64_t count) {
        if (count > rest_.size()) throw BadContent("the file is cut short");
        const ByteSpan taken = rest_.first(static_cast<std::size_t>(count));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }

    ByteReader& skip(std::uint64_t count) {
        take(count);
        return *this;
    }

    int u8() { return take(1)[0]; }
    int u16() { return static_cast<int>(number(2)); }
    std::uint32_t u32() { return number(4); }

    /// An unsigned number of `size` bytes, at most four.
    std::uint32_t number(std::size_t size) {
        const ByteSpan bytes = take(size);
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < size; ++i) value = value << 8 | bytes[order_ == ByteOrder::big ? i : size - 1 - i];
        return value;
    }

private:
    ByteSpan rest_;
    ByteOrder order_;
};

}  // namespace emberfin
