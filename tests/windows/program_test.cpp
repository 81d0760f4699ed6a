// emberfin.exe as a Windows program: its names, streams, resources and libraries.

#include "desktop.hpp"
#include "support/picture_files.hpp"

#include <emberfin/pictures.hpp>

#include <array>

using namespace emberfin;
using namespace emberfin::test;

namespace {

/// Starts the program with no streams to inherit, as Explorer does.
OwnedHandle double_click(const std::string& arguments, DWORD console) {
    std::wstring command = to_wide('"' + emberfin_command({})[0] + "\" " + arguments);
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESHOWWINDOW;
    start.wShowWindow = SW_SHOWNORMAL;
    PROCESS_INFORMATION child{};
    REQUIRE(CreateProcessW(nullptr, command.data(), nullptr, nullptr, FALSE, console, nullptr, nullptr, &start,
                           &child) != 0);
    CloseHandle(child.hThread);
    return OwnedHandle(child.hProcess);
}

}  // namespace

TEST_CASE("file names may be in any script") {
    const ScratchFolder folder;
    const std::string fish = folder.write("рыбки/鱼 ö.bmp", bmp_file({.size = {4, 1}, .rows = "redgreenblue"}));
    const std::string shot = folder / "рыбки/снимок 鱼.png";
    REQUIRE(run_emberfin({"fish", "--sprite", fish, "--frames", "2", "--screenshot", shot}).status == 0);
    CHECK(load_picture(to_path(shot)).width() >= 640);
    check_refused(run_emberfin({"fish", "--sprite", folder / "нет 鱼.bmp"}), 2, {"нет 鱼.bmp"});
}

TEST_CASE("a child receives its arguments as they were") {
    for (const std::string word : {R"(a "b" c)", R"(C:\two words\)", R"(\\"\)", "%PATH% ^&|"})
        check_refused(run_emberfin({word}), 2, {in_quotes(word)});
}

TEST_CASE("with nobody to read stderr, an error is a message box, and no console stays") {
    for (const DWORD console : {CREATE_NEW_CONSOLE, DETACHED_PROCESS}) {
        CAPTURE(console);
        const OwnedHandle process = double_click("--bogus", console);
        HWND box = window_of(static_cast<int>(GetProcessId(process.get())), L"#32770");
        CHECK(contains(text_of(GetDlgItem(box, 0xFFFF)) + text_of(GetDlgItem(box, 100)), "--bogus"));
        if (under_wine()) CHECK(eventually([] { return FindWindowW(L"WineConsoleClass", nullptr) == nullptr; }));
        PostMessageW(box, WM_CLOSE, 0, 0);
        DWORD status = 0;
        CHECK(eventually([&] { return GetExitCodeProcess(process.get(), &status) != 0 && status == 2; }));
    }
}

TEST_CASE("a window to draw in must exist") {
    check_refused(run_emberfin({"--root"}), 2, {"root", "--window-id"});
    check_refused(run_emberfin({"--window-id", "12345"}), 2, {"12345"});
}

TEST_CASE("it carries its icon, version and manifest") {
    const Owned<HMODULE, FreeLibrary> file(
        LoadLibraryExW(to_wide(emberfin_command({})[0]).c_str(), nullptr, LOAD_LIBRARY_AS_DATAFILE));
    REQUIRE(file);
    for (const wchar_t* type : {RT_GROUP_ICON, RT_VERSION, RT_MANIFEST})
        CHECK(FindResourceW(file.get(), MAKEINTRESOURCEW(1), type) != nullptr);
    std::array<wchar_t, 64> name{};
    LoadStringW(file.get(), 1, name.data(), static_cast<int>(name.size()));
    CHECK(to_utf8(name.data()) == "Emberfin");
}

#ifdef EMBERFIN_DIRECT3D8
TEST_CASE("auto picks DirectX, and without d3d8.dll says why it uses SDL") {
    CHECK(contains(run_emberfin({"flame", "--frames", "1", "--stats"}).errors, R"("renderer":"directdraw")"));
    CHECK(contains(run_emberfin({"fish", "--frames", "1", "--stats"}).errors, R"("renderer":"direct3d8")"));

    SKIP_UNLESS(under_wine(), "only Wine can hide a system library");
    const ScratchFolder folder;
    const std::string alone = folder / "without-d3d8.exe";
    std::filesystem::copy_file(to_path(emberfin_command({})[0]), to_path(alone));
    REQUIRE(RegSetKeyValueW(HKEY_CURRENT_USER, LR"(Software\Wine\AppDefaults\without-d3d8.exe\DllOverrides)", L"d3d8",
                            REG_SZ, L"", sizeof(wchar_t)) == ERROR_SUCCESS);

    const Outcome automatic = run_tool({alone, "fish", "--frames", "1", "--stats"});
    CHECK(automatic.status == 0);
    CHECK(contains(automatic.errors, "d3d8.dll"));
    CHECK(contains(automatic.errors, R"("backend":"sdl")"));
    check_refused(run_tool({alone, "fish", "--backend", "directx"}), 1, {"d3d8.dll"});
    CHECK(run_tool({alone, "fish", "--frames", "1", "--backend", "sdl"}).status == 0);
    CHECK(run_tool({alone, "fish", "--frames", "1", "--backend", "directx", "--gpu", "off"}).status == 0);
}
#endif
