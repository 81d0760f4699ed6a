#include "live.hpp"

#include "stage.hpp"
#include "text.hpp"
#include "wake_watch.hpp"
#include "write/still.hpp"

#include <algorithm>

namespace emberfin {
namespace {

using namespace std::chrono_literals;

/// How long to sleep while paused or unseen. Any event ends it sooner.
constexpr auto idle_wait = 250ms;
/// How long a warm-up may keep events waiting.
constexpr auto settle_slice = 50ms;

std::filesystem::path unused_file_name(const std::string& stem) {
    for (int number = 1;; ++number) {
        std::filesystem::path file = to_path(stem + "-" + std::to_string(number) + ".png");
        if (!std::filesystem::exists(std::filesystem::symlink_status(file))) return file;
    }
}

class Player {
public:
    Player(Desktop& desktop, const Request& request, const Settings& settings, const Warn& warn)
        : desktop_(desktop), request_(request), first_(settings), warn_(warn) {
        show(loaded_.emplace(settings.scene, settings).first->second);
    }

    RunStats run() {
        const std::function<void()> keep_drawing = [this] { tick(); };
        while (!done_) {
            for (auto event = desktop_.backend->next_event(patience(), keep_drawing); event && !done_;
                 event = desktop_.backend->next_event({}, keep_drawing))
                handle(*event);
            tick();
        }
        if (frames_ > 0 && seen_)
            for (const auto& window : desktop_.windows) window->finish();
        const std::chrono::duration<double> elapsed = Clock::now() - started_.value_or(Clock::now());
        if (!first_.screenshot.empty()) save_png(stages_.front().capture(pacer_.fraction()), first_.screenshot);
        return {std::string(desktop_.backend_name), main_window().renderer(), frames_, steps_, elapsed.count()};
    }

private:
    Window& main_window() { return *desktop_.windows.front(); }

    void show(const Settings& settings) {
        std::vector<Stage> stages;
        for (const auto& window : desktop_.windows)
            stages.emplace_back(*window, settings, static_cast<std::uint32_t>(stages.size()));
        stages_ = std::move(stages);
        scene_ = settings.scene;
        timing_ = settings.timing;
        pacer_ = {};
        match_display();
        settled_ = paused_ = false;
    }

    void match_display() {
        const double refresh = main_window().refresh_rate() > 0 ? main_window().refresh_rate() : 60;
        const double natural = scene_->moves_between_steps ? refresh : std::min(refresh, scene_->steps_per_second);
        pacer_.set_rates(scene_->steps_per_second * timing_.speed, timing_.fps.value_or(natural));
    }

    [[nodiscard]] std::optional<Clock::time_point> deadline() const {
        if (!started_ || !first_.timing.duration) return std::nullopt;
        return *started_ + std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(*first_.timing.duration));
    }

    [[nodiscard]] Clock::duration patience() const {
        const bool idle = paused_ || !seen_;
        if (!settled_ || (timing_.lockstep && !idle)) return {};
        const Clock::time_point now = Clock::now();
        const Clock::time_point next = idle ? now + idle_wait : pacer_.due();
        return std::max(std::min(next, deadline().value_or(next)) - now, Clock::duration::zero());
    }

    /// Does whatever is due, and never waits.
    void tick() {
        const Clock::time_point now = Clock::now();
        done_ = done_ || wake_watch_.is_woken(now) || now >= deadline().value_or(Clock::time_point::max());
        if (done_) return;
        for (Stage& stage : stages_) settled_ = !stage.follow_window(now) && settled_;

        if (!settled_) {
            settled_ = std::ranges::all_of(stages_, [&](Stage& stage) { return stage.settle(now + settle_slice); });
            if (settled_) present_without_moving();
        } else if (!seen_) {
            present_without_moving();
        } else if (!paused_ && (timing_.lockstep || now >= pacer_.due())) {
            const std::int64_t steps = timing_.lockstep ? 1 : pacer_.advance(now);
            for (Stage& stage : stages_) stage.step(steps);
            steps_ += steps;
            present();
        } else if (needs_redraw_) {
            redraw();
        }
    }

