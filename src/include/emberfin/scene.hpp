#pragma once

#include <emberfin/frame.hpp>
#include <emberfin/input.hpp>
#include <emberfin/options.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace emberfin {

/// All that a scene is built from. It lives only as long as the call that receives it.
struct Setup {
    Size canvas = {640, 480};
    std::uint32_t seed = 0;
    OptionValues options = {};
    /// For `--loop`: once settled, the scene must repeat exactly every this many steps. 0 otherwise.
    int loop_steps = 0;
    /// For `--transparent`: leave out any backdrop. The recorder turns the background colour into alpha.
    bool transparent = false;
};

/// An animation. It reads no clock and does no I/O once built, so the same setup and input give the same frames in
/// a window, a screensaver and a file.
class Scene {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    /// Advances one fixed step.
    virtual void update(const Input& input) = 0;

    /// Describes the picture at `fraction` (0 up to 1) of the way from this step to the next.
    virtual void draw(Frame& frame, float fraction) const = 0;

    /// A scene that follows its window is built anew after a resize. It may copy here what the user changed in the
    /// one that it replaces, which is of its own type.
    virtual void take_over(const Scene& /*before*/) {}
};

/// Which parts of a `Frame` a scene fills.
enum class Layers { indexed, sprites, both };

/// What the runner needs to know about a scene before it builds one.
struct SceneInfo {
    /// The word that selects it on the command line, and its section in a config file.
    std::string name = {};
    std::string summary = {};
    Layers layers = Layers::indexed;
    double steps_per_second = 60;
    /// False if `draw` ignores its fraction: a fast display then gets no more frames than there are steps.
    bool moves_between_steps = true;
    /// Steps until the scene has settled. Files start there, and so does a scene that is rebuilt after a resize.
    int warm_up_steps = 0;
    /// The default length of a `--loop`. 0 if the scene does not honour `Setup::loop_steps`.
    double loop_seconds = 0;
    /// The default for `--filter`.
    Filter filter = Filter::nearest;
    /// The default for `--size`.
    Size canvas = {640, 480};
    /// Unless `--size` is given, the canvas takes the window's shape, and the scene is rebuilt after a resize.
    bool follows_window = false;
    std::vector<Option> options = {};
    std::function<std::unique_ptr<Scene>(const Setup&)> create = {};
};

/// For `SceneInfo::create`, where `SceneType` has a constructor that takes a `Setup`.
template <class SceneType> std::unique_ptr<Scene> create_scene(const Setup& setup) {
    return std::make_unique<SceneType>(setup);
}

}  // namespace emberfin
