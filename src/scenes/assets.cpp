#include "assets.hpp"

#include <stdexcept>

namespace emberfin {

Image load_asset(const std::string& name, ColorKey key) {
    for (const Asset& asset : embedded_assets())
        if (asset.name == name) return decode_picture(asset.bytes, name, key);
    throw std::logic_error("the build has no asset '" + name + "'");
}

}  // namespace emberfin