    /// Time starts again from here, so nothing is made up for afterwards.
    void present_without_moving() {
        const Clock::time_point now = Clock::now();
        started_ = started_.value_or(now);
        pacer_.restart(now);
        pacer_.advance(now);
        present();
    }

    void present() {
        redraw();
        if (seen_ && !paused_) done_ = ++frames_ == first_.timing.frames;
    }

    void redraw() {
        seen_ = needs_redraw_ = false;
        for (Stage& stage : stages_) seen_ = stage.present(pacer_.fraction()) || seen_;
    }

    void handle(const Event& event) {
        if (event.type == Event::Type::quit) done_ = true;
        if (event.type == Event::Type::redraw) {
            needs_redraw_ = true;
            match_display();
        }
        if (first_.window.role == WindowOptions::Role::screensaver) wake_watch_.hear(event, Clock::now());
        if (first_.window.role != WindowOptions::Role::ordinary) return;

        Stage& stage = stages_.front();
        if (event.type == Event::Type::pointer_moved) stage.move_pointer(event.pointer);
        if (event.type == Event::Type::focus_lost) stage.input().release_all();
        if (event.type == Event::Type::key_up) stage.input().release(event.key);
        if (event.type == Event::Type::key_down) press(event.key, event.alt);
    }

    void press(Key key, bool alt) {
        if (key == Key::f11 || (key == Key::enter && alt)) return main_window().toggle_fullscreen();
        switch (key) {
            case Key::escape: done_ = true; break;
            case Key::space:
                paused_ = !paused_;
                pacer_.restart(Clock::now());
                break;
            case Key::tab:
                if (!alt) show_next_scene();
                break;
            case Key::f12: save_screenshot(); break;
            default: stages_.front().input().press(key);
        }
    }

    /// A scene whose options are unusable is passed over: that is no reason to end the one on show.
    void show_next_scene() {
        const std::vector<SceneInfo>& scenes = request_.program().scenes;
        for (std::size_t ahead = 1; ahead < scenes.size(); ++ahead) {
            const SceneInfo& next = scenes[(scene_ - scenes.data() + ahead) % scenes.size()];
            try {
                if (!loaded_.contains(&next)) loaded_.emplace(&next, request_.settings_for(next, warn_));
                return show(loaded_.at(&next));
            } catch (const InputError& error) {
                warn_("cannot show " + next.name + ": " + error.what());
            }
        }
    }

    void save_screenshot() {
        try {
            const std::filesystem::path file = unused_file_name(request_.program().name + "-" + scene_->name);
            save_png(stages_.front().capture(pacer_.fraction()), file);
            warn_("saved " + to_text(file));
        } catch (const std::runtime_error& error) {
            warn_(error.what());
        }
    }

    Desktop& desktop_;
    const Request& request_;
    /// The window, the limits and the screenshot stay those of the first scene.
    const Settings& first_;
    const Warn& warn_;

    /// Each scene's files are read once.
    std::map<const SceneInfo*, Settings> loaded_;
    const SceneInfo* scene_ = nullptr;
    Timing timing_;
    std::vector<Stage> stages_;
    Pacer pacer_;
    WakeWatch wake_watch_;

    bool settled_ = false;
    bool paused_ = false;
    /// Whether the last frame reached any window.
    bool seen_ = true;
    bool needs_redraw_ = false;
    bool done_ = false;

    std::optional<Clock::time_point> started_;
    std::int64_t frames_ = 0;
    std::int64_t steps_ = 0;
};

}  // namespace

RunStats play(Desktop& desktop, const Request& request, const Settings& settings, const Warn& warn) {
    return Player(desktop, request, settings, warn).run();
}

}  // namespace emberfin
