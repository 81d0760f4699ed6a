#include "scenes.hpp"

int main(int argc, char** argv) {
    return emberfin::run(argc, argv, emberfin::emberfin_program());
}
