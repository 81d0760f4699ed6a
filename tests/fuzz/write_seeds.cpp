// Writes one small file of each kind into the working folder, for the fuzzers to start from.

#include "support/picture_files.hpp"

#include <fstream>

using namespace emberfin::test;

int main() {
    std::vector<SampleFile> seeds = sample_files();
    const std::string exif = png_chunk("eXIf", exif_block(6, true));
    seeds.insert(
        seeds.end(),
        {
            {"turned.png",
             png_file({{1, 1}, 8, 0, false, exif + png_chunk("tRNS", bytes_of({0, 7})), bytes_of({0, 7})})},
            {"gimp.gpl", "GIMP Palette\nName: a\nColumns: 2\n#\n0 0 0 black\n255\t128\t0 255\n"},
            {"jasc.pal", "JASC-PAL\r\n0100\r\n2\r\n0 0 0\r\n1 2 3\r\n\x1A"},
            {"paint.txt", "\xEF\xBB\xBF; Paint.NET\nFF102030\n#405060FF\n0x708090, #abc\n"},
            {"utf16.hex", bytes_of({0xFF, 0xFE, '#', 0, 'f', 0, '8', 0, '0', 0})},
            {"riff.pal", "RIFF" + little_endian(20, 4) + "PAL data" + bytes_of({8, 0, 0, 0, 0, 3, 1, 0, 9, 8, 7, 0})},
            {"config.toml",
             "seed = 1_0 # a\r\nflame.palette = [#000000,\n 'red']\n[screensaver]\nburn = \"C:\\a.png\"\n"},
            {"raw.pal", std::string(768, '\7')},
            {"adobe.act", std::string(768, '\7') + bytes_of({0, 16, 0xFF, 0xFF})},
        });
    for (const SampleFile& seed : seeds)
        if (!(std::ofstream(seed.name, std::ios::binary) << seed.bytes)) return 1;
}
