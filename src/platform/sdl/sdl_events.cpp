#include "sdl_events.hpp"

#include "sdl_window.hpp"

namespace emberfin {
namespace {

Key key_of(SDL_Keycode code) {
    if (code >= SDLK_a && code <= SDLK_z) return key_after(Key::a, code - SDLK_a);
    if (code >= SDLK_0 && code <= SDLK_9) return key_after(Key::digit0, code - SDLK_0);
    switch (code) {
        case SDLK_LEFT: return Key::left;
        case SDLK_RIGHT: return Key::right;
        case SDLK_UP: return Key::up;
        case SDLK_DOWN: return Key::down;
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return Key::enter;
        case SDLK_BACKSPACE: return Key::backspace;
        case SDLK_LSHIFT:
        case SDLK_RSHIFT: return Key::shift;
        case SDLK_LCTRL:
        case SDLK_RCTRL: return Key::control;
        case SDLK_ESCAPE: return Key::escape;
        case SDLK_SPACE: return Key::space;
        case SDLK_TAB: return Key::tab;
        case SDLK_F11: return Key::f11;
        case SDLK_F12: return Key::f12;
        default: return Key::other;
    }
}

Key button_of(int button) {
    return button <= SDL_BUTTON_RIGHT ? key_after(Key::mouse_left, button - SDL_BUTTON_LEFT) : Key::other;
}

Event key_event(Uint8 state, Key key, bool alt) {
    return {.type = state == SDL_PRESSED ? Event::Type::key_down : Event::Type::key_up, .key = key, .alt = alt};
}

std::optional<Event> window_event(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_CLOSE) return Event{.type = Event::Type::quit};
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) return Event{.type = Event::Type::focus_lost};
    if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) return Event{.type = Event::Type::focus_gained};
    if (uncovers(event)) return Event{.type = Event::Type::redraw};
    return std::nullopt;
}

}  // namespace

bool uncovers(const SDL_WindowEvent& event) {
    return event.event == SDL_WINDOWEVENT_SHOWN || event.event == SDL_WINDOWEVENT_EXPOSED ||
           event.event == SDL_WINDOWEVENT_RESTORED || event.event == SDL_WINDOWEVENT_SIZE_CHANGED;
}

std::optional<Event> translate(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: return Event{.type = Event::Type::quit};
        case SDL_WINDOWEVENT: return window_event(event.window);
        case SDL_RENDER_DEVICE_RESET:
        case SDL_RENDER_TARGETS_RESET: return Event{.type = Event::Type::redraw};
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat != 0) return std::nullopt;
            return key_event(event.key.state, key_of(event.key.keysym.sym), (event.key.keysym.mod & KMOD_ALT) != 0);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return key_event(event.button.state, button_of(event.button.button), false);
        case SDL_MOUSEWHEEL: return key_event(SDL_PRESSED, Key::other, false);
        case SDL_MOUSEMOTION:
            if (const SdlWindow* window = SdlWindow::with_id(event.motion.windowID))
                return window->pointer_event(event.motion.x, event.motion.y);
            return std::nullopt;
        default: return std::nullopt;
    }
}

}  // namespace emberfin
