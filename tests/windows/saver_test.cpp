// emberfin.scr, started as Windows starts it.

#include "desktop.hpp"

#include <algorithm>

using namespace emberfin;
using namespace emberfin::test;
using namespace std::chrono_literals;

namespace {

// The numbers of the dialog's controls.
constexpr int scene_list = 11;
constexpr int first_field = 100;

Arguments saver_command(const Arguments& arguments) {
    Arguments command = emberfin_command(arguments);
    command[0] = to_text(to_path(command[0]).replace_extension(".scr"));
    return command;
}

std::string number_of(HWND window) {
    return std::to_string(HandleToULong(window));
}

HWND dialog_of(const Running& saver) {
    return window_of(saver.id(), L"#32770");
}

void check_ends(Running& saver) {
    REQUIRE(eventually([&] { return saver.has_ended(); }));
    CHECK(saver.finish().status == 0);
}

class UserConfig {
public:
    void write(std::string_view text) const { folder_.write(name, text); }
    [[nodiscard]] std::string text() const { return contents_of(folder_ / name); }

private:
    static constexpr const char* name = "emberfin/config.toml";
    ScratchFolder folder_;
    ScopedVariable variable_{"APPDATA", to_text(folder_.path())};
};

}  // namespace

TEST_CASE_FIXTURE(UserConfig, "/s covers the screen until the mouse really moves, or a key is pressed") {
    Running saver(saver_command({"/S"}));
    HWND window = window_of(saver.id());
    CHECK(client_size_of(window) == Size{GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)});
    CHECK((GetWindowLongW(window, GWL_EXSTYLE) & WS_EX_TOPMOST) != 0);
    if (have_x_screen()) CHECK(screen_moves());
    POINT rest{};
    GetCursorPos(&rest);
    for (const int away : {0, 4, 8}) PostMessageW(window, WM_MOUSEMOVE, 0, MAKELPARAM(rest.x + away, rest.y));
    CHECK_FALSE(eventually([&] { return saver.has_ended(); }, 500ms));
    PostMessageW(window, WM_MOUSEMOVE, 0, MAKELPARAM(rest.x + 12, rest.y));
    check_ends(saver);

    Running again(saver_command({"-s", "reef"}));
    press(window_of(again.id()), 'A');
    check_ends(again);

    // Shift counts once the time for a hotkey is over.
    Running shifted(saver_command({"/s"}));
    window = window_of(shifted.id());
    CHECK(eventually([&] {
        press(window, VK_SHIFT);
        return shifted.has_ended();
    }));
    check_ends(shifted);
}

TEST_CASE_FIXTURE(UserConfig, "/s ends when another program takes the keyboard") {
    Running saver(saver_command({"/s"}));
    HWND window = window_of(saver.id());
    REQUIRE(eventually([&] { return GetForegroundWindow() == window; }));
    const auto intruder = open_own_window({0, 0, 100, 100});
    SetForegroundWindow(intruder.get());
    check_ends(saver);
}

TEST_CASE_FIXTURE(UserConfig, "/p follows its parent, ignores input, and ends with it") {
    for (const std::string scene : {"blaze", "fish"}) {
        CAPTURE(scene);
        write("backend = sdl\n[screensaver]\nscene = " + scene);
        auto parent = open_own_window({20, 20, 152, 112});
        const std::string number = number_of(parent.get());
        Running saver(scene == "fish" ? saver_command({"-P:" + number}) : saver_command({"/p", number}));
        HWND child = nullptr;
        REQUIRE(eventually([&] { return IsWindowVisible(child = GetWindow(parent.get(), GW_CHILD)) != 0; }));
        CHECK(client_size_of(child) == Size{152, 112});

        press(child, VK_ESCAPE);
        MoveWindow(parent.get(), 20, 20, 400, 300, TRUE);
        CHECK(eventually([&] { return client_size_of(child) == Size{400, 300}; }));
        if (have_x_screen()) CHECK(screen_moves());
        CHECK_FALSE(saver.has_ended());
        parent.reset();
        check_ends(saver);
    }
    check_refused(run_tool(saver_command({"/p"})), 2, {"/p"});
}

TEST_CASE_FIXTURE(UserConfig, "each way to ask for the settings opens them, and Cancel saves nothing") {
    const auto owner = open_own_window({0, 0, 100, 100});
    const std::string number = number_of(owner.get());
    for (const Arguments& arguments : std::vector<Arguments>{{}, {"/C"}, {"/c:" + number}, {"-c", number}}) {
        Running saver(saver_command(arguments));
        HWND dialog = dialog_of(saver);
        CHECK((GetWindow(dialog, GW_OWNER) == owner.get()) == contains(joined(arguments), number));
        PostMessageW(dialog, WM_COMMAND, IDCANCEL, 0);
        check_ends(saver);
    }
    CHECK(text().empty());
}

TEST_CASE_FIXTURE(UserConfig, "the dialog says what has vanished, and saves another scene") {
    write("# mine\n[screensaver]\nfps = 30\nburn = 'gone.png'\n");
    const Outcome fallback = run_tool(saver_command({"/s", "--frames", "2"}));
    CHECK(fallback.status == 0);
    CHECK(contains(fallback.errors, "gone.png"));

    Running saver(saver_command({"/c"}));
    HWND dialog = dialog_of(saver);
    CHECK(contains(text_of(GetWindow(GetWindow(dialog, GW_CHILD), GW_HWNDNEXT)), "gone.png"));
    CHECK(text_of(GetDlgItem(dialog, scene_list)) == "blaze");
    SendDlgItemMessageW(dialog, scene_list, CB_SELECTSTRING, -1, reinterpret_cast<LPARAM>(L"flame"));
    SendMessageW(dialog, WM_COMMAND, MAKEWPARAM(scene_list, CBN_SELCHANGE), 0);
    SendDlgItemMessageW(dialog, first_field + 1, WM_SETTEXT, 0, reinterpret_cast<LPARAM>(L"0.5"));
    PostMessageW(dialog, WM_COMMAND, IDOK, 0);
    check_ends(saver);
    CHECK(text() == "# mine\n[screensaver]\nfps = 30\nburn = 'gone.png'\nscene = \"flame\"\nspeed = 0.5\n");
}
