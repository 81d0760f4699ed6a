#pragma once

// Everything that a scene or a program needs.

#include <emberfin/color.hpp>
#include <emberfin/error.hpp>
#include <emberfin/frame.hpp>
#include <emberfin/geometry.hpp>
#include <emberfin/image.hpp>
#include <emberfin/input.hpp>
#include <emberfin/options.hpp>
#include <emberfin/pictures.hpp>
#include <emberfin/random.hpp>
#include <emberfin/run.hpp>
#include <emberfin/scene.hpp>
