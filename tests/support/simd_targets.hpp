#pragma once

#include "check.hpp"

#include <hwy/targets.h>

namespace emberfin::test {

/// Runs `check` with each instruction set that the kernels were compiled for and this processor has.
template <class Check> void for_each_simd_target(Check check) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        INFO("instruction set: ", std::string(hwy::TargetName(target)));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace emberfin::test
