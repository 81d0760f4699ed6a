#include "quantizer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace emberfin {
namespace {

/// How much the eye minds an error in red, green and blue.
constexpr std::array<int, 3> channel_weights = {3, 4, 2};
constexpr int refinements = 3;

std::array<int, 3> channels_of(Color color) {
    return {color.red(), color.green(), color.blue()};
}

/// Squared and weighted, from the difference in each channel.
template <class Difference> int distance(Difference difference) {
    int sum = 0;
    for (int c = 0; c < 3; ++c) sum += channel_weights[c] * difference(c) * difference(c);
    return sum;
}

struct Sample {
    Color color;
    double weight = 0;
};

/// The colours that share one entry.
class Cluster {
public:
    void add(const Sample& sample) {
        weight_ += sample.weight;
        if (sample.weight > heaviest_.weight) heaviest_ = sample;
        const auto channels = channels_of(sample.color);
        for (int c = 0; c < 3; ++c) {
            sums_[c] += sample.weight * channels[c];
            squares_[c] += sample.weight * channels[c] * channels[c];
        }
    }

    [[nodiscard]] bool empty() const { return weight_ == 0; }
    [[nodiscard]] double mean(int channel) const { return sums_[channel] / weight_; }
    [[nodiscard]] double error(int channel) const {
        return channel_weights[channel] * (squares_[channel] - sums_[channel] * mean(channel));
    }

    /// The mean, unless one colour dominates: a flat background must come out exactly.
    [[nodiscard]] Color color() const {
        if (2 * heaviest_.weight > weight_) return heaviest_.color;
        const auto rounded = [&](int channel) { return static_cast<int>(std::lround(mean(channel))); };
        return rgb(rounded(0), rounded(1), rounded(2));
    }

private:
    double weight_ = 0;
    std::array<double, 3> sums_{};
    std::array<double, 3> squares_{};
    Sample heaviest_;
};

struct Box {
    std::span<Sample> samples;
    Cluster cluster;
    int widest = 0;
    /// What a split may gain. Negative if there is nothing to split.
    double error = -1;

    explicit Box(std::span<Sample> members) : samples(members) {
        for (const Sample& sample : samples) cluster.add(sample);
        if (samples.size() < 2) return;
        for (int c = 1; c < 3; ++c)
            if (cluster.error(c) > cluster.error(widest)) widest = c;
        error = cluster.error(widest);
    }
};

/// Cuts the worst box in two, across its widest channel, until there are `count`.
std::vector<Box> split_into_boxes(std::span<Sample> samples, std::size_t count) {
    std::vector<Box> boxes = {Box(samples)};
    while (boxes.size() < count) {
        Box& worst =
            *std::max_element(boxes.begin(), boxes.end(), [](const Box& a, const Box& b) { return a.error < b.error; });
        if (worst.error < 0) break;
        const auto middle = std::stable_partition(worst.samples.begin(), worst.samples.end(), [&](const Sample& one) {
            return channels_of(one.color)[worst.widest] < worst.cluster.mean(worst.widest);
        });
        const Box upper({middle, worst.samples.end()});
        worst = Box({worst.samples.begin(), middle});
        boxes.push_back(upper);
    }
    return boxes;
}

std::vector<Sample> samples_of(const ColorCounts& counts) {
    std::vector<Sample> samples;
    samples.reserve(counts.size());
    for (const auto& [argb, count] : counts) samples.push_back({Color{argb}, count});
    if (samples.empty()) samples.push_back({black, 1});
    // The order of a hash table differs between libraries, and the file must not.
    std::sort(samples.begin(), samples.end(), [](Sample a, Sample b) { return a.color.argb < b.color.argb; });
    return samples;
}

}  // namespace

Quantizer::Quantizer(const ColorCounts& counts) {
    std::vector<Sample> samples = samples_of(counts);
    const std::vector<Box> boxes = split_into_boxes(samples, palette_.size() - 1);
    palette_[0] = clear;
    for (std::size_t i = 1; i < palette_.size(); ++i)
        palette_[i] = boxes[std::min(i, boxes.size()) - 1].cluster.color();
    if (boxes.size() == samples.size()) return;

    // Boxes have flat sides. Moving each entry to the middle of the colours that really choose it rounds them off.
    for (int round = 0; round < refinements; ++round) {
        std::vector<Cluster> clusters(palette_.size());
        for (const Sample& sample : samples) clusters[entry_for(sample.color.argb)].add(sample);
        for (std::size_t i = 1; i < clusters.size(); ++i)
            if (!clusters[i].empty()) palette_[i] = clusters[i].color();
        for (auto& cell : cells_) cell.reset();
    }
}

std::unique_ptr<Quantizer::Cell> Quantizer::make_cell(Color member) const {
    const auto low = channels_of(Color{member.argb & 0xF0F0F0});
    // No colour of the cell is further than this from its entry, so an entry that is always further never wins.
    int reach = std::numeric_limits<int>::max();
    std::array<int, 256> least{};
    for (int i = 1; i < 256; ++i) {
        const auto entry = channels_of(palette_[i]);
        least[i] = distance([&](int c) { return entry[c] - std::clamp(entry[c], low[c], low[c] + 15); });
        reach = std::min(reach, distance([&](int c) { return std::max(entry[c] - low[c], low[c] + 15 - entry[c]); }));
    }
    auto cell = std::make_unique<Cell>();
    for (int i = 1; i < 256; ++i)
        if (least[i] <= reach) cell->candidates.push_back(static_cast<std::uint8_t>(i));
    return cell;
}

std::uint8_t Quantizer::nearest(Color color, const Cell& cell) const {
    const auto wanted = channels_of(color);
    // The distance above the index, so that one minimum finds both.
    int best = std::numeric_limits<int>::max();
    for (const int i : cell.candidates) {
        const auto entry = channels_of(palette_[i]);
        best = std::min(best, distance([&](int c) { return entry[c] - wanted[c]; }) << 8 | i);
    }
    return static_cast<std::uint8_t>(best);
}

}  // namespace emberfin
