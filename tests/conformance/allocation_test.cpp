#include "paths.hpp"
#include "scenes.hpp"
#include "support/check.hpp"
#include "support/played_scene.hpp"

#include <cstdlib>
#include <new>

using namespace emberfin;
using namespace emberfin::test;

namespace {

/// Of this thread: a graphics driver's own threads are not our business.
int& allocations() {
    thread_local int count = 0;
    return count;
}

}  // namespace

void* operator new(std::size_t size) {
    ++allocations();
    if (void* memory = std::malloc(size + 1)) return memory;
    throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(size + 1);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

TEST_CASE("a steady frame allocates nothing") {
    SKIP_UNLESS(can_open_windows(), "needs Xvfb and xdotool");
    for_each_path({320, 240}, [](Window& window, const BackendPath& /*path*/) {
        for (const SceneInfo& info : emberfin_program().scenes) {
            CAPTURE(info.name);
            const int at_start = allocations();
            // A loop, so that the frames that are counted have all been seen before.
            constexpr int period = 40;
            PlayedScene scene(info, {.canvas = {213, 160}, .loop_steps = period});
            const auto play = [&] {
                for (int frame = 0; frame < period; ++frame)
                    window.present(scene.step().frame(), {.filter = info.filter});
                return allocations();
            };
            scene.step(info.warm_up_steps);
            const int settled = play();
            CHECK(settled > at_start);
            CHECK(play() == settled);
        }
    });
}
