cmake_minimum_required(VERSION 3.22)
project(starfall LANGUAGES CXX)

if(NOT TARGET emberfin::emberfin)
  find_package(emberfin 1 REQUIRED)
endif()

add_executable(starfall starfall.cpp)
target_link_libraries(starfall PRIVATE emberfin::emberfin)
