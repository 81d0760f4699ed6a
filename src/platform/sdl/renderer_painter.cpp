#include "sdl_painter.hpp"
#include "text.hpp"
#include "texture_painter.hpp"

#include <SDL_opengl.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <vector>

namespace emberfin {
namespace {

class SdlTexture final : public Texture {
public:
    SdlTexture(SDL_Renderer* renderer, Size size, Use use, Uint32 format, const Uint16* quad_indices)
        : renderer_(renderer),
          quad_indices_(quad_indices),
          texture_(
              check_sdl(SDL_CreateTexture(renderer, format,
                                          use == Use::layer ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC,
                                          size.width, size.height),
                        "create a texture")) {
        check_sdl(SDL_SetTextureBlendMode(texture_.get(), use == Use::layer ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND),
                  "set a blend mode");
    }

    void write(Rect area, const std::uint32_t* texels) override {
        const SDL_Rect rect{area.x, area.y, area.width, area.height};
        check_sdl(SDL_UpdateTexture(texture_.get(), &rect, texels, area.width * 4), "fill a texture");
    }

    void draw(std::span<const Quad> quads, Filter filter) override {
        if (filter != filter_) {
            check_sdl(SDL_SetTextureScaleMode(texture_.get(),
                                              filter == Filter::smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest),
                      "set a texture's filter");
            filter_ = filter;
        }
        constexpr SDL_Color white{255, 255, 255, 255};
        const Vertex& first = quads.front().top_left;
        const auto count = static_cast<int>(quads.size());
        check_sdl(SDL_RenderGeometryRaw(renderer_, texture_.get(), &first.x, sizeof(Vertex), &white, 0, &first.u,
                                        sizeof(Vertex), 4 * count, quad_indices_, 6 * count, sizeof(Uint16)),
                  "draw");
        // SDL would otherwise collect the whole frame's vertices before it hands over any.
        if (quads.size() == max_quads) check_sdl(SDL_RenderFlush(renderer_), "draw");
    }

private:
    SDL_Renderer* renderer_;
    const Uint16* quad_indices_;
    SdlHandle<SDL_Texture> texture_;
    std::optional<Filter> filter_;
};

class RendererPainter final : public SdlPainter, TextureDevice {
public:
    explicit RendererPainter(SdlHandle<SDL_Renderer> renderer) : renderer_(std::move(renderer)) {
        check_sdl(SDL_GetRendererInfo(renderer_.get(), &info_), "describe the renderer");
        for (std::size_t quad = 0; quad < Texture::max_quads; ++quad)
            for (const int corner : Quad::triangles) quad_indices_.push_back(static_cast<Uint16>(4 * quad + corner));
    }

    [[nodiscard]] std::string name() const override { return info_.name; }

    [[nodiscard]] Size size() const override {
        Size size;
        check_sdl(SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height), "measure the window");
        return {std::max(size.width, 1), std::max(size.height, 1)};
    }

    void draw(const Frame& frame, View view) override {
        if (!painter_) painter_.emplace(static_cast<TextureDevice&>(*this));
        target_ = size();
        painter_->paint(frame, view, target_);
    }

    void read(Size size, void* pixels) override {
        const SDL_Rect area{0, 0, size.width, size.height};
        check_sdl(SDL_RenderReadPixels(renderer_.get(), &area, SDL_PIXELFORMAT_ARGB8888, pixels, size.width * 4),
                  "read the window");
    }

    void show() override { SDL_RenderPresent(renderer_.get()); }

    void forget(bool textures) override {
        if (textures) painter_.reset();
    }

    [[nodiscard]] bool is_emulated() const {
        if ((info_.flags & SDL_RENDERER_SOFTWARE) != 0) return true;
        if (!is_opengl()) return false;
        const auto get_string = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
        const GLubyte* device = get_string != nullptr ? get_string(GL_RENDERER) : nullptr;
        const std::string text = device != nullptr ? lower_case(reinterpret_cast<const char*>(device)) : "";
        return std::ranges::any_of(
            std::array{"llvmpipe", "softpipe", "swrast", "swiftshader", "software", "gdi generic", "basic render"},
            [&](const char* emulator) { return text.find(emulator) != std::string::npos; });
    }

private:
    /// The software renderer states no limit.
    [[nodiscard]] int max_texture_side() const override {
        const int side = std::min(info_.max_texture_width, info_.max_texture_height);
        return side > 0 ? std::min(side, max_side) : max_side;
    }

    /// That is OpenGL's own order, which NVIDIA's driver uploads 2.5 times as fast.
    [[nodiscard]] bool layers_swap_red_and_blue() const override { return is_opengl(); }
    [[nodiscard]] bool is_opengl() const { return std::string_view(info_.name).starts_with("opengl"); }

    std::unique_ptr<Texture> create_texture(Size size, Texture::Use use) override {
        const bool swapped = use == Texture::Use::layer && layers_swap_red_and_blue();
        const Uint32 format = swapped ? SDL_PIXELFORMAT_ABGR8888 : SDL_PIXELFORMAT_ARGB8888;
        return std::make_unique<SdlTexture>(renderer_.get(), size, use, format, quad_indices_.data());
    }

    void clear(Rect viewport, Color color) override {
        const bool has_bars = viewport != whole(target_);
        use_color(has_bars ? black : color);
        check_sdl(SDL_RenderClear(renderer_.get()), "clear the window");
        if (!has_bars || color == black) return;
        const SDL_Rect area{viewport.x, viewport.y, viewport.width, viewport.height};
        use_color(color);
        check_sdl(SDL_RenderFillRect(renderer_.get(), &area), "fill the background");
    }

    void use_color(Color color) {
        SDL_SetRenderDrawColor(renderer_.get(), static_cast<Uint8>(color.red()), static_cast<Uint8>(color.green()),
                               static_cast<Uint8>(color.blue()), 255);
    }

    SdlHandle<SDL_Renderer> renderer_;
    SDL_RendererInfo info_{};
    std::vector<Uint16> quad_indices_;
    std::optional<TexturePainter> painter_;
    Size target_;
};

}  // namespace

std::unique_ptr<SdlPainter> open_renderer_painter(SDL_Window* window, bool vsync, bool real_gpu_only) {
    // Naming a driver in SDL_RENDER_DRIVER would otherwise switch batching off.
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SdlHandle<SDL_Renderer> renderer(SDL_CreateRenderer(window, -1, vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (!renderer && real_gpu_only) return nullptr;
    check_sdl(renderer.get(), "create a renderer");
    auto painter = std::make_unique<RendererPainter>(std::move(renderer));
    if (real_gpu_only && painter->is_emulated()) return nullptr;
    return painter;
}

bool may_have_gpu() {
#ifdef __linux__
    // Mesa's drivers, NVIDIA's, WSL's, and those of the common ARM boards.
    return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0", "/dev/kgsl-3d0",
                                          "/dev/nvmap", "/dev/galcore"},
                               [](const char* device) {
                                   std::error_code unreadable;
                                   return std::filesystem::exists(device, unreadable);
                               });
#else
    return true;
#endif
}

}  // namespace emberfin
