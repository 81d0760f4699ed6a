#include "scene_options.hpp"

#include "read/palette_source.hpp"
#include "read/sprite_files.hpp"
#include "text.hpp"

#include <algorithm>

namespace emberfin {
namespace {

using Kind = Option::Kind;
using Value = OptionValues::Value;

std::optional<Given> given_or_default(const Option& option, const GivenOptions& given) {
    if (const Given* value = find_given(given, option.name)) return *value;
    if (option.initial.empty()) return std::nullopt;
    return Given{"the default of --" + option.name, {option.initial}};
}

ColorKey read_key(const Given* key) {
    const std::string word = key != nullptr ? lower_case(key->text()) : "auto";
    if (word == "auto") return {ColorKey::Mode::automatic};
    if (word == "none") return {ColorKey::Mode::none};
    return {ColorKey::Mode::exact, key->color("auto, none or ")};
}

class ValueReader {
public:
    ValueReader(const GivenOptions& given, const Warn& warn, std::vector<std::filesystem::path>& inputs)
        : given_(given), warn_(warn), inputs_(inputs) {}

    Value read(const Option& option) {
        const std::optional<Given> value = given_or_default(option, given_);
        if (option.kind == Kind::sprites) return sprites(option, value);
        if (!value) return option.kind == Kind::text ? Value(std::string()) : Value();
        switch (option.kind) {
            case Kind::integer:
                return static_cast<double>(value->integer(static_cast<int>(option.min), static_cast<int>(option.max)));
            case Kind::number: return value->number(option.min, option.max);
            case Kind::color: return value->color();
            case Kind::picture: return picture(*value);
            case Kind::backdrop: return backdrop(*value);
            case Kind::palette: return palette(option, *value);
            default: return value->text();
        }
    }

private:
    Image picture(const Given& value) { return load_picture(inputs_.emplace_back(value.path()), {}, warn_); }

    Value backdrop(const Given& value) {
        if (const auto color = parse_color(trimmed(value.text()))) return *color;
        std::error_code unreadable;
        if (!std::filesystem::exists(value.path(), unreadable))
            value.reject("a colour such as 103060, and there is no such file");
        return picture(value);
    }

    std::vector<Image> sprites(const Option& option, const std::optional<Given>& value) {
        const ColorKey key = read_key(find_given(given_, "key"));
        if (!value) return {};
        const std::vector<std::filesystem::path> files = list_pictures(value->paths());
        inputs_.insert(inputs_.end(), files.begin(), files.end());
        return load_sprites(files, key, option.prepare, warn_);
    }

    Palette palette(const Option& option, const Given& value) {
        const Given* order = find_given(given_, "palette-order");
        const PaletteLayout layout{.hottest = std::clamp(static_cast<int>(option.max), 1, 255),
                                   .keep_order = order != nullptr && order->choice<bool>({"brightness", "file"}),
                                   .blend = is_set(given_, "palette-blend")};
        const PaletteSource source = read_palette(value.text(), value.folder);
        if (!source.file.empty()) inputs_.push_back(source.file);
        return lay_out_palette(source, layout);
    }

    const GivenOptions& given_;
    const Warn& warn_;
    std::vector<std::filesystem::path>& inputs_;
};

}  // namespace

OptionValues read_scene_options(const SceneInfo& scene, const GivenOptions& given, const Warn& warn,
                                std::vector<std::filesystem::path>& inputs) {
    ValueReader reader(given, warn, inputs);
    OptionValues values;
    for (const Option& option : scene.options) {
        try {
            values.set(option.name, reader.read(option));
        } catch (const InputError& error) {
            // A reader names its file. Where a config file led to that, the user needs to hear of it too.
            const Given* source = find_given(given, option.name);
            if (source == nullptr || source->origin.starts_with("--") ||
                std::string_view(error.what()).starts_with(source->origin))
                throw;
            throw InputError(source->origin + ": " + error.what());
        }
    }
    return values;
}

std::vector<Color> palette_as_read(const SceneInfo& scene, const GivenOptions& given) {
    const auto option = std::ranges::find(scene.options, Kind::palette, &Option::kind);
    if (option == scene.options.end()) throw InputError("the scene " + scene.name + " has no palette");
    const Given value = given_or_default(*option, given).value();
    return read_palette(value.text(), value.folder).colors;
}

}  // namespace emberfin
