// The dialog is laid out from the scenes' options, so any program that calls `run` has one, with no resource script.

#include "saver_dialog.hpp"

#include "option_table.hpp"
#include "read/palette_source.hpp"
#include "saver_settings.hpp"
#include "text.hpp"

#include <commctrl.h>
#include <commdlg.h>

#include <array>

namespace emberfin {
namespace {

using Kind = Option::Kind;

// In dialog units, which follow the font and the monitor's scale.
constexpr int margin = 8;
constexpr int gap = 4;
constexpr int label_width = 50;
constexpr int field_width = 230;
constexpr int button_width = 50;
constexpr int control_height = 13;
constexpr int open_list_height = 160;
constexpr int field_left = margin + label_width;
constexpr int dialog_width = field_left + field_width + margin;

// The controls' numbers. A field's row is added to the last two.
constexpr int label_id = -1;
constexpr int hint_id = 10;
constexpr int scene_id = 11;
constexpr int field_id = 100;
constexpr int browse_id = 500;

/// A dialog with no controls, no menu and no title, in the desktop's font.
struct alignas(4) EmptyDialog {
    DLGTEMPLATE header{WS_POPUP | WS_CAPTION | WS_SYSMENU | DS_MODALFRAME | DS_SETFONT, 0, 0, 0, 0, dialog_width, 0};
    std::array<WORD, 3> menu_class_and_title{};
    WORD font_points = 9;
    std::array<wchar_t, 9> font_name{L"Segoe UI"};
};

std::string text_of(HWND control) {
    std::wstring text(GetWindowTextLengthW(control) + 1, L'\0');
    text.resize(GetWindowTextW(control, text.data(), static_cast<int>(text.size())));
    return to_utf8(text);
}

bool names_a_file(Kind kind) {
    return kind == Kind::picture || kind == Kind::backdrop || kind == Kind::sprites || kind == Kind::palette;
}

std::string hint_for(const Option& option) {
    if (option.kind == Kind::integer || option.kind == Kind::number)
        return option.help + ", " + to_text(option.min) + " to " + to_text(option.max);
    return option.kind == Kind::backdrop ? option.help + ": RRGGBB or a picture" : option.help;
}

/// A third of the way from the text to the background. Windows' own grey is for what is disabled, and may be too faint.
COLORREF hint_color() {
    const COLORREF text = GetSysColor(COLOR_BTNTEXT);
    const COLORREF face = GetSysColor(COLOR_BTNFACE);
    const auto mixed = [&](int shift) { return (2 * (text >> shift & 255) + (face >> shift & 255)) / 3 << shift; };
    return mixed(0) | mixed(8) | mixed(16);
}

class Dialog {
public:
    explicit Dialog(const Program& program) : program_(program), title_(to_wide(title_of(program) + " settings")) {}

    static INT_PTR CALLBACK procedure(HWND window, UINT message, WPARAM word, LPARAM detail) noexcept {
        if (message == WM_INITDIALOG) SetWindowLongPtrW(window, DWLP_USER, detail);
        auto* self = reinterpret_cast<Dialog*>(GetWindowLongPtrW(window, DWLP_USER));
        if (self == nullptr) return FALSE;
        self->window_ = window;
        try {
            if (message == WM_INITDIALOG) self->open();
            if (message == WM_COMMAND) self->obey(LOWORD(word), HIWORD(word));
        } catch (const std::exception& error) {
            MessageBoxW(window, to_wide(error.what()).c_str(), self->title_.c_str(), MB_ICONWARNING);
        }
        if (message != WM_CTLCOLORSTATIC || GetDlgCtrlID(reinterpret_cast<HWND>(detail)) != hint_id) return FALSE;
        SetTextColor(reinterpret_cast<HDC>(word), hint_color());
        SetBkMode(reinterpret_cast<HDC>(word), TRANSPARENT);
        return reinterpret_cast<INT_PTR>(GetSysColorBrush(COLOR_BTNFACE));
    }

private:
    void open() {
        SetWindowTextW(window_, title_.c_str());
        HICON icon = LoadIconW(GetModuleHandleW(nullptr), MAKEINTRESOURCEW(1));
        SendMessageW(window_, WM_SETICON, ICON_BIG, reinterpret_cast<LPARAM>(icon));
        if (!settings_.problem().empty()) add_warning("The screensaver is using its defaults:\n" + settings_.problem());
        add_label("Scene");
        HWND list = add_list(scene_id, CBS_DROPDOWNLIST, field_width, scene_names(program_));
        SendMessageW(list, CB_SETCURSEL, &settings_.scene() - program_.scenes.data(), 0);
        scene_top_ = top_;
        fixed_controls_ = controls_.size();
        show_scene();
        centre();
        SetFocus(list);
    }

