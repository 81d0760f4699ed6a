cmake_minimum_required(VERSION 3.22)
project(emberfin VERSION 1.0.0 DESCRIPTION "An 8-bit flame and a sprite aquarium" LANGUAGES C CXX)

option(EMBERFIN_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(EMBERFIN_STRICT "Make compiler warnings errors, and skipped tests failures" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

include(third_party/dependencies.cmake)
add_subdirectory(src)

if(EMBERFIN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
