#pragma once

// Small picture files, written byte by byte so that tests can also make the kinds that encoders avoid.

#include <emberfin/image.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace emberfin::test {

std::string little_endian(std::uint64_t number, int size);
std::string big_endian(std::uint64_t number, int size);
std::string bytes_of(std::initializer_list<int> values);

struct BmpFields {
    Size size = {};  ///< a negative height puts the top row first
    int depth = 24;
    int compression = 0;
    std::string table = {};  ///< the palette or the channel masks
    std::string rows = {};
};
std::string bmp_file(const BmpFields& fields);

struct PngFields {
    Size size = {};
    int depth = 8;
    int color_type = 2;
    bool interlaced = false;
    std::string chunks = {};  ///< between the header and the data
    std::string rows = {};    ///< each after its filter byte; not compressed
};
std::string png_chunk(const std::string& type, const std::string& data);
std::string png_file(const PngFields& fields);
/// With alpha.
std::string png_file(const Image& image);

struct GifFields {
    Size size = {};
    Rect frame = whole(size);
    bool interlaced = false;
    int clear_index = -1;
    std::string indices = {};  ///< into `sample_colors`, in the file's order
};
std::string gif_file(const GifFields& fields);

/// `palette` goes into the header.
std::string pcx_file(Size size, int depth, int planes, const std::string& palette, const std::string& data);

/// Top row first.
std::string tga_file(Size size, int type, int depth, const std::string& data);

std::string jpeg_file(const Image& image, int quality);

/// From the TIFF header on.
std::string exif_block(int orientation, bool is_big_endian);

inline constexpr std::array sample_colors = {rgb(0x102030), rgb(0xFF8000), rgb(0x00FF00), rgb(0xFFFFFF)};

/// 4x2: `sample_colors`, and below them the same in reverse.
Image sample_image();

struct SampleFile {
    std::string name;
    std::string bytes;
};

/// `sample_image` in each format and coding. All but the JPEG are exact.
std::vector<SampleFile> sample_files();

}  // namespace emberfin::test