    void obey(int id, int notice) {
        if (id == scene_id && notice == CBN_SELCHANGE) show_scene();
        if (id >= browse_id && notice == BN_CLICKED) browse(id - browse_id);
        if (id == IDOK) {
            for (int row = 0; row < std::ssize(fields_); ++row)
                fields_[row].text = text_of(GetDlgItem(window_, field_id + row));
            settings_.save(scene(), fields_);
        }
        if (id == IDOK || id == IDCANCEL) EndDialog(window_, id);
    }

    [[nodiscard]] const SceneInfo& scene() const {
        return program_.scenes.at(SendDlgItemMessageW(window_, scene_id, CB_GETCURSEL, 0, 0));
    }

    void show_scene() {
        for (; controls_.size() > fixed_controls_; controls_.pop_back()) DestroyWindow(controls_.back());
        top_ = scene_top_;
        add_hint(scene().summary);
        fields_ = settings_.fields(scene());
        for (int row = 0; row < std::ssize(fields_); ++row) add_field(row);

        const int right = dialog_width - margin - button_width;
        top_ += gap;
        add(L"Button", IDOK, BS_DEFPUSHBUTTON | WS_TABSTOP, right - gap - button_width, button_width, "OK");
        add(L"Button", IDCANCEL, WS_TABSTOP, right, button_width, "Cancel");
        resize(top_ + control_height + margin);
    }

    void add_field(int row) {
        const auto& [option, text] = fields_[row];
        const int width = names_a_file(option.kind)   ? field_width - gap - button_width
                          : option.kind == Kind::text ? field_width
                                                      : button_width;
        add_label(label_of(option));
        HWND field = option.kind == Kind::palette
                         ? add_list(field_id + row, CBS_DROPDOWN | CBS_AUTOHSCROLL, width, built_in_palette_names())
                         : add(L"Edit", field_id + row, ES_AUTOHSCROLL | WS_TABSTOP, field_left, width);
        SetWindowTextW(field, to_wide(text).c_str());
        if (names_a_file(option.kind))
            add(L"Button", browse_id + row, WS_TABSTOP, field_left + width + gap, button_width, "Browse...");
        add_hint(hint_for(option));
    }

    void browse(int row) {
        std::wstring file(UNICODE_STRING_MAX_CHARS, L'\0');
        OPENFILENAMEW request{};
        request.lStructSize = sizeof request;
        request.hwndOwner = window_;
        request.lpstrFilter = fields_.at(row).option.kind == Kind::palette
                                  ? L"All files\0*\0"
                                  : L"Pictures\0*.bmp;*.png;*.gif;*.jpg;*.jpeg;*.pcx;*.tga\0All files\0*\0";
        request.lpstrFile = file.data();
        request.nMaxFile = UNICODE_STRING_MAX_CHARS;
        request.Flags = OFN_FILEMUSTEXIST | OFN_HIDEREADONLY | OFN_NOCHANGEDIR;
        if (GetOpenFileNameW(&request) != 0) SetDlgItemTextW(window_, field_id + row, file.c_str());
    }

    [[nodiscard]] Rect in_pixels(Rect units) const {
        RECT edges = edges_of(units);
        MapDialogRect(window_, &edges);
        return rect_of(edges);
    }

    /// In the current row.
    HWND add(const wchar_t* type, int id, DWORD style, int left, int width, const std::string& text = {},
             int height = control_height) {
        const Rect area = in_pixels({left, top_, width, height});
        const DWORD edge = std::wstring_view(type) == L"Edit" ? WS_EX_CLIENTEDGE : 0;
        HWND control =
            CreateWindowExW(edge, type, to_wide(text).c_str(), WS_CHILD | WS_VISIBLE | style, area.x, area.y,
                            area.width, area.height, window_, reinterpret_cast<HMENU>(INT_PTR{id}), nullptr, nullptr);
        if (control == nullptr) throw_last_error("cannot create a control");
        SendMessageW(control, WM_SETFONT, SendMessageW(window_, WM_GETFONT, 0, 0), TRUE);
        return controls_.emplace_back(control);
    }

