#include "directx_backend.hpp"

#include "hresult.hpp"
#include "monitors.hpp"
#include "native_window.hpp"
#include "presenter.hpp"
#include "terminal.hpp"

#include <mmsystem.h>

#include <algorithm>
#include <vector>

namespace emberfin {
namespace {

using namespace std::chrono_literals;

std::unique_ptr<Presenter> open_presenter(const Output& output, Gpu gpu, [[maybe_unused]] bool has_sprites) {
#ifdef EMBERFIN_DIRECT3D8
    if (gpu == Gpu::on || (gpu == Gpu::automatic && has_sprites)) return open_direct3d8(output);
#else
    if (gpu == Gpu::on) throw std::runtime_error("only the 32-bit MinGW build has Direct3D 8; use --gpu off");
#endif
    return output.exclusive ? open_directdraw_exclusive(output) : open_directdraw_windowed(output);
}

class DirectXWindow final : public Window {
public:
    DirectXWindow(const WindowOptions& options, HMONITOR monitor, Mailbox& mailbox, std::vector<NativeWindow*>& all)
        : options_(options), window_(options, monitor, mailbox), all_(all) {
        // Only a window in the foreground may take the display. Others appear once it is known that they can draw.
        if (exclusive()) window_.show();
        start_presenter();
        window_.show();
        all_.push_back(&window_);
    }
    DirectXWindow(const DirectXWindow&) = delete;
    DirectXWindow& operator=(const DirectXWindow&) = delete;
    ~DirectXWindow() override { std::erase(all_, &window_); }

    [[nodiscard]] std::string renderer() const override { return presenter_->name(); }
    [[nodiscard]] Size size() const override { return exclusive() ? options_.size : window_.size(); }
    [[nodiscard]] double refresh_rate() const override { return window_.refresh_rate(); }

    bool present(const Frame& frame, View view) override {
        return window_.visible() && unless_lost([&] {
                   presenter_->draw(frame, view, size());
                   presenter_->show(window_.take_exposure());
               });
    }

    Image capture(const Frame& frame, View view) override {
        presenter_->draw(frame, view, size());
        return presenter_->read();
    }

    void finish() override {
        unless_lost([&] { presenter_->finish(); });
    }

    /// With `exclusive`, the window leaves and enters the display mode, which takes another kind of presenter.
    void toggle_fullscreen() override {
        if (options_.exclusive) presenter_.reset();
        window_.set_fullscreen(!window_.fullscreen());
        if (options_.exclusive) start_presenter();
    }

private:
    [[nodiscard]] bool exclusive() const { return options_.exclusive && window_.fullscreen(); }

    void start_presenter() {
        const Output output{window_.handle(), window_.monitor(), size(), exclusive(), options_.vsync};
        // A preview is too small to repay the time that a Direct3D device takes to start.
        const bool previewing = options_.role == WindowOptions::Role::embedded;
        presenter_ = open_presenter(output, options_.gpu, options_.has_sprites && !previewing);
    }

    /// A host can also destroy our window in the middle of a frame.
    template <class Action> bool unless_lost(Action action) {
        try {
            action();
            return true;
        } catch (const DirectXError& error) {
            if (error.is_loss() || IsWindow(window_.handle()) == 0) return false;
            throw;
        }
    }

    WindowOptions options_;
    NativeWindow window_;
    std::unique_ptr<Presenter> presenter_;
    std::vector<NativeWindow*>& all_;
};

class DirectXBackend final : public Backend {
public:
    /// By default a sleep ends only at the next of 64 ticks a second, too coarse to pace frames.
    DirectXBackend() {
        become_dpi_aware();
        timeBeginPeriod(1);
    }
    DirectXBackend(const DirectXBackend&) = delete;
    DirectXBackend& operator=(const DirectXBackend&) = delete;
    ~DirectXBackend() override { timeEndPeriod(1); }

    [[nodiscard]] int display_count() const override { return static_cast<int>(list_monitors().size()); }

    std::unique_ptr<Window> open(const WindowOptions& options) override {
        const std::vector<HMONITOR> monitors = list_monitors();
        if (options.display >= std::ssize(monitors))
            throw std::runtime_error("there is no display " + std::to_string(options.display));
        return std::make_unique<DirectXWindow>(options, monitors[options.display], mailbox_, windows_);
    }

    std::optional<Event> next_event(std::chrono::nanoseconds patience,
                                    const std::function<void()>& keep_drawing) override {
        // Neither a host nor Ctrl-C sends a message.
        constexpr auto longest_nap = 250ms;
        const auto start = std::chrono::steady_clock::now();
        for (collect_events(keep_drawing); mailbox_.events.empty(); collect_events(keep_drawing)) {
            const auto left = patience - (std::chrono::steady_clock::now() - start);
            if (left <= 0ns) return std::nullopt;
            const auto nap = std::min(std::chrono::ceil<std::chrono::milliseconds>(left), longest_nap);
            MsgWaitForMultipleObjectsEx(0, nullptr, static_cast<DWORD>(nap.count()), QS_ALLINPUT, MWMO_INPUTAVAILABLE);
        }
        const Event event = mailbox_.events.front();
        mailbox_.events.pop_front();
        return event;
    }

private:
    void collect_events(const std::function<void()>& keep_drawing) {
        mailbox_.keep_drawing = &keep_drawing;
        for (MSG message{}; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != 0;) {
            TranslateMessage(&message);
            DispatchMessageW(&message);
        }
        mailbox_.keep_drawing = nullptr;
        if (mailbox_.failure) std::rethrow_exception(std::exchange(mailbox_.failure, nullptr));
        for (NativeWindow* window : windows_) window->follow_host();
        if (stop_requests_.any() && mailbox_.events.empty()) mailbox_.events.push_back({.type = Event::Type::quit});
    }

    /// Ctrl-C ends the run as closing the window does.
    StopRequests stop_requests_;
    Mailbox mailbox_;
    std::vector<NativeWindow*> windows_;
};

}  // namespace

std::unique_ptr<Backend> open_directx_backend() {
    return std::make_unique<DirectXBackend>();
}

}  // namespace emberfin
