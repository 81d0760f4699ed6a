#pragma once

#include "config_file.hpp"
#include "settings.hpp"

namespace emberfin {

/// The command line laid over a config file. The program must outlive it.
class Request {
public:
    /// Reads the file that --config names, else the per-user one if it applies, and checks that the command line's
    /// options fit the scene and each other.
    Request(const Program& program, GivenOptions command_line);
    /// The same with a config that is in no file yet.
    Request(const Program& program, GivenOptions command_line, Config config);

    [[nodiscard]] const Program& program() const { return *program_; }
    [[nodiscard]] const SceneInfo& first_scene() const;

    /// From weakest to strongest: the file's top, the scene's section, [screensaver], the command line.
    [[nodiscard]] GivenOptions options_for(const SceneInfo& scene) const;
    [[nodiscard]] Settings settings_for(const SceneInfo& scene, const Warn& warn) const;

private:
    [[nodiscard]] GivenOptions merged(std::string_view scene) const;
    void check_command_line() const;

    const Program* program_;
    GivenOptions command_line_;
    std::filesystem::path config_file_;
    Config config_;
    std::uint32_t random_seed_;
};

}  // namespace emberfin
