#include "sprite_files.hpp"

#include "input_file.hpp"
#include "text.hpp"

#include <algorithm>
#include <array>

namespace emberfin {
namespace {

namespace fs = std::filesystem;

bool has_picture_name(const fs::path& file) {
    constexpr std::array extensions = {".bmp",  ".dib", ".gif", ".jfif", ".jpe",
                                       ".jpeg", ".jpg", ".pcx", ".png",  ".tga"};
    // macOS leaves a hidden ._NAME beside each file that it copies to another system's disk.
    if (to_text(file.filename()).starts_with('.')) return false;
    return std::find(extensions.begin(), extensions.end(), lower_case(to_text(file.extension()))) != extensions.end();
}

std::vector<fs::path> pictures_in(const fs::path& folder) {
    std::vector<std::pair<std::string, fs::path>> found;
    try {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder))
            if (has_picture_name(entry.path()) && entry.is_regular_file())
                found.emplace_back(lower_case(to_text(entry.path().filename())), entry.path());
    } catch (const fs::filesystem_error& error) {
        throw cannot_read("folder", to_text(folder), error.code().message());
    }
    if (found.empty()) throw cannot_read("folder", to_text(folder), "it holds no BMP, PNG, GIF, JPEG, PCX or TGA file");
    std::sort(found.begin(), found.end());
    std::vector<fs::path> files;
    files.reserve(found.size());
    for (auto& [name, file] : found) files.push_back(std::move(file));
    return files;
}

}  // namespace

std::vector<fs::path> list_pictures(std::span<const fs::path> files_and_folders) {
    std::vector<fs::path> files;
    for (const fs::path& path : files_and_folders) {
        // Whatever is wrong with a path that is no folder comes out when it is read.
        std::error_code ignored;
        const std::vector<fs::path> more = fs::is_directory(path, ignored) ? pictures_in(path) : std::vector{path};
        files.insert(files.end(), more.begin(), more.end());
    }
    return files;
}

std::vector<Image> load_sprites(std::span<const fs::path> files, ColorKey key,
                                const std::function<Image(const Image&)>& prepare, const Warn& warn,
                                std::size_t pixel_budget) {
    std::vector<Image> sprites;
    std::uint64_t pixels = 0;
    for (const fs::path& file : files) {
        const Image picture = load_picture(file, key, warn);
        sprites.push_back(prepare ? prepare(picture) : picture);
        pixels += sprites.back().size().area();
        if (pixels <= pixel_budget) continue;
        const std::size_t share = std::max<std::size_t>(pixel_budget / files.size(), 1);
        for (Image& sprite : sprites)
            while (sprite.size().area() > share) sprite = halved(sprite);
    }
    return sprites;
}

}  // namespace emberfin
