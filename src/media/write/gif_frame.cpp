#include "gif_frame.hpp"

#include "lzw.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <utility>

namespace emberfin {
namespace {

/// The part of a picture that a frame stores.
struct Patch {
    Rect area;
    Bytes indices;
};

Bytes cut_out(const GifPicture& picture, Rect area) {
    Bytes part(area.size().area());
    for (int y = 0; y < area.height; ++y)
        std::copy_n(&picture.indices[Size{picture.size.width, area.y + y}.area() + area.x], area.width,
                    &part[Size{area.width, y}.area()]);
    return part;
}

/// The smallest rectangle in `area` that holds every pixel that differs from the rows that `other_row` gives.
/// Never empty, since a frame cannot be.
template <class OtherRow> Rect differing_bounds(const GifPicture& picture, Rect area, OtherRow other_row) {
    Rect bounds;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::uint8_t* row = &picture.indices[Size{picture.size.width, y}.area()];
        const std::uint8_t* other = other_row(y);
        if (std::equal(row + area.x, row + area.right(), other + area.x)) continue;
        int left = area.x;
        int right = area.right();
        // There is no need to look where the bounds already reach.
        while (row[left] == other[left] && (bounds.empty() || left < bounds.x)) ++left;
        while (row[right - 1] == other[right - 1] && right > bounds.right()) --right;
        bounds = enclose(bounds, {left, y, right - left, 1});
    }
    return bounds.empty() ? Rect{0, 0, 1, 1} : bounds;
}

/// `before` in the indices of `picture`, with the key for the colours that it lacks.
GifPicture translated(GifPicture before, const GifPicture& picture, std::uint8_t key) {
    std::array<std::uint8_t, 256> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
        const auto found = std::find(picture.palette.begin(), picture.palette.end(), before.palette[i]);
        table[i] = found == picture.palette.end() ? key : static_cast<std::uint8_t>(found - picture.palette.begin());
    }
    for (std::uint8_t& index : before.indices) index = table[index];
    return before;
}

/// Puts the key where the frame before may show through, but not on a lone pixel: that would break up a string that
/// LZW has learnt.
void hide_unchanged(Bytes& indices, const Bytes& before, std::uint8_t key) {
    Bytes room(indices.size() + 2);
    const std::uint8_t* same = &room[1];
    std::transform(indices.begin(), indices.end(), before.begin(), &room[1], std::equal_to<>());
    for (std::uint8_t& index : indices) {
        index = (same[0] & (same[-1] | same[1])) != 0 ? key : index;
        ++same;
    }
}

Patch difference(const GifPicture& picture, const GifPicture& before) {
    const auto row_before = [&](int y) { return &before.indices[Size{before.size.width, y}.area()]; };
    const Rect area = differing_bounds(picture, picture.changed, row_before);
    Patch patch = {area, cut_out(picture, area)};
    if (picture.key) hide_unchanged(patch.indices, cut_out(before, area), *picture.key);
    return patch;
}

Patch patch_for(const GifFrame& frame) {
    const GifPicture& picture = *frame.picture;
    Rect area = whole(picture.size);
    if (frame.before && frame.transparent && picture.key) {
        const Bytes clear_row(area.width, *picture.key);
        area = differing_bounds(picture, area, [&](int) { return clear_row.data(); });
    } else if (frame.before && !frame.transparent) {
        if (frame.before->palette == picture.palette) return difference(picture, *frame.before);
        if (picture.key) return difference(picture, translated(*frame.before, picture, *picture.key));
    }
    return {area, cut_out(picture, area)};
}

using ColorMap = std::unique_ptr<ColorMapObject, decltype(&GifFreeMapObject)>;

ColorMap color_map(const Palette& palette) {
    ColorMap map(GifMakeMapObject(static_cast<int>(palette.size()), nullptr), GifFreeMapObject);
    if (!map) throw std::bad_alloc();
    std::transform(palette.begin(), palette.end(), map->Colors, [](Color color) {
        return GifColorType{static_cast<GifByteType>(color.red()), static_cast<GifByteType>(color.green()),
                            static_cast<GifByteType>(color.blue())};
    });
    return map;
}

/// A GIF file in memory.
class Encoder {
public:
    Encoder() : gif_(EGifOpen(&bytes_, append, nullptr)) {
        if (!gif_) throw std::bad_alloc();
    }

    void put_header(Size size, const Palette& palette, int background) {
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), size.width, size.height, 8, background, color_map(palette).get()));
        constexpr std::string_view application = "NETSCAPE2.0";
        constexpr std::array<std::uint8_t, 3> repeat_for_ever = {1, 0, 0};
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), application.size(), application.data()));
        check(EGifPutExtensionBlock(gif_.get(), repeat_for_ever.size(), repeat_for_ever.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    void put_control(const GraphicsControlBlock& control) {
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    }

    void put_image(const Patch& patch, const ColorMapObject* local_palette) {
        const Rect area = patch.area;
        check(EGifPutImageDesc(gif_.get(), area.x, area.y, area.width, area.height, false, local_palette));
        const Bytes codes = lzw_codes(patch.indices);
        std::array<GifByteType, 256> block{};
        for (std::span rest = codes; !rest.empty(); rest = rest.subspan(block[0])) {
            block[0] = static_cast<GifByteType>(std::min(rest.size(), block.size() - 1));
            std::copy_n(rest.begin(), block[0], &block[1]);
            check(EGifPutCodeNext(gif_.get(), block.data()));
        }
        check(EGifPutCodeNext(gif_.get(), nullptr));
    }

    void drop_bytes() { bytes_.clear(); }

    Bytes take_bytes(bool with_trailer) {
        if (with_trailer) gif_.reset();
        return std::exchange(bytes_, {});
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    static int append(GifFileType* gif, const GifByteType* data, int length) try {
        Bytes& bytes = *static_cast<Bytes*>(gif->UserData);
        bytes.insert(bytes.end(), data, data + length);
        return length;
    } catch (const std::bad_alloc&) {
        return 0;
    }

    void check(int result) const {
        if (result != GIF_OK)
            throw std::runtime_error(std::string("cannot encode a GIF: ") + GifErrorString(gif_->Error));
    }

    Bytes bytes_;
    std::unique_ptr<GifFileType, Close> gif_;
};

}  // namespace

Bytes encode(const GifFrame& frame) {
    const GifPicture& picture = *frame.picture;
    Encoder encoder;
    encoder.put_header(picture.size, frame.global_palette, frame.transparent ? picture.key.value_or(0) : 0);
    if (frame.before) encoder.drop_bytes();

    // Only clearing a frame away can make a pixel transparent again. An opaque film's first frame has no key, so
    // that no reader takes the file for one with alpha.
    const bool keyed = picture.key && (frame.transparent || frame.before);
    encoder.put_control({.DisposalMode = frame.transparent ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                         .UserInputFlag = false,
                         .DelayTime = frame.delay,
                         .TransparentColor = keyed ? *picture.key : NO_TRANSPARENT_COLOR});
    const bool own_palette = picture.palette != frame.global_palette;
    encoder.put_image(patch_for(frame), own_palette ? color_map(picture.palette).get() : nullptr);
    return encoder.take_bytes(frame.last);
}

}  // namespace emberfin
