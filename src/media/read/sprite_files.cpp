#include "sprite_files.hpp"

#include "text.hpp"

#include <algorithm>
#include <array>

namespace emberfin {
namespace {

namespace fs = std::filesystem;

/// What all the sprites together may hold: 256 MB.
constexpr std::size_t pixel_budget = std::size_t{64} << 20;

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
            if (has_picture_name(entry.path()) && !entry.is_directory())
                found.emplace_back(lower_case(to_text(entry.path().filename())), entry.path());
    } catch (const fs::filesystem_error& error) {
        throw InputError("cannot read the folder " + in_quotes(to_text(folder)) + ": " + error.code().message());
    }
    if (found.empty())
        throw InputError("the folder " + in_quotes(to_text(folder)) +
                         " holds no pictures (BMP, PNG, GIF, JPEG, PCX or TGA)");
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
                                const std::function<Image(const Image&)>& prepare, const Warn& warn) {
    std::vector<Image> sprites;
    for (const fs::path& file : files) {
        Image sprite = load_picture(file, key, warn);
        if (prepare) sprite = prepare(sprite);
        while (sprite.size().area() > std::max<std::size_t>(pixel_budget / files.size(), 1)) sprite = halved(sprite);
        sprites.push_back(std::move(sprite));
    }
    return sprites;
}

}  // namespace emberfin
