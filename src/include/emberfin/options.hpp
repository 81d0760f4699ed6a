#pragma once

#include <emberfin/color.hpp>
#include <emberfin/image.hpp>

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace emberfin {

/// One option of a scene. `--help`, the checks and the config file all come from this.
/// Scenes of one program that share an option's name must give it the same kind.
struct Option {
    enum class Kind {
        integer,   ///< from `min` to `max`
        number,    ///< from `min` to `max`
        text,      ///< anything, in UTF-8
        color,     ///< RRGGBB
        picture,   ///< a file, as it is
        backdrop,  ///< RRGGBB or a picture: ask `OptionValues` for both
        sprites,   ///< files and folders, repeatable, with their backgrounds removed as `--key` says
        palette,   ///< a name, a file or a list. Fewer than 256 colours are spread over the indices 0 to `max`
    };

    /// Without the dashes.
    std::string name = {};
    Kind kind = Kind::number;
    std::string help = {};
    /// The default, as a user would type it. Numbers and palettes need one.
    std::string initial = {};
    double min = 0;
    double max = 255;
    /// For `sprites`: applied to each picture as it loads, so that large ones need not all be in memory at once.
    std::function<Image(const Image&)> prepare = {};
};

/// A scene's options, checked and with their files loaded.
/// Asking for a name that the scene did not declare, or for the wrong kind, throws std::invalid_argument.
class OptionValues {
public:
    /// `monostate` is an option that was not given and has no default.
    using Value = std::variant<std::monostate, double, std::string, Color, Image, std::vector<Image>, Palette>;

    void set(const std::string& name, Value value);

    [[nodiscard]] int integer(std::string_view name) const;
    [[nodiscard]] double number(std::string_view name) const;
    [[nodiscard]] const std::string& text(std::string_view name) const;
    [[nodiscard]] const Palette& palette(std::string_view name) const;
    /// Empty if none was given.
    [[nodiscard]] std::span<const Image> sprites(std::string_view name) const;
    [[nodiscard]] std::optional<Color> color(std::string_view name) const;
    [[nodiscard]] std::optional<Image> picture(std::string_view name) const;

private:
    [[nodiscard]] const Value& find(std::string_view name) const;

    std::map<std::string, Value, std::less<>> values_;
};

}  // namespace emberfin
