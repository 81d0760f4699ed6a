#include "windows/saver_settings.hpp"

#include "scenes.hpp"
#include "support/check.hpp"
#include "support/picture_files.hpp"
#include "support/scratch.hpp"

#include <algorithm>

using namespace emberfin;
using namespace emberfin::test;

namespace {

const Program& program() {
    static const Program value{.name = "demo", .scenes = {flame_scene(), fish_scene()}};
    return value;
}

std::string with_count(std::string_view text) {
    ConfigEditor editor(text, program());
    editor.set("screensaver", "count", {"7"});
    return editor.text();
}

struct SettingsFile {
    /// Types `text` into that field of the aquarium's settings, and presses OK.
    static void save(const std::string& name, const std::string& text) {
        const SaverSettings settings(program());
        std::vector<SaverField> fields = settings.fields(program().scenes[1]);
        std::ranges::find(fields, name, [](const SaverField& field) { return field.option.name; })->text = text;
        settings.save(program().scenes[1], fields);
    }

    ScratchFolder folder;
    ScopedVariable variable{"APPDATA", to_text(folder.path())};
    std::string file = folder / "demo/config.toml";
};

}  // namespace

TEST_CASE("an entry is added to its section, or replaced where it stands") {
    CHECK(with_count("") == "[screensaver]\r\ncount = 7\r\n");
    CHECK(with_count("fps = 30") == "fps = 30\n\n[screensaver]\ncount = 7\n");
    CHECK(with_count("[ScreenSaver] # a\nfps=3\n\n# b\n[fish]\ncount = 1\n") ==
          "[ScreenSaver] # a\nfps=3\ncount = 7\n\n# b\n[fish]\ncount = 1\n");
    CHECK(with_count("[screensaver]\r\n  Count = 2 # few\r\n") == "[screensaver]\r\n  Count = 7  # few\r\n");
    CHECK(with_count("oops\r[screensaver]\rcount = 2\r") == "# oops\r[screensaver]\rcount = 7\r\n");
    CHECK(with_count("screensaver.count = 2\n") == "screensaver.count = 7\n");

    ConfigEditor editor("[screensaver]\nsprite = [\n 'a#.png',\n]\nsprite = b.png\nfps = 9\n", program());
    editor.set("screensaver", "sprite", {R"(\\host\рыбки\)", "c"});
    CHECK(editor.text() ==
          "[screensaver]\n"
          R"(sprite = ["\\\\host\\рыбки\\", "c"])"
          "\nfps = 9\n");
}

TEST_CASE("what cannot be read becomes a comment") {
    CHECK(with_count("[screensaver]\nwhat?\nbogus = 1\nfps = 1\nfps = 2\n[fish\ncount = 3\n") ==
          "[screensaver]\ncount = 7\n# what?\n# bogus = 1\nfps = 1\n# fps = 2\n# [fish\n# count = 3\n");
}

TEST_CASE_FIXTURE(SettingsFile, "a wrong value is refused by its field's name, and nothing is written") {
    CHECK(contains(message_of<InputError>([] { save("fish-size", "big"); }), "Fish size: 'big'"));
    CHECK(contains(message_of<InputError>([] { save("sprite", "gone.png"); }), "gone.png"));
    CHECK_FALSE(std::filesystem::exists(to_path(file)));
}

TEST_CASE_FIXTURE(SettingsFile, "values are saved as people type and paste them") {
    const std::string fish = folder.write("鱼.bmp", bmp_file({.size = {4, 1}, .rows = "redgreenblue"}));
    save("sprite", '"' + fish + "\" | " + fish);
    save("speed", " 0,5 ");
    const GivenOptions saved = read_config(to_path(file), program()).at("screensaver");
    CHECK(saved.at("sprite").values == std::vector{fish, fish});
    CHECK(saved.at("speed").text() == "0.5");
    CHECK(SaverSettings(program()).scene().name == "fish");
}

TEST_CASE_FIXTURE(SettingsFile, "emptying a vanished picture mends the file, wherever it was named") {
    folder.write("demo/config.toml", "scene = fish\n[fish]\nsprite = gone.png\ncount = 3\n");
    CHECK(contains(SaverSettings(program()).problem(), "gone.png"));
    save("sprite", "");
    CHECK(SaverSettings(program()).problem().empty());
    CHECK(contents_of(file) ==
          "scene = fish\n[fish]\nsprite = gone.png\ncount = 3\n\n[screensaver]\n"
          "scene = \"fish\"\nsprite = []\n");
}

TEST_CASE_FIXTURE(SettingsFile, "a file that is not text is kept under another name") {
    const std::string damage("\x01\0\0\0\x02\0\xFF", 7);
    folder.write("demo/config.toml", damage);
    CHECK(contains(SaverSettings(program()).problem(), "config.toml"));
    save("count", "3");
    CHECK(SaverSettings(program()).problem().empty());
    CHECK(contents_of(file + ".old") == damage);
}
