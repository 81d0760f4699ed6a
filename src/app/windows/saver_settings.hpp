#pragma once

#include "config_editor.hpp"
#include "request.hpp"

namespace emberfin {

/// One row of the settings dialog.
struct SaverField {
    Option option = {};
    /// As the user sees and types it. Empty stands for the default; `|` parts several pictures.
    std::string text = {};
};

/// What the settings dialog shows and saves: the per-user config file as a screensaver sees it.
class SaverSettings {
public:
    explicit SaverSettings(const Program& program);

    /// Why the screensaver now falls back to its defaults. Empty if it does not.
    [[nodiscard]] const std::string& problem() const { return problem_; }
    [[nodiscard]] const SceneInfo& scene() const;
    /// The scene's options, then the speed.
    [[nodiscard]] std::vector<SaverField> fields(const SceneInfo& scene) const;

    /// Writes the scene and the fields that changed to [screensaver], in one step. If the screensaver could not run
    /// with them, throws an InputError instead.
    void save(const SceneInfo& scene, const std::vector<SaverField>& edited) const;

private:
    [[nodiscard]] Request request_for(const ConfigEditor& editor, GivenOptions options = {}) const;

    const Program& program_;
    std::filesystem::path file_;
    /// Empty if there is no file, or if it is no text that we could edit.
    std::optional<std::string> text_;
    ConfigEditor editor_;
    std::string problem_;
};

/// "fish-size" gives "Fish size".
std::string label_of(const Option& option);

}  // namespace emberfin
