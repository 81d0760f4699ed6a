#include <emberfin/options.hpp>

#include "text.hpp"

#include <stdexcept>

namespace emberfin {
namespace {

using Value = OptionValues::Value;

template <class Type> const Type& as(const Value& value, std::string_view name, const char* kind) {
    if (const auto* typed = std::get_if<Type>(&value)) return *typed;
    throw std::invalid_argument("the option " + in_quotes(name) + " does not hold " + kind);
}

/// A backdrop is a colour or a picture, so either question may find the other kind.
template <class Wanted, class Other>
std::optional<Wanted> either(const Value& value, std::string_view name, const char* kind) {
    if (std::holds_alternative<std::monostate>(value) || std::holds_alternative<Other>(value)) return std::nullopt;
    return as<Wanted>(value, name, kind);
}

}  // namespace

void OptionValues::set(const std::string& name, Value value) {
    values_.insert_or_assign(name, std::move(value));
}

int OptionValues::integer(std::string_view name) const {
    return static_cast<int>(number(name));
}

double OptionValues::number(std::string_view name) const {
    return as<double>(find(name), name, "a number");
}

const std::string& OptionValues::text(std::string_view name) const {
    return as<std::string>(find(name), name, "text");
}

const Palette& OptionValues::palette(std::string_view name) const {
    return as<Palette>(find(name), name, "a palette");
}

std::span<const Image> OptionValues::sprites(std::string_view name) const {
    return as<std::vector<Image>>(find(name), name, "sprites");
}

std::optional<Color> OptionValues::color(std::string_view name) const {
    return either<Color, Image>(find(name), name, "a colour");
}

std::optional<Image> OptionValues::picture(std::string_view name) const {
    return either<Image, Color>(find(name), name, "a picture");
}

const Value& OptionValues::find(std::string_view name) const {
    const auto found = values_.find(name);
    if (found == values_.end()) throw std::invalid_argument("the scene declares no option " + in_quotes(name));
    return found->second;
}

}  // namespace emberfin
