// Read with giflib. SDL2_image takes damaged data for the picture's end, loses rows of small interlaced pictures, and
// ignores where the first frame stands on the picture.

#include "format.hpp"

#include <gif_lib.h>

#include <memory>

namespace emberfin {
namespace {

/// The rows that one pass over a frame fills.
struct Pass {
    int first;
    int step;
};

class GifReader {
public:
    /// Reads up to the pixels of the first frame.
    explicit GifReader(ByteSpan bytes) : rest_(bytes) {
        int error = 0;
        gif_.reset(DGifOpen(this, supply, &error));
        if (!gif_) fail(error);
        for (GifRecordType record = next_record(); record != IMAGE_DESC_RECORD_TYPE; record = next_record()) {
            if (record == TERMINATE_RECORD_TYPE) throw BadContent("it holds no frame");
            read_extension();
        }
        check(DGifGetImageDesc(gif_.get()));
    }
    GifReader(const GifReader&) = delete;
    GifReader& operator=(const GifReader&) = delete;

    /// As in browsers, a frame that sticks out enlarges the picture.
    [[nodiscard]] Size size() const {
        const GifImageDesc& frame = gif_->Image;
        checked_size(frame.Width, frame.Height);
        return checked_size(std::max(gif_->SWidth, frame.Left + frame.Width),
                            std::max(gif_->SHeight, frame.Top + frame.Height));
    }

    Raster first_frame() {
        const GifImageDesc& frame = gif_->Image;
        const Palette colors = palette();
        const auto passes =
            frame.Interlace ? std::vector<Pass>{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : std::vector<Pass>{{0, 1}};
        Raster raster(size(), clear);
        std::vector<GifPixelType> indices(frame.Width);
        for (const Pass pass : passes)
            for (int y = pass.first; y < frame.Height; y += pass.step) {
                check(DGifGetLine(gif_.get(), indices.data(), frame.Width));
                std::transform(indices.begin(), indices.end(), raster.row(frame.Top + y).begin() + frame.Left,
                               [&](int index) { return colors[index]; });
            }
        return raster;
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int supply(GifFileType* gif, GifByteType* buffer, int wanted) {
        GifReader& reader = *static_cast<GifReader*>(gif->UserData);
        const std::size_t count = std::min(static_cast<std::size_t>(wanted), reader.rest_.size());
        std::copy_n(reader.rest_.begin(), count, buffer);
        reader.rest_ = reader.rest_.subspan(count);
        return static_cast<int>(count);
    }

    [[noreturn]] void fail(int error) const {
        const char* reason = GifErrorString(error);
        if (rest_.empty()) throw BadContent("the file is cut short");
        throw BadContent(reason ? std::string("it is damaged: ") + reason : "it is damaged");
    }

    void check(int result) const {
        if (result == GIF_ERROR) fail(gif_->Error);
    }

    GifRecordType next_record() {
        GifRecordType record = UNDEFINED_RECORD_TYPE;
        check(DGifGetRecordType(gif_.get(), &record));
        return record;
    }

    void read_extension() {
        int code = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(gif_.get(), &code, &block));
        GraphicsControlBlock control;
        if (code == GRAPHICS_EXT_FUNC_CODE && block && DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK)
            clear_index_ = control.TransparentColor;
        while (block) check(DGifGetExtensionNext(gif_.get(), &block));
    }

    [[nodiscard]] Palette palette() const {
        const ColorMapObject* map = gif_->Image.ColorMap ? gif_->Image.ColorMap : gif_->SColorMap;
        if (!map) throw BadContent("it has no colour table");
        Palette colors;
        std::transform(map->Colors, map->Colors + map->ColorCount, colors.begin(),
                       [](GifColorType entry) { return rgb(entry.Red, entry.Green, entry.Blue); });
        if (clear_index_ != NO_TRANSPARENT_COLOR) colors[clear_index_] = clear;
        return colors;
    }

    ByteSpan rest_;
    std::unique_ptr<GifFileType, Close> gif_;
    int clear_index_ = NO_TRANSPARENT_COLOR;
};

}  // namespace

const PictureFormat gif_format = {[](ByteSpan bytes) { return has_text_at(bytes, 0, "GIF8"); },
                                  [](ByteSpan bytes) { return GifReader(bytes).size(); },
                                  [](ByteSpan bytes) { return GifReader(bytes).first_frame(); }};

}  // namespace emberfin
