# Somebody else's project, which takes Emberfin from a folder or from git, and builds the two examples on it.
cmake_minimum_required(VERSION 3.22)
project(outsider LANGUAGES CXX)

if(EMBERFIN_FOLDER)
  add_subdirectory(${EMBERFIN_FOLDER} emberfin)
else()
  include(FetchContent)
  FetchContent_Declare(emberfin GIT_REPOSITORY ${EMBERFIN_URL} GIT_TAG main)
  FetchContent_MakeAvailable(emberfin)
endif()

if(NOT TARGET emberfin::emberfin OR TARGET unit_tests OR TARGET emberfin)
  message(FATAL_ERROR "An outside project should get emberfin::emberfin, and neither our tests nor our program")
endif()

add_subdirectory(../../docs/examples/plasma plasma)
add_subdirectory(../../docs/examples/starfall starfall)
