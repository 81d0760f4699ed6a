#include "config_file.hpp"
#include "host.hpp"
#include "scenes.hpp"
#include "support/check.hpp"
#include "toml_entries.hpp"

#include <emberfin/error.hpp>
#include <emberfin/random.hpp>

using namespace emberfin;
using namespace emberfin::test;

namespace {

using Values = std::vector<std::string>;

Config parsed(std::string_view text) {
    return parse_config(text, "folder/my.toml", {.name = "demo", .scenes = {flame_scene(), fish_scene()}});
}

Values values_of(const std::string& line) {
    return read_toml(line, "test").at(0).values;
}

std::string complaint(std::string_view text) {
    return message_of<InputError>([&] { parsed(text); });
}

}  // namespace

TEST_CASE("sections, dotted keys and arrays") {
    Config config = parsed(
        "scene = 'fish'\nflame.speed = 2\n\n[fish]\nsprite = [\n 'a.png', # one\n \"b c.png\",\n]\n"
        "[screensaver]\ncount = 3\n");
    CHECK(config[""]["scene"].text() == "fish");
    CHECK(config["flame"]["speed"].text() == "2");
    CHECK(config["screensaver"]["count"].origin == "'folder/my.toml' line 10: count");
    CHECK(config["fish"]["sprite"].paths() == std::vector<std::filesystem::path>{"folder/a.png", "folder/b c.png"});
}

TEST_CASE("a file as editors save it") {
    for (const char* text :
         {"\xEF\xBB\xBF[fish]\r\nfish-size = 2\r\n", "[ Fish ] # mine\n\tFish_Size\t=\t2 # big",
          "; note\r[fish]\r\"fish-size\"=\"2\"\r", "\xEF\xBB\xBF[fish]\n\xEF\xBB\xBF\tfish-size = 2"}) {
        CAPTURE(std::string(text));
        CHECK(parsed(text).at("fish").at("fish-size").text() == "2");
    }
}

TEST_CASE("values as people type them") {
    CHECK(values_of("background = \"#103060\" # deep") == Values{"#103060"});
    CHECK(values_of("background = #103060 # deep") == Values{"#103060"});
    CHECK(values_of("count\xC2\xA0=\xC2\xA0"
                    "1_000") == Values{"1000"});
    CHECK(values_of("sprite = 1_a") == Values{"1_a"});
    CHECK(values_of("background = 003060") == Values{"003060"});
    CHECK(values_of("palette = #000000, #FF0000 # two") == Values{"#000000, #FF0000"});
    CHECK(values_of("palette = [#000000, FF0000]") == Values{"#000000", "FF0000"});
    CHECK(values_of("sprite = my fish, no#2.png") == Values{"my fish, no#2.png"});
    CHECK(values_of(R"(sprite = "C:\fish\new.bmp")") == Values{R"(C:\fish\new.bmp)"});
    CHECK(values_of(R"(sprite = "C:\\fish\\")") == Values{R"(C:\fish\)"});
    CHECK(values_of(R"(sprite = "C:\fish\")") == Values{R"(C:\fish\)"});
    CHECK(values_of(R"(sprite = "\\server\share")") == Values{R"(\\server\share)"});
    CHECK(values_of(R"(sprite = "say \"hi\".png")") == Values{R"(say "hi".png)"});
    CHECK(values_of(R"(sprite = '\\a\\b')") == Values{R"(\\a\\b)"});
    CHECK(parsed("palette = ['000000', 'FF0000']").at("").at("palette").text() == "000000,FF0000");
    CHECK(parsed("sprite = 'a'\nsprite = 'b'").at("").at("sprite").values == Values{"a", "b"});
}

TEST_CASE("a path may start from the home folder") {
    REQUIRE_FALSE(home_folder().empty());
    CHECK(parsed("sprite = ~/fish.png").at("").at("sprite").path() == home_folder() / "fish.png");
}

TEST_CASE("an error names the file, the line and the cause") {
    CHECK(complaint("\n\ncolour = 3") == "'folder/my.toml' line 3: there is no option 'colour'");
    CHECK(contains(complaint("[flame]\ncount = 3"), "line 2: the scene flame has no option 'count'"));
    CHECK(contains(complaint("[fihs]\ncount = 3"), "the section 'fihs'"));
    CHECK(contains(complaint("spead = 3"), "did you mean speed?"));
    CHECK(contains(complaint("[fish]\nscene = flame"), "belongs before"));
    CHECK(contains(complaint("output = 'a.png'"), "only on the command line"));
    CHECK(contains(complaint("speed = 1\nspeed = 2"), "line 2: 'speed' is set twice"));
    CHECK(contains(complaint("speed: 2"), "line 1: 'speed: 2' is not an entry"));
    CHECK(contains(complaint("speed ="), "'speed' has no value"));
    CHECK(contains(complaint("sprite = 'a"), "no closing quote"));
    CHECK(contains(complaint("sprite = ['a'"), "no closing ]"));
    CHECK(contains(complaint("sprite = 'a' 'b'"), "unexpected ''b''"));
    CHECK(contains(complaint(std::string_view("\xFF\xFE[\0f\0", 6)), "save it as UTF-8"));
}

TEST_CASE("any text in single quotes comes back as it was, and any noise is read or refused") {
    Random random(1);
    const auto noise = [&](std::string_view letters) {
        std::string text(random.below(24), ' ');
        for (char& letter : text) letter = letters[random.below(static_cast<int>(letters.size()))];
        return text;
    };
    for (int round = 0; round < 2000; ++round) {
        const std::string text = noise("ab1 #;,=[].\\\"%");
        REQUIRE(values_of("a = '" + text + "'") == Values{text});
        const std::string soup = noise("aa11  #,==[].\\\"'\n\n");
        CAPTURE(soup);
        REQUIRE_NOTHROW(message_of<InputError>([&] { read_toml(soup, "test"); }));
    }
}
