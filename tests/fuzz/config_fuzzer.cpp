// A screensaver falls back to its defaults only after an InputError, and its dialog must save over any text at all.

#include "fuzz.hpp"

#include "config_file.hpp"
#include "scenes.hpp"
#include "windows/config_editor.hpp"

#include <emberfin/error.hpp>

using namespace emberfin;
using namespace emberfin::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Program program = emberfin_program();
    const std::string_view text = as_text({data, size});
    try {
        parse_config(text, "config.toml", program);
    } catch (const InputError& error) {
        require(std::string_view(error.what()).find('\n') == std::string_view::npos);
    }

    if (text.find('\0') != std::string_view::npos) return 0;
    ConfigEditor editor(text, program);
    editor.set("screensaver", "speed", {"2"});
    require(parse_config(editor.text(), "config.toml", program)["screensaver"]["speed"].values ==
            std::vector<std::string>{"2"});
    return 0;
}
