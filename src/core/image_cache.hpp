#pragma once

#include <emberfin/image.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <unordered_map>

namespace emberfin {

/// Something derived from each image, kept while that image lives. An entry must not hold a copy of its own image.
template <class Entry> class ImageCache {
public:
    /// Call before each frame's look-ups: a new image may have the address of a dead one.
    void sweep() {
        // An entry may own images that have entries of their own.
        while (std::erase_if(slots_, [](const auto& slot) { return slot.second.image.expired(); }) > 0) recent_ = {};
    }

    /// The entry stays where it is until a sweep finds its image dead.
    template <class Make> Entry& find(const Image& image, Make make) {
        const void* key = image.pixels().data();
        Recent& recent = recent_[static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(key) / 16) * golden >> 24];
        if (recent.key != key) [[unlikely]]
            recent = {key, &find_in_map(key, image, make)};
        return *recent.entry;
    }

private:
    struct Slot {
        std::weak_ptr<const void> image;
        Entry entry;
    };
    struct Recent {
        const void* key = nullptr;
        Entry* entry = nullptr;
    };
    static constexpr std::uint32_t golden = 0x9E3779B1;

    template <class Make> Entry& find_in_map(const void* key, const Image& image, Make make) {
        auto slot = slots_.find(key);
        if (slot == slots_.end()) slot = slots_.emplace(key, Slot{image.identity(), make(image)}).first;
        return slot->second.entry;
    }

    std::unordered_map<const void*, Slot> slots_;
    /// A million sprites share a few images, and the map's division would be most of a sprite's cost.
    std::array<Recent, 256> recent_ = {};
};

}  // namespace emberfin
