#define DOCTEST_CONFIG_IMPLEMENT
#include "check.hpp"

#include "host.hpp"

#include <cstdio>

namespace {

constexpr int skipped_status = 77;

struct Tally {
    bool skipped = false;
    bool asserted = false;
};

Tally& tally() {
    static Tally value;
    return value;
}

/// doctest calls a run that matched no test a success, which would let a mistyped filter hide a whole file.
class AssertionCounter : public doctest::ConsoleReporter {
public:
    using ConsoleReporter::ConsoleReporter;

    void test_run_end(const doctest::TestRunStats& stats) override {
        tally().asserted = stats.numAsserts > 0;
        ConsoleReporter::test_run_end(stats);
    }
};

}  // namespace

DOCTEST_REGISTER_REPORTER("counting", 0, AssertionCounter);

void emberfin::test::note_skip(const std::string& reason) {
    std::printf("SKIPPED: %s\n", reason.c_str());
    tally().skipped = true;
}

int main(int argc, char** argv) {
    emberfin::start_process(argc, argv);
    doctest::Context context(argc, argv);
    context.addFilter("reporters", "counting");
    const int status = context.run();
    if (status != 0 || context.shouldExit()) return status;
    if (tally().skipped) return skipped_status;
    return tally().asserted ? 0 : 1;
}