    void add_label(const std::string& text) {
        add(L"Static", label_id, SS_CENTERIMAGE, margin, label_width, "&" + text + ":");
    }

    HWND add_list(int id, DWORD style, int width, const std::vector<std::string>& items) {
        HWND list = add(L"ComboBox", id, style | WS_TABSTOP | WS_VSCROLL, field_left, width, {}, open_list_height);
        for (const std::string& item : items)
            SendMessageW(list, CB_ADDSTRING, 0, reinterpret_cast<LPARAM>(to_wide(item).c_str()));
        return list;
    }

    /// Under the current row, which it ends.
    void add_hint(const std::string& text) {
        top_ += control_height + 2;
        add_paragraph(hint_id, text);
    }

    void add_warning(const std::string& text) {
        HWND icon = add(L"Static", label_id, SS_ICON, margin, label_width);
        SendMessageW(icon, STM_SETICON, reinterpret_cast<WPARAM>(LoadIconW(nullptr, IDI_WARNING)), 0);
        add_paragraph(label_id, text);
        top_ += margin;
    }

    void add_paragraph(int id, const std::string& text) {
        RECT edges = edges_of(in_pixels({0, 0, field_width, 0}));
        const Owned<HDC, DeleteDC> context(CreateCompatibleDC(nullptr));
        SelectObject(context.get(), reinterpret_cast<HFONT>(SendMessageW(window_, WM_GETFONT, 0, 0)));
        DrawTextW(context.get(), to_wide(text).c_str(), -1, &edges,
                  DT_CALCRECT | DT_WORDBREAK | DT_EDITCONTROL | DT_NOPREFIX);
        // A line of text is 8 units high.
        const int height = 8 * edges.bottom / in_pixels({0, 0, 0, 8}).height + 1;
        add(L"Static", id, SS_EDITCONTROL | SS_NOPREFIX, field_left, field_width, text, height);
        top_ += height + gap;
    }

    void resize(int height) {
        RECT outer{};
        RECT inner{};
        GetWindowRect(window_, &outer);
        GetClientRect(window_, &inner);
        const int pixels = in_pixels({0, 0, 0, height}).height + rect_of(outer).height - inner.bottom;
        SetWindowPos(window_, nullptr, 0, 0, rect_of(outer).width, pixels, SWP_NOMOVE | SWP_NOZORDER);
    }

    void centre() {
        MONITORINFO monitor{};
        monitor.cbSize = sizeof monitor;
        GetMonitorInfoW(MonitorFromWindow(window_, MONITOR_DEFAULTTONEAREST), &monitor);
        RECT outer{};
        GetWindowRect(window_, &outer);
        const Rect room = rect_of(monitor.rcWork);
        SetWindowPos(window_, nullptr, room.x + (room.width - rect_of(outer).width) / 2,
                     room.y + std::max(room.height - rect_of(outer).height, 0) / 3, 0, 0, SWP_NOSIZE | SWP_NOZORDER);
    }

    const Program& program_;
    std::wstring title_;
    SaverSettings settings_{program_};
    std::vector<SaverField> fields_;

    HWND window_ = nullptr;
    /// The dialog owns them. The first `fixed_controls_` stay when the scene changes.
    std::vector<HWND> controls_;
    std::size_t fixed_controls_ = 0;
    int top_ = margin;
    int scene_top_ = 0;
};

}  // namespace

void show_saver_dialog(const Program& program, HWND owner) {
    InitCommonControls();
    Dialog dialog(program);
    const EmptyDialog empty;
    if (DialogBoxIndirectParamW(GetModuleHandleW(nullptr), &empty.header, owner, Dialog::procedure,
                                reinterpret_cast<LPARAM>(&dialog)) == -1)
        throw_last_error("cannot open the settings");
}

}  // namespace emberfin
