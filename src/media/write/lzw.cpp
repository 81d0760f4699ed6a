#include "lzw.hpp"

#include <algorithm>
#include <bit>

namespace emberfin {
namespace {

constexpr std::uint32_t clear_code = 256;
constexpr std::uint32_t end_code = 257;
constexpr std::uint32_t first_free_code = 258;
constexpr int code_bits = 12;
constexpr std::uint32_t last_code = (1 << code_bits) - 1;

class BitWriter {
public:
    explicit BitWriter(std::uint8_t* to) : to_(to) {}

    /// Stores three bytes whether they are full or not, to need no branch.
    void put(std::uint32_t code, int width) {
        pending_ |= code << count_;
        for (int i = 0; i < 3; ++i) to_[i] = static_cast<std::uint8_t>(pending_ >> 8 * i);
        count_ += width;
        to_ += count_ / 8;
        pending_ >>= count_ & ~7;
        count_ &= 7;
    }

    [[nodiscard]] std::uint8_t* end() const { return to_ + (count_ + 7) / 8; }

private:
    std::uint8_t* to_;
    std::uint32_t pending_ = 0;
    int count_ = 0;
};

constexpr std::uint32_t extended(std::uint32_t hash, std::uint32_t pixel) {
    return hash * 257 + (pixel + 1);
}

}  // namespace

Bytes lzw_codes(std::span<const std::uint8_t> pixels) {
    // Up to eight slots for each code, so that few strings collide; a small picture is not worth clearing so many.
    const int slot_bits = pixels.size() < 16384 ? code_bits + 1 : code_bits + 3;
    // A slot holds a prefix's code, the pixel after it and the code of both; or 0.
    std::vector<std::uint32_t> slots(1 << slot_bits);
    // At worst a pixel takes a code of its own.
    Bytes codes(2 * pixels.size() + 8);
    BitWriter out(codes.data());
    std::uint32_t free_code = first_free_code;
    const auto put = [&](std::uint32_t code) { out.put(code, static_cast<int>(std::bit_width(free_code - 1))); };

    put(clear_code);
    std::uint32_t code = pixels.front();
    std::uint32_t hash = extended(0, code);
    for (const std::uint32_t pixel : pixels.subspan(1)) {
        const std::uint32_t string = code << 8 | pixel;
        hash = extended(hash, pixel);
        std::uint32_t slot = hash * 0x9E3779B1U >> (32 - slot_bits);
        while (slots[slot] >> code_bits != string && slots[slot] != 0) slot = (slot + 1) & ((1 << slot_bits) - 1);
        if (slots[slot] != 0) {
            code = slots[slot] & last_code;
            continue;
        }
        put(code);
        slots[slot] = string << code_bits | free_code++;
        if (free_code > last_code) {
            put(clear_code);
            std::fill(slots.begin(), slots.end(), 0);
            free_code = first_free_code;
        }
        code = pixel;
        hash = extended(0, pixel);
    }
    put(code);
    // A decoder counts a new string after the last code too, and may widen its codes for it.
    ++free_code;
    put(end_code);
    codes.resize(out.end() - codes.data());
    return codes;
}

}  // namespace emberfin
