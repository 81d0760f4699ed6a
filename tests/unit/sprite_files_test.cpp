#include "read/sprite_files.hpp"

#include "support/check.hpp"
#include "support/picture_files.hpp"
#include "support/scratch.hpp"

using namespace emberfin;
using namespace emberfin::test;

namespace {

using Paths = std::vector<std::filesystem::path>;

Paths pictures_of_sizes(const ScratchFolder& folder, const std::vector<Size>& sizes) {
    Paths files;
    for (const Size size : sizes)
        files.push_back(
            to_path(folder.write(std::to_string(files.size()) + ".png", png_file(stretched(sample_image(), size)))));
    return files;
}

std::vector<Size> sizes_of(const std::vector<Image>& images) {
    std::vector<Size> sizes(images.size());
    std::transform(images.begin(), images.end(), sizes.begin(), [](const Image& image) { return image.size(); });
    return sizes;
}

}  // namespace

TEST_CASE("a folder is its pictures in name order, whatever the letter case") {
    const ScratchFolder folder;
    for (const char* name : {"c.JPEG", "B.Bmp", "a.png", "notes.txt", "Thumbs.db", "._a.png", "old.png/d.png"})
        folder.write(name, "");
    std::vector<std::string> names;
    for (const auto& file : list_pictures(Paths{"z.dat", folder.path(), "y.png"}))
        names.push_back(to_text(file.filename()));
    CHECK(joined(names) == "z.dat, a.png, B.Bmp, c.JPEG, y.png");
}

TEST_CASE("a folder without pictures names itself") {
    const ScratchFolder folder;
    folder.write("notes.txt", "");
    CHECK(contains(message_of<InputError>([&] { list_pictures(Paths{folder.path()}); }), to_text(folder.path())));
}

TEST_CASE("sprites are halved only when together they are over the budget") {
    const ScratchFolder folder;
    const std::vector<Size> sizes = {{32, 32}, {4, 2}, {64, 16}};
    const Paths files = pictures_of_sizes(folder, sizes);
    const std::size_t total = 1024 + 8 + 1024;
    CHECK(sizes_of(load_sprites(files, {}, {}, {}, total)) == sizes);
    CHECK(sizes_of(load_sprites(files, {}, {}, {}, total - 1)) == std::vector<Size>{{16, 16}, {4, 2}, {32, 8}});
    CHECK(sizes_of(load_sprites(files, {}, {}, {}, 1)) == std::vector<Size>(3, {1, 1}));
}

TEST_CASE("sprites are keyed, then prepared, then counted") {
    const ScratchFolder folder;
    const auto prepare = [](const Image& image) { return stretched(image, {4, 2}); };
    const auto sprites =
        load_sprites(pictures_of_sizes(folder, {{64, 64}}), {ColorKey::Mode::exact, sample_colors[0]}, prepare, {}, 8);
    REQUIRE(sizes_of(sprites) == std::vector<Size>{{4, 2}});
    CHECK(sprites[0].at(0, 0) == clear);
}
