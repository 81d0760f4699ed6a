#include "support/check.hpp"

#include <emberfin/random.hpp>

TEST_CASE("seed 0 gives Delphi's published sequence") {
    emberfin::Random random(0);
    for (const int expected : {0, 3137, 86104, 20258, 27292, 67165, 31869, 16179, 37223, 42567})
        CHECK(random.below(100000) == expected);
}
