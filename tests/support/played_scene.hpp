#pragma once

#include "viewport.hpp"

#include <emberfin/scene.hpp>

#include <map>
#include <string>

namespace emberfin::test {

/// A scene built as the runner builds it, with options as a user types them.
class PlayedScene {
public:
    explicit PlayedScene(SceneInfo info, Setup setup = {}, const std::map<std::string, std::string>& options = {});

    PlayedScene& step(int count = 1, const Input& input = {});
    /// Valid until the next call of anything.
    const Frame& frame(float fraction = 0);
    /// At the canvas's size, with the scene's own filter.
    Image picture(float fraction = 0);

private:
    SceneInfo info_;
    Size canvas_;
    std::unique_ptr<Scene> scene_;
    Frame frame_;
};

}  // namespace emberfin::test
