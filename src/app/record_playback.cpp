#include "record_playback.hpp"

#include "draw_scene.hpp"
#include "text.hpp"

namespace emberfin {
namespace {

/// One picture does not show all of a scene's state, such as a second buffer or a speed; a few in a row do.
constexpr int compared_steps = 4;

template <class Item> std::size_t hash_of(std::span<const Item> items) {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(items.data()), items.size_bytes()});
}

}  // namespace

Playback::Playback(const SceneInfo& info, const Setup& setup, const RecordOptions& options,
                   std::function<void()> each_step)
    : info_(info),
      canvas_(setup.canvas),
      each_step_(std::move(each_step)),
      scene_(info.create(setup)),
      developer_(options.size.value_or(setup.canvas), options.view, options.transparent) {}

void Playback::advance_to(std::int64_t step) {
    for (; step_ < step; ++step_) {
        each_step_();
        scene_->update({});
    }
}

const Picture& Playback::picture_at(Moment moment) {
    advance_to(moment.step);
    draw_scene(*scene_, info_, canvas_, moment.fraction, frame_);
    return developer_.develop(frame_);
}

std::int64_t Playback::settle(std::int64_t start, int period) {
    const auto whole_periods = [&](std::int64_t steps) { return (steps + period - 1) / period * period; };
    const int steps = std::min(period, compared_steps);
    // A taller fire takes longer to forget how it began.
    const std::int64_t patience = start + 8 * (std::int64_t{info_.warm_up_steps} + canvas_.height + period);
    std::int64_t trial = start + whole_periods(std::max<std::int64_t>(0, std::max(info_.warm_up_steps, steps) - start));
    for (std::int64_t pause = 64; trial <= patience; pause *= 2) {
        const std::size_t before = fingerprint(trial, steps);
        if (fingerprint(trial + period, steps) == before) {
            developer_.forget();
            return step_;
        }
        trial = step_ + whole_periods(pause);
    }
    throw std::runtime_error("the scene " + in_quotes(info_.name) + " does not repeat every " + std::to_string(period) +
                             " steps, even after " + std::to_string(step_) + "; try another --duration, or no --loop");
}

std::size_t Playback::fingerprint(std::int64_t last_step, int steps) {
    std::vector<std::size_t> hashes;
    for (std::int64_t step = last_step - steps + 1; step <= last_step; ++step) {
        const Picture& picture = picture_at({step});
        if (picture.palette) hashes.push_back(hash_of<Color>(*picture.palette));
        hashes.push_back(picture.palette ? hash_of<std::uint8_t>(picture.indices)
                                         : hash_of<std::uint32_t>(picture.colors));
    }
    return hash_of<std::size_t>(hashes);
}

}  // namespace emberfin
