cmake_minimum_required(VERSION 3.22)
project(plasma LANGUAGES CXX)

# add_subdirectory or FetchContent in an outer project gives the same target.
if(NOT TARGET emberfin::emberfin)
  find_package(emberfin 1 REQUIRED)
endif()

add_executable(plasma plasma.cpp)
target_link_libraries(plasma PRIVATE emberfin::emberfin)
